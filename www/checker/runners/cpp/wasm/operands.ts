// Follows the types on WebAssembly's operand stack through a function, so that probes can put its
// values aside in locals.
import type { Body, Instruction } from "./instructions.js";
import { isBulk, isCall, isLoad, isStore, OP, opensBlock, TYPES, VOID } from "./instructions.js";
import { F32, F64, I32, I64, type Signature, type WasmModule } from "./module.js";

export interface Operand {
  type: number;
  /** The local that it was read from, if it comes straight from one. */
  local?: number;
}

/** Runs of opcodes that take as many values and give one: the run's last, how many, and the type. */
// prettier-ignore
const RUNS = [
  [0x28, 1, I32], [0x29, 1, I64], [0x2a, 1, F32], [0x2b, 1, F64], [0x2f, 1, I32], [0x35, 1, I64],
  // The memory's size, and constants.
  [0x3f, 0, I32], [0x40, 1, I32], [0x41, 0, I32], [0x42, 0, I64], [0x43, 0, F32], [0x44, 0, F64],
  // Comparisons.
  [0x45, 1, I32], [0x4f, 2, I32], [0x50, 1, I32], [0x66, 2, I32],
  // Arithmetic.
  [0x69, 1, I32], [0x78, 2, I32], [0x7b, 1, I64], [0x8a, 2, I64],
  [0x91, 1, F32], [0x98, 2, F32], [0x9f, 1, F64], [0xa6, 2, F64],
  // Conversions.
  [0xab, 1, I32], [0xb1, 1, I64], [0xb6, 1, F32], [0xbb, 1, F64], [0xbc, 1, I32], [0xbd, 1, I64],
  [0xbe, 1, F32], [0xbf, 1, F64], [0xc1, 1, I32], [0xc4, 1, I64], [0xfc03, 1, I32], [0xfc07, 1, I64],
];

/** What a call takes from the stack and gives. A pointer to the function is its last operand. */
export function signatureOf(module: WasmModule, { op, operands }: Instruction): Signature {
  if (op === OP.call) return module.functions[operands[0]].signature;
  const { parameters, results } = module.signatures[operands[0]];
  return { parameters: [...parameters, I32], results };
}

export class Operands {
  readonly stack: Operand[] = [];

  /** The stack's height as each open block started, and the block's type. */
  private readonly blocks: { height: number; type: number }[] = [];

  constructor(
    private readonly module: WasmModule,
    private readonly body: Body,
  ) {}

  /** Moves past an instruction. */
  apply(instruction: Instruction): void {
    const { stack } = this;
    const { op, operands } = instruction;
    if (op === OP.if || op === OP.brIf || op === OP.brTable || op === OP.drop) this.take(1);
    if (opensBlock(op)) {
      this.blocks.push({ height: stack.length, type: operands[0] });
    } else if (op === OP.end) {
      const { height = 0, type = VOID } = this.blocks.pop() ?? {};
      this.take(stack.length - height);
      if (TYPES.includes(type)) stack.push({ type });
    } else if (isCall(op)) {
      const { parameters, results } = signatureOf(this.module, instruction);
      this.take(parameters.length);
      stack.push(...results.map((type) => ({ type })));
    } else if (op === OP.localGet) {
      stack.push({ type: this.body.locals[operands[0]], local: operands[0] });
    } else if (op === OP.globalGet) {
      stack.push({ type: I32 });
    } else if (op === OP.localSet || op === OP.globalSet) {
      this.take(1);
    } else if (op === OP.select) {
      stack.push({ type: this.take(3)[0].type });
    } else if (isStore(op) || isBulk(op)) {
      this.take(isBulk(op) ? 3 : 2);
    } else if (isLoad(op) || op >= OP.memorySize) {
      const [, taken, type] = RUNS.find(([last]) => op <= last)!;
      this.take(taken);
      stack.push({ type });
    }
  }

  private take(count: number): Operand[] {
    return this.stack.splice(Math.max(this.stack.length - count, 0));
  }
}
