// Lets a recursion go deeper than a browser's stack, which holds some thousands of calls where a
// flood of 300×300 cells needs 90,000.
//
// When a recursive function finds the stack deep, it sets `unwinding`. Every open call then saves
// its locals in a record and returns at once. instance.ts resumes the records one at a time,
// innermost first, each on an empty stack and with the result of the one before. A record is:
//
//   0  the function's index    4  the record's size    8  its callee's result    16  its locals
//
// WebAssembly cannot jump into a block, so a block that holds such calls starts with a branch on
// `point`, the number of the call to resume after, which is 0 in an ordinary run.
import { unsigned } from "./bytes.js";
import { Body, constant, get, getGlobal, type Instruction, isCall, OP } from "./instructions.js";
import { opensBlock, set, setGlobal, TYPES, VOID, when } from "./instructions.js";
import { F32, I32, type WasmFunction, type WasmModule } from "./module.js";
import { Operands, signatureOf } from "./operands.js";

export const RECORD = { function: 0, size: 4, result: 8, locals: 16 };

/** Indexes of globals. */
export interface Resumption {
  stackPointer: number;
  /** A recursive function unwinds if the stack pointer is below this. */
  floor: number;
  unwinding: number;
  /** Where the next record is saved. */
  saved: number;
  /** The record that the function being called is to resume from, or 0. */
  resuming: number;
}

/** A block, with the points in each of its parts: a call, or an inner block that holds some. */
interface Block {
  parts: number[][];
}

/** Each block that holds points, by the index of its instruction. The function's own is -1. */
function blocksOf(body: Body, mayUnwind: (call: Instruction) => boolean): Map<number, Block> {
  const blocks = new Map<number, Block>();
  // Point 1 is the start of the function.
  const open = [{ at: -1, parts: [[1]] }];
  let points = 1;
  for (const [at, instruction] of body.instructions.entries()) {
    const { op } = instruction;
    if (opensBlock(op)) open.push({ at, parts: [] });
    if (isCall(op) && mayUnwind(instruction)) open.at(-1)!.parts.push([++points]);
    const closed = op === OP.end ? open.pop() : undefined;
    if (!closed?.parts.length) continue;
    blocks.set(closed.at, closed);
    open.at(-1)?.parts.push(closed.parts.flat());
  }
  return blocks;
}

class Rewriter {
  private readonly code: number[] = [];
  /** For each open block, whether it was in the function before. The first leads to saving. */
  private readonly isOriginal = [false, true];
  private readonly point: number;
  private readonly results = new Set<number>();
  private points = 0;

  constructor(
    private readonly module: WasmModule,
    private readonly body: Body,
    private readonly globals: Resumption,
  ) {
    this.point = body.spare("point");
  }

  rewrite(mayUnwind: (call: Instruction) => boolean, isRecursive: boolean): Uint8Array {
    const { body, code, globals } = this;
    const blocks = blocksOf(body, mayUnwind);
    const operands = new Operands(this.module, body);
    this.dispatch(blocks.get(-1)!);
    if (isRecursive) {
      const isDeep = [...getGlobal(globals.stackPointer), ...getGlobal(globals.floor), OP.i32Less];
      code.push(...setGlobal(globals.unwinding, isDeep));
    }
    this.addPoint();

    for (const [at, instruction] of body.instructions.entries()) {
      const { op, bytes } = instruction;
      const block = blocks.get(at);
      if (block) this.closePart();
      if (isCall(op) && mayUnwind(instruction)) this.call(instruction, operands);
      else if (op >= OP.br && op <= OP.brTable) this.branch(instruction);
      else code.push(...bytes);
      if (opensBlock(op)) this.isOriginal.push(true);
      if (op === OP.end) this.isOriginal.pop();
      if (block) this.dispatch(block);
      operands.apply(instruction);
    }
    return body.encode(this.framed());
  }

  private dispatch({ parts }: Block): void {
    const targets = Array<number>(parts.at(-1)!.at(-1)! + 1).fill(0);
    for (const [part, points] of parts.entries()) {
      for (const point of points) targets[point] = part + 1;
      this.code.push(OP.block, VOID);
      this.isOriginal.push(false);
    }
    const table = [OP.brTable, ...unsigned(targets.length), ...targets.flatMap(unsigned), 0];
    this.code.push(OP.block, VOID, ...get(this.point), ...table, OP.end);
  }

  /** Resuming in the next part of the open block lands here. */
  private closePart(): void {
    this.code.push(OP.end);
    this.isOriginal.pop();
  }

  private addPoint(): void {
    const { point } = this;
    const leave = [...constant(++this.points), ...set(point), OP.br];
    const depth = unsigned(this.isOriginal.length);
    this.code.push(...when(getGlobal(this.globals.unwinding), leave, depth));
    this.closePart();
    this.code.push(...constant(0), ...set(point));
  }

  /** What lies under the call's arguments on the operand stack waits in locals. */
  private call(instruction: Instruction, { stack }: Operands): void {
    const { body, code } = this;
    const { parameters, results } = signatureOf(this.module, instruction);
    const aside = stack.map(({ type }, depth) => body.spare(`operand ${depth}`, type));
    const under = aside.slice(0, aside.length - parameters.length);
    const result = results.map((type) => body.spare("result", type));
    for (const local of result) this.results.add(local);
    code.push(...aside.toReversed().flatMap(set), ...aside.slice(under.length).flatMap(get));
    code.push(...instruction.bytes, ...result.flatMap(set));
    this.addPoint();
    code.push(...[...under, ...result].flatMap(get));
  }

  private branch({ op, operands }: Instruction): void {
    const depths = this.isOriginal.toReversed().flatMap((is, depth) => (is ? [depth] : []));
    const count = op === OP.brTable ? unsigned(operands.length - 1) : [];
    this.code.push(op, ...count, ...operands.flatMap((label) => unsigned(depths[label])));
  }

  /** The code, between restoring its locals and saving them. */
  private framed(): number[] {
    const { saved, resuming } = this.globals;
    const { locals, owner } = this.body;
    const access = (first: number, type: number, offset: number) => {
      return [first + TYPES.indexOf(type), 0, ...unsigned(offset)];
    };
    const store = (value: number[], type: number, offset: number) => {
      return [...getGlobal(saved), ...value, ...access(OP.firstStore, type, offset)];
    };

    const restoring = [];
    const saving = [];
    let size = RECORD.locals;
    for (const [local, type] of locals.entries()) {
      const offset = this.results.has(local) ? RECORD.result : size;
      restoring.push(...getGlobal(resuming), ...access(OP.firstLoad, type, offset), ...set(local));
      saving.push(...store(get(local), type, size));
      size += type === I32 || type === F32 ? 4 : 8;
    }
    const [result] = owner.signature.results;
    return [
      when(getGlobal(resuming), restoring, setGlobal(resuming, constant(0))),
      [OP.block, VOID, OP.block, result ?? VOID],
      this.code,
      [OP.return, OP.end],
      saving,
      store(constant(owner.index), I32, RECORD.function),
      store(constant(size), I32, RECORD.size),
      setGlobal(saved, [...getGlobal(saved), ...constant(size), OP.i32Add]),
      // Any value of the right type will do.
      result ? get(this.body.spare("result", result)) : [],
      [OP.end],
    ].flat();
  }
}

/**
 * New bodies for the functions that may be open during a recursion of one of `roots`. `latest`
 * gives a function's body with the changes that have been made to it so far.
 */
export function makeResumable(
  module: WasmModule,
  bodies: Body[],
  roots: number[],
  globals: Resumption,
  latest: (body: Body) => Body,
): Map<WasmFunction, Uint8Array> {
  const callees = ({ op, operands: [index] }: Instruction) =>
    op === OP.call
      ? [index]
      : module.table.filter((one) => module.functions[one].signature === module.signatures[index]);
  const callers = new Map(bodies.map(({ owner }) => [owner.index, new Set<number>()]));
  for (const { owner, instructions } of bodies) {
    // The library's other pointers, such as those of streams, never lead back to the solution.
    const followsPointers = roots.includes(owner.index) || owner.name.includes("::__function::");
    const calls = instructions.filter(({ op }) => (followsPointers ? isCall(op) : op === OP.call));
    for (const callee of calls.flatMap(callees)) callers.get(callee)?.add(owner.index);
  }
  function leadingTo(targets: number[]): Set<number> {
    const found = new Set(targets.flatMap((target) => [...callers.get(target)!]));
    for (const one of found) for (const caller of callers.get(one)!) found.add(caller);
    return found;
  }

  const recursive = roots.filter((root) => leadingTo([root]).has(root));
  const resumable = leadingTo(recursive);
  const mayUnwind = (call: Instruction) => callees(call).some((one) => resumable.has(one));
  const changed = new Map<WasmFunction, Uint8Array>();
  for (const body of bodies.filter(({ owner }) => resumable.has(owner.index))) {
    const isRecursive = recursive.includes(body.owner.index);
    const rewriter = new Rewriter(module, latest(body), globals);
    changed.set(body.owner, rewriter.rewrite(mayUnwind, isRecursive));
  }
  return changed;
}
