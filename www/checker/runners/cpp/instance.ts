// A running copy of a compiled solution, and its memory.
//
// The stack comes first in memory, and grows down. The records of a deep recursion, which
// wasm/resumable.ts describes, grow up to meet it.
import type { GlobalName, Probed } from "./probes.js";
import { NULL_PAGE } from "./probes.js";
import { F32, I32, I64 } from "./wasm/module.js";
import { RECORD } from "./wasm/resumable.js";

/** A recursion unwinds after this much of the stack in memory, which is at most 512 calls. */
const STACK_PER_STRETCH = 8192;
/** Room for the records of one stretch, and for the calls that it makes. */
const SPARE_STACK = 1 << 21;

export type Exports = Record<GlobalName | "__stack_pointer", WebAssembly.Global> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room(cells: number): number;
  /** Gives the address of the input. */
  give(cells: number, height: number, width: number): number;
  solve(input: number): void;
  /** Hands the input to told.ts. */
  show(input: number): void;
} & Record<number, (...parameters: (number | bigint)[]) => number | bigint | undefined>;

export class Instance {
  private cached = new DataView(new ArrayBuffer(0));
  private bytes = new Uint8Array();

  constructor(
    readonly exports: Exports,
    private readonly resumable: Probed["resumable"],
  ) {}

  get view(): DataView {
    // Growing the memory empties the old views.
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.cached = new DataView(this.bytes.buffer);
    }
    return this.cached;
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  /** Without a `size`, the text ends at a zero. */
  text(address: number, size?: number): string {
    const rest = new Uint8Array(this.view.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, size ?? rest.indexOf(0)));
  }

  /** Runs the solution to its end, or gives false if more than `mostCalls` of its calls are open. */
  solve(input: number, mostCalls: number): boolean {
    const { exports, resumable } = this;
    const { floor, saved, unwinding, resuming, __stack_pointer: stack } = exports;
    /** The records that are waiting, in the order in which they are to be resumed, last first. */
    const waiting: number[] = [];
    /** Where the records of each unwinding end, and how many were waiting before it. */
    const stretches = [{ end: NULL_PAGE, below: -1 }];
    const functionOf = (record: number) => this.word(record + RECORD.function);
    const isOwn = (record: number) => Number(resumable.get(functionOf(record))!.isOwn);
    let calls = 0;
    let next = () => exports.solve(input) as number | bigint | undefined;
    let resultType: number | undefined;

    try {
      for (;;) {
        const start = (saved.value = stretches.at(-1)!.end);
        floor.value = stack.value - STACK_PER_STRETCH;
        const result = next();
        if (unwinding.value) {
          unwinding.value = 0;
          const records = this.recordsBetween(start, saved.value);
          stretches.push({ end: saved.value, below: waiting.length });
          waiting.push(...records.reverse());
          for (const record of records) calls += isOwn(record);
          if (calls > mostCalls || stack.value - saved.value < SPARE_STACK) return false;
        } else if (waiting.length > 0) {
          this.passResult(waiting.at(-1)! + RECORD.result, resultType, result);
        } else {
          return true;
        }

        // A record is read as its function starts, so its room is free from then on.
        const record = (resuming.value = waiting.pop()!);
        if (waiting.length === stretches.at(-1)!.below) stretches.pop();
        calls -= isOwn(record);
        const index = functionOf(record);
        const { parameters, results } = resumable.get(index)!;
        next = () => exports[index](...parameters.map((type) => (type === I64 ? 0n : 0)));
        [resultType] = results;
      }
    } finally {
      floor.value = 0;
    }
  }

  private recordsBetween(start: number, end: number): number[] {
    const records = [];
    for (let at = start; at < end; at += this.word(at + RECORD.size)) records.push(at);
    return records;
  }

  private passResult(address: number, type?: number, result?: number | bigint): void {
    if (typeof result === "bigint") this.view.setBigInt64(address, result, true);
    else if (result === undefined) return;
    else if (type === I32) this.view.setInt32(address, result, true);
    else if (type === F32) this.view.setFloat32(address, result, true);
    else this.view.setFloat64(address, result, true);
  }
}
