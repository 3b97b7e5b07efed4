// The instructions that Clang uses by default: how to read them, and how to write the few that
// probes are made of.
import { ByteReader, signed, unsigned } from "./bytes.js";
import { F32, F64, I32, I64, type WasmFunction } from "./module.js";

/** An opcode that follows the prefix 0xfc is given here as 0xfc00 and more. */
export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  firstLoad: 0x28,
  firstStore: 0x36,
  lastStore: 0x3e,
  memorySize: 0x3f,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32LessSigned: 0x48,
  i32Less: 0x49,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32ShiftRight: 0x76,
  f64FromI32: 0xb7,
  f64FromI64: 0xb9,
  f64FromF32: 0xbb,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
};
/** The type of a block that gives no value. */
export const VOID = 0x40;
/** Constants, loads and stores each have four opcodes in a row, for these. */
export const TYPES = [I32, I64, F32, F64];

export const isLoad = (op: number): boolean => op >= OP.firstLoad && op < OP.firstStore;
export const isStore = (op: number): boolean => op >= OP.firstStore && op <= OP.lastStore;
export const isCall = (op: number): boolean => op === OP.call || op === OP.callIndirect;
export const isBulk = (op: number): boolean => op === OP.memoryCopy || op === OP.memoryFill;
export const opensBlock = (op: number): boolean => op >= OP.block && op <= OP.if;

/** The bytes that each load and then each store moves, in the order of their opcodes. */
const WIDTHS = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4];
export const widthOf = (op: number): number => WIDTHS[op - OP.firstLoad];

export interface Instruction {
  op: number;
  /** In the code section. */
  address: number;
  /** The numbers after the opcode, such as a load's alignment and offset. */
  operands: number[];
  bytes: Uint8Array;
}

function operandCount(op: number): number {
  if (op === OP.callIndirect || op === OP.memoryCopy || isLoad(op) || isStore(op)) return 2;
  if (op === OP.br || op === OP.brIf || op === OP.call || op === OP.memoryFill) return 1;
  const isVariable = op >= OP.localGet && op < OP.firstLoad;
  return Number(isVariable || opensBlock(op) || (op >= OP.memorySize && op <= OP.i64Const));
}

/** A function's body, to be read and given more locals. */
export class Body {
  /** The types of its parameters and then of its locals. */
  readonly locals: number[];
  readonly instructions: Instruction[] = [];

  private readonly spares = new Map<string, number>();

  constructor(
    readonly owner: WasmFunction,
    bytes = owner.body,
  ) {
    const reader = new ByteReader(bytes);
    this.locals = [...owner.signature.parameters];
    for (let groups = reader.unsigned(); groups > 0; groups--) {
      const [count, type] = [reader.unsigned(), reader.byte()];
      for (let left = count; left > 0; left--) this.locals.push(type);
    }
    while (!reader.isDone) {
      const start = reader.at;
      const first = reader.byte();
      const op = first === 0xfc ? 0xfc00 + reader.unsigned() : first;
      if (op === OP.f32Const) reader.at += 4;
      if (op === OP.f64Const) reader.at += 8;
      const operands = [];
      let left = op === OP.brTable ? reader.unsigned() + 1 : operandCount(op);
      while (left-- > 0) operands.push(reader.unsigned());
      const address = owner.address + start;
      this.instructions.push({ op, address, operands, bytes: bytes.subarray(start, reader.at) });
    }
  }

  /** A new local, which is the same one each time for the same purpose and type. */
  spare(purpose: string, type = I32): number {
    const key = `${purpose} ${type}`;
    if (!this.spares.has(key)) this.spares.set(key, this.locals.push(type) - 1);
    return this.spares.get(key)!;
  }

  /** The body with other instructions. */
  encode(code: number[]): Uint8Array {
    const declared = this.locals.slice(this.owner.signature.parameters.length);
    const header = [...unsigned(declared.length), ...declared.flatMap((type) => [1, type])];
    return Uint8Array.from(header.concat(code));
  }
}

export const constant = (value: number): number[] => [OP.i32Const, ...signed(value)];
export const get = (local: number): number[] => [OP.localGet, ...unsigned(local)];
export const set = (local: number): number[] => [OP.localSet, ...unsigned(local)];
export const getGlobal = (global: number): number[] => [OP.globalGet, ...unsigned(global)];
export const call = (index: number): number[] => [OP.call, ...unsigned(index)];

export function setGlobal(global: number, value: number[]): number[] {
  return [...value, OP.globalSet, ...unsigned(global)];
}

export function when(condition: number[], ...actions: number[][]): number[] {
  return [...condition, OP.if, VOID, ...actions.flat(), OP.end];
}
