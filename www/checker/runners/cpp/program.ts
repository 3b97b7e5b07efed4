// Runs a compiled C++ solution. These imports are all that it can reach.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Fault, Print, Program, Remark, Run, RunOptions } from "../../run.js";
import { MESSAGES } from "../../run.js";
import { Meter, searchStack } from "../meter.js";
import { type Exports, WatchedBoard } from "./watch.js";

// A loop's turn is about four blocks of the solution's code. Unoptimised, the library takes
// hundreds of blocks for what other languages do in one call, so its blocks weigh little.
const WEIGHT_OF_STEP = 256;
const WEIGHT_OF_OWN_BLOCK = 64;
const WEIGHT_OF_LIBRARY_BLOCK = 1;

const TRAPS: [RegExp, string][] = [
  [/call stack size|too much recursion/, MESSAGES.deep],
  [/by zero/, "Division by zero."],
  [/out of bounds/, "The code used memory that is not its own, or ran out of stack."],
];

export class CppProgram implements Program {
  private wasm?: Exports;
  private meter!: Meter;
  private board?: WatchedBoard;
  /** The end of what the run has written to `cerr`, where the library says why it aborts. */
  private complaint = "";
  private readonly weights = new Map<number, number>();

  /** `linesIn` gives the line of each frame of a stack trace, or 0. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly linesIn: (stack: string) => number[],
    private readonly remarks: Remark[],
  ) {}

  run(input: number[][], options: RunOptions, print: Print): Run {
    const findLine = () => searchStack((stack) => this.linesIn(stack).find(Boolean));
    const meter = (this.meter = new Meter(input, options, print, findLine));
    this.board = undefined;
    this.complaint = "";
    let board;
    let returned;
    try {
      if (options.fresh || !this.wasm) this.wasm = this.instantiate();
      board = this.board = new WatchedBoard(this.wasm, input, meter);
      const result = this.wasm.solve(board.address);
      if (result) returned = board.snapshot(result);
    } catch (error) {
      meter.fault = { ...(meter.fault ?? this.faultOf(error)), early: !board };
      // Its stack was never unwound.
      this.wasm = undefined;
    }
    board?.settle();
    this.wasm?.watch(0, 0, 0, 0);
    return meter.finish({ board: board?.snapshot() ?? input, returned }, this.remarks);
  }

  private faultOf(error: unknown): Fault {
    const { message, stack = "" } = error as Error;
    const line = this.linesIn(stack).find(Boolean);
    const fault = (text: string): Fault => ({ kind: "error", message: text, line });
    if (error instanceof WASIProcExit) return fault("The code called exit.");
    const trap = TRAPS.find(([sign]) => sign.test(message));
    if (trap) return fault(trap[1]);
    if (/bad_alloc|failed to allocate/.test(this.complaint)) return fault(MESSAGES.memory);
    return fault(this.complaint.trim().split("\n").at(-1) || "The program was aborted.");
  }

  private text(address: number): string {
    const bytes = new Uint8Array(this.wasm!.memory.buffer, address);
    return new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)));
  }

  private word(address: number): number {
    return new DataView(this.wasm!.memory.buffer).getInt32(address, true);
  }

  private weigh(block: number): number {
    if (!this.weights.has(block)) {
      // The innermost frame is the probe's, and the next is the block's.
      const [, line] = this.linesIn(new Error().stack ?? "");
      this.weights.set(block, line ? WEIGHT_OF_OWN_BLOCK : WEIGHT_OF_LIBRARY_BLOCK);
    }
    return this.weights.get(block)!;
  }

  /** What the probes, the prelude and Clang's own checks call. */
  private hooks() {
    const stop = (message: string) => this.meter.stop(message);
    const overflow = () =>
      this.meter.remark("A signed number overflows here, as INT_MAX + 1 does.");
    /** A `type_info` holds its mangled name second. */
    const typeName = (type: number) => this.text(this.word(type + 4)).replace(/^\D*\d+/, "");
    return {
      lifegate_load: (address: number, size: number) => this.board?.load(address, size),
      lifegate_store: (address: number, size: number) => this.board?.store(address, size),
      lifegate_settle: () => this.board?.settle(),
      lifegate_weigh: (block: number) => this.weigh(block),
      lifegate_spend: (weight: number) => this.meter.spend(Math.round(weight / WEIGHT_OF_STEP)),
      lifegate_null_pointer: () => stop("The code used a null pointer."),
      lifegate_bad_index: (index: number, size: number) =>
        stop(`Index out of range: ${index}, in a vector of size ${size}.`),
      lifegate_failed_check: (message: number) => {
        const reason = this.text(message)
          .replace(/^[^]* failed: /, "")
          .trim();
        stop(/out of bounds/.test(reason) ? `Index out of range: ${reason}.` : `${reason}.`);
      },
      // Its data is a place in the source, of 12 bytes, and then the array's type.
      __ubsan_handle_out_of_bounds_abort: (data: number, index: number) => {
        const type = this.text(this.word(data + 12) + 4).replaceAll("'", "");
        stop(`Index out of range: ${index}, in an array of type ${type}.`);
      },
      __ubsan_handle_missing_return: () => stop("This function ended without returning a value."),
      __ubsan_handle_add_overflow: overflow,
      __ubsan_handle_sub_overflow: overflow,
      __ubsan_handle_mul_overflow: overflow,
      __ubsan_handle_negate_overflow: overflow,
      __ubsan_handle_divrem_overflow: overflow,
      __cxa_throw: (_: number, type: number) => {
        const name = typeName(type);
        if (/^(?:bad_alloc|bad_array)/.test(name)) stop(MESSAGES.memory);
        const what = name === "out_of_range" ? "Index out of range" : "The code threw an exception";
        stop(`${what}${name.length > 1 ? `: ${name}` : ""}. Exceptions cannot be caught here.`);
      },
    };
  }

  private instantiate(): Exports {
    const decoder = new TextDecoder();
    const stream = (isComplaint: boolean) =>
      new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        if (isComplaint) this.complaint = (this.complaint + text).slice(-400);
        this.meter.print(text);
      });
    const streams = [new OpenFile(new File([])), stream(false), stream(true)];
    const wasi = new WASI([], [], streams, { debug: false });

    // Whatever else the code declares and never defines fails only if it is called.
    const env = new Proxy(this.hooks() as Record<string, unknown>, {
      get: (hooks, name: string) =>
        hooks[name] ?? (() => this.meter.stop(`${name} is declared, but never defined.`)),
    });
    const imports = { env, wasi_snapshot_preview1: wasi.wasiImport } as WebAssembly.Imports;
    const exports = new WebAssembly.Instance(this.module, imports).exports as unknown as Exports;
    // Initialisers of globals may already call the hooks.
    this.wasm = exports;
    wasi.initialize({ exports });
    return exports;
  }
}
