// Places probes in the compiled module, which needs no change to the reader's code, and no stack
// traces. Every build keeps count of its effort and of the line that it is at. A build that is
// watched also tells watch/ of each call, statement, load and store.
import { readLines, type Row, rowAt } from "./dwarf/lines.js";
import { Statements } from "./statements.js";
import { type Routine, type Stop, Symbols } from "./symbols.js";
import { FILE } from "./unit.js";
import { Body, call, constant, get, getGlobal, type Instruction } from "./wasm/instructions.js";
import { isBulk, isCall, isLoad, isStore, OP, set, setGlobal } from "./wasm/instructions.js";
import { when, widthOf } from "./wasm/instructions.js";
import { EXPORT_KIND, F32, I32, I64, WasmModule } from "./wasm/module.js";
import { type Operand, Operands } from "./wasm/operands.js";
import { makeResumable } from "./wasm/resumable.js";

/**
 * A call or a loop's turn in the reader's code burns this much fuel. A turn of one of the library's
 * loops burns 2, and copying or filling memory 1 for each 16 bytes.
 */
export const FUEL_PER_STEP = 16;
const LIBRARY_TURN = 2;
const BULK_SHIFT = 4;
/** No object lies below this address. */
export const NULL_PAGE = 1024;

/** The globals that are added and exported. wasm/resumable.ts explains the last four. */
const GLOBALS = ["fuel", "line", "floor", "unwinding", "saved", "resuming"] as const;
export type GlobalName = (typeof GLOBALS)[number];

/** What loads and stores cannot tell, since a `vector<bool>` has 32 items in a word. */
export const LIBRARY_EVENTS = {
  readBit: /^std::__2::__bit_(?:const_)?reference<.*>::operator bool/,
  writeBit: /^std::__2::__bit_reference<.*>::operator=.*\(bool\)/,
  allocateBits: /^std::__2::vector<bool,.*>::__vallocate/,
};

/** What the numbers that the probes pass stand for. */
export interface Watched {
  symbols: Symbols;
  routines: Routine[];
  stops: Stop[];
}

interface Context {
  module: WasmModule;
  globals: Record<GlobalName | "stackPointer", number>;
  hook(name: string, ...operands: number[][]): number[];
  /** The row of the line table for an address, if it is in the reader's code. */
  ownRow(address: number): Row | undefined;
  watched?: Watched & { statements: Statements };
}

/** Only these can be seen, or can fail. Dividing is checked by a call. */
const hasEffect = (op: number) => isLoad(op) || isStore(op) || isCall(op) || isBulk(op);

class FunctionProbes {
  private readonly isOwn: boolean;
  private readonly code: number[] = [];
  private readonly operands: Operands;
  /** The local that holds the address of the function's own frame. */
  private readonly frame?: number;
  private readonly routine?: Routine;
  private hasEntered = false;
  private startsTurn = false;
  private readonly linesSeen = new Set<number>();
  /** The line and the statement that are sure to have been told last, when the code gets here. */
  private line?: number;
  private statement?: number;

  constructor(
    private readonly context: Context,
    private readonly body: Body,
  ) {
    this.operands = new Operands(context.module, body);
    this.isOwn = context.ownRow(body.owner.address) !== undefined;
    this.routine = context.watched?.symbols.routines.get(body.owner.address);
    // `global.get`, `i32.const`, `i32.sub`, `local.set`. Optimised code may use that local again.
    const [, , subtraction, setting] = body.instructions;
    const local = subtraction?.op === OP.i32Sub ? setting.operands[0] : undefined;
    const isSet = ({ op, operands }: Instruction) =>
      (op === OP.localSet || op === OP.localTee) && operands[0] === local;
    const isFrame =
      body.instructions[0].op === OP.globalGet && body.instructions.filter(isSet).length === 1;
    this.frame = isFrame ? local : undefined;
  }

  /** The new body. */
  place(): Uint8Array {
    const { body, code, context } = this;
    if (this.isOwn) this.burn(constant(FUEL_PER_STEP));
    if (context.watched) this.tellLibraryEvent();
    for (const instruction of body.instructions) {
      const { op, address } = instruction;
      const row = this.isOwn ? context.ownRow(address) : undefined;
      if (this.routine) this.tellSteps(instruction, row, this.routine);
      if (hasEffect(op)) this.tellLine(row);
      if (isLoad(op) || isStore(op)) this.access(instruction);
      else if (isBulk(op)) this.bulk(instruction);
      else for (const byte of instruction.bytes) code.push(byte);

      if (isCall(op) || op === OP.loop || op === OP.end) this.line = undefined;
      if (op === OP.loop || op === OP.end) this.statement = undefined;
      if (op === OP.loop) {
        this.startsTurn = true;
        this.tellLine(row);
        this.burn(constant(this.isOwn ? FUEL_PER_STEP : LIBRARY_TURN));
      }
      this.operands.apply(instruction);
    }
    return body.encode(code);
  }

  private burn(amount: number[]): void {
    const { globals, hook } = this.context;
    const fuel = getGlobal(globals.fuel);
    this.code.push(...setGlobal(globals.fuel, [...fuel, ...amount, OP.i32Sub]));
    this.code.push(...when([...fuel, ...constant(0), OP.i32LessSigned], hook("spent")));
  }

  private tellLine(row?: Row): void {
    if (!row || row.line === this.line) return;
    this.line = row.line;
    this.code.push(...setGlobal(this.context.globals.line, constant(row.line)));
  }

  private tellLibraryEvent(): void {
    const { name, signature } = this.body.owner;
    const event = Object.values(LIBRARY_EVENTS).findIndex((sign) => sign.test(name));
    const second = signature.parameters.length > 1 ? get(1) : constant(0);
    if (event >= 0)
      this.code.push(...this.context.hook("library", constant(event), get(0), second));
  }

  private tellSteps(instruction: Instruction, row: Row | undefined, routine: Routine): void {
    const { hook, module, watched } = this.context;
    const { op, address, operands } = instruction;
    if (row?.endsPrologue && !this.hasEntered) {
      this.hasEntered = true;
      const frame = routine.frameLocal === undefined ? constant(0) : get(routine.frameLocal);
      this.code.push(...hook("enter", constant(watched!.routines.push(routine) - 1), frame));
    }
    if (!this.hasEntered) return;
    const destroys =
      op === OP.call && /::~\w+(?:\[[\w:]*\])?\(\)$/.test(module.functions[operands[0]].name);
    const jumps = op === OP.br || op === OP.return;
    if (row && !destroys && (hasEffect(op) || (jumps && watched!.statements.isJump(row)))) {
      this.tellStop(address, row, routine);
    }
    if (op === OP.return) this.tellLeaving();
  }

  private tellStop(address: number, row: Row, routine: Routine): void {
    const { hook, watched } = this.context;
    const { statements, symbols, stops } = watched!;
    const { start: statement, line = 0 } = statements.at(row) ?? {};
    if (statement === undefined || statement === this.statement) return;
    const variables = symbols.inScope(routine, address, line, !this.linesSeen.has(line));
    for (const { base } of variables.map(({ location }) => location)) {
      if (typeof base === "number") this.code.push(...hook("local", constant(base), get(base)));
    }
    const stop =
      stops.push({ line, statement, address, startsTurn: this.startsTurn, variables }) - 1;
    this.code.push(...hook("line", constant(stop)));
    this.linesSeen.add(line);
    [this.statement, this.startsTurn] = [statement, false];
  }

  /** A result that is no number is written where the first parameter points. */
  private tellLeaving(): void {
    const { parameters, results } = this.body.owner.signature;
    const [type = I32] = results;
    const result = results.map(() => this.body.spare("returned", type));
    const source = result[0] ?? (parameters[0] === I32 ? 0 : this.body.spare("nothing"));
    const widen = { [I32]: [OP.f64FromI32], [I64]: [OP.f64FromI64], [F32]: [OP.f64FromF32] }[type];
    const leave = this.context.hook("leave", get(source), widen ?? []);
    this.code.push(...result.flatMap(set), ...leave, ...result.flatMap(get));
  }

  /** Takes values off the operand stack, and gives the code that reads each. */
  private putAside(values: Operand[]): number[][] {
    const locals = values.map(({ type }, at) => this.body.spare(`aside ${at}`, type));
    this.code.push(...locals.toReversed().flatMap(set));
    return locals.map(get);
  }

  /** A load is told of before it happens, and a store after. */
  private access({ op, operands: [, offset], bytes }: Instruction): void {
    const { code, context } = this;
    const values = this.operands.stack.slice(isStore(op) ? -2 : -1);
    const isInFrame = this.frame !== undefined && values[0].local === this.frame;
    const isChecked = this.isOwn && !isInFrame && offset < NULL_PAGE;
    const isTold = context.watched && (!isInFrame || (this.isOwn && isStore(op)));
    if (!isChecked && !isTold) return void code.push(...bytes);

    const aside = this.putAside(values);
    const address = [...aside[0], ...constant(offset), OP.i32Add];
    const tell = (name: string) =>
      isTold ? context.hook(name, address, constant(widthOf(op))) : [];
    const isNull = [...address, ...constant(NULL_PAGE), OP.i32Less];
    if (isChecked) code.push(...when(isNull, context.hook("null_pointer")));
    if (isLoad(op)) code.push(...tell("load"));
    code.push(...aside.flat(), ...bytes);
    if (isStore(op)) code.push(...tell("store"));
  }

  private bulk({ op, bytes }: Instruction): void {
    const { code, context } = this;
    const [to, from, size] = this.putAside(this.operands.stack.slice(-3));
    this.burn([...size, ...constant(BULK_SHIFT), OP.i32ShiftRight]);
    if (context.watched && op === OP.memoryCopy) code.push(...context.hook("load", from, size));
    code.push(...to, ...from, ...size, ...bytes);
    if (context.watched) code.push(...context.hook("store", to, size));
  }
}

export interface Probed {
  wasm: Uint8Array<ArrayBuffer>;
  /** The functions that wasm/resumable.ts has changed, by their index, under which they are exported. */
  resumable: Map<number, { parameters: number[]; results: number[]; isOwn: boolean }>;
  watched?: Watched;
}

/** The reader's `code` is given for a build that is to be watched. */
export function placeProbes(wasm: Uint8Array, code?: string): Probed {
  const module = new WasmModule(wasm);
  const { files, rows } = readLines(module.custom[".debug_line"]);
  const file = files.indexOf(FILE);
  const added = GLOBALS.map((name, at) => ({
    name,
    kind: EXPORT_KIND.global,
    index: module.globalCount + at,
  }));
  const globals = Object.fromEntries(added.map(({ name, index }) => [name, index]));
  const indexes = new Map(module.functions.map(({ name, index }) => [name, index]));
  const context: Context = {
    module,
    globals: { ...globals, stackPointer: module.exported("__stack_pointer") } as Context["globals"],
    hook: (name, ...operands) => [...operands.flat(), ...call(indexes.get(`lifegate_${name}`)!)],
    ownRow(address) {
      const row = rowAt(rows, address);
      return row?.file === file && row.line > 0 ? row : undefined;
    },
  };
  if (code !== undefined) {
    const symbols = new Symbols(module.custom, file);
    context.watched = { symbols, statements: new Statements(code), routines: [], stops: [] };
  }

  const bodies = new Map<Body["owner"], Uint8Array>();
  const originals = module.functions
    .filter(({ body }) => body.length > 0)
    .map((one) => new Body(one));
  const own = originals
    .filter(({ owner }) => context.ownRow(owner.address))
    .map(({ owner }) => owner.index);
  for (const body of originals) {
    const isPlain = !body.instructions.some(({ op }) => op === OP.loop || isBulk(op));
    if (isPlain && !context.watched && !own.includes(body.owner.index)) continue;
    bodies.set(body.owner, new FunctionProbes(context, body).place());
  }

  const probed = (body: Body) => new Body(body.owner, bodies.get(body.owner));
  const resumable: Probed["resumable"] = new Map();
  for (const [owner, bytes] of makeResumable(module, originals, own, context.globals, probed)) {
    bodies.set(owner, bytes);
    resumable.set(owner.index, { ...owner.signature, isOwn: own.includes(owner.index) });
  }
  const functions = [...resumable.keys()].map((index) => ({
    name: `${index}`,
    kind: EXPORT_KIND.function,
    index,
  }));
  const changes = { bodies, globals: added.length, exports: [...added, ...functions] };
  return { wasm: module.write(changes), resumable, watched: context.watched };
}
