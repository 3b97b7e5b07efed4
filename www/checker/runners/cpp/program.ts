// Runs one build of a C++ solution. These imports are all that it can reach.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Fault, Input, Plain, Print, Run, RunOptions } from "../../run.js";
import { pastLimit, tooSlow } from "../../run.js";
import { Meter, Stopped } from "../meter.js";
import { checks } from "./checks.js";
import { type Exports, Instance } from "./instance.js";
import { FUEL_PER_STEP, type Probed } from "./probes.js";
import { Told, TooLarge } from "./told.js";
import { Hooks } from "./watch/hooks.js";

const MOST_FUEL = 2 ** 31 - 1;
/** Inputs are never freed, since the code may have kept a part. A larger heap starts afresh. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

/** A flood may have a few functions that call each other, for each cell. */
const mostCalls = (input: Input) => 20_000 + 3 * input.length * (input[0]?.length ?? 0);

export class CppProgram {
  private instance?: Instance;
  private meter!: Meter;
  private limit = 0;
  /** The end of what the run has written to `cerr`, where the library says why it aborts. */
  private complaint = "";
  private readonly told = new Told();
  private readonly hooks: Hooks;
  /** The instance was stopped, so its stack was never unwound. */
  private isBroken = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly probed: Probed,
  ) {
    this.hooks = new Hooks(probed.watched);
  }

  run(input: Input, options: RunOptions, print: Print): Run {
    const meter = (this.meter = new Meter(options.limit, print, () => this.line));
    const fuel = Math.min(options.limit * FUEL_PER_STEP, MOST_FUEL);
    [this.limit, this.complaint] = [options.limit, ""];
    let address;
    try {
      const isFull = (this.instance?.view.byteLength ?? 0) > MOST_BYTES_KEPT;
      if (options.fresh || isFull || !this.instance) this.instantiate(fuel);
      address = this.give(input, fuel);
      const instance = this.instance!;
      instance.exports.fuel.value = fuel;
      this.hooks.start({ memory: instance, address, input, options });
      if (!instance.solve(address, mostCalls(input))) meter.stop(pastLimit("deep"));
    } catch (error) {
      if (!(error instanceof TooLarge)) meter.fault ??= this.faultOf(error);
      if (address === undefined && meter.fault) meter.fault.early = true;
      this.isBroken = true;
    }

    const { fault, remarks } = meter;
    const left = Math.max(this.instance?.exports.fuel.value ?? fuel, 0);
    const effort = Math.ceil((fuel - left) / FUEL_PER_STEP);
    const returned = this.told.take();
    const seen = this.hooks.finish();
    const board = (address && this.boardAt(address)) || input;
    if (this.isBroken) [this.instance, this.isBroken] = [undefined, false];
    return { board, returned, fault, remarks, effort, ...seen };
  }

  private get line(): number {
    return this.instance?.exports.line.value ?? 0;
  }

  private give(input: Input, fuel: number): number {
    const { exports } = this.instance!;
    const cells = input
      .flat()
      .map((cell) => (typeof cell === "string" ? cell.charCodeAt(0) : cell));
    exports.fuel.value = fuel;
    exports.line.value = 0;
    const room = exports.room(cells.length);
    new Int32Array(exports.memory.buffer, room).set(cells);
    return exports.give(room, input.length, input[0]?.length ?? 0);
  }

  /** A board that the code has damaged is given as far as it can be read. */
  private boardAt(address: number): Plain | undefined {
    const { exports } = this.instance!;
    exports.fuel.value = MOST_FUEL;
    try {
      exports.show(address);
    } catch {
      this.isBroken = true;
    }
    return this.told.take();
  }

  private faultOf(error: unknown): Fault {
    const fault = (message: string): Fault => ({
      kind: "error",
      message,
      line: this.line || undefined,
    });
    if (error instanceof WASIProcExit) return fault("The code called exit.");
    if (error instanceof WebAssembly.RuntimeError)
      return fault("The code used memory that is not its own.");
    // Firefox has an error of its own for a full stack.
    if (error instanceof RangeError || (error as Error).name === "InternalError")
      return { ...pastLimit("deep"), line: this.line || undefined };
    if (error instanceof Stopped) return this.meter.fault!;
    throw error;
  }

  private instantiate(fuel: number): void {
    const decoder = new TextDecoder();
    const stream = (isComplaint: boolean) =>
      new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        if (isComplaint) this.complaint = (this.complaint + text).slice(-400);
        this.meter.print(text);
      });
    const streams = [new OpenFile(new File([])), stream(false), stream(true)];
    const wasi = new WASI([], [], streams, { debug: false });

    const instance = () => this.instance!;
    const stop = (message: string) => this.meter.stop(message);
    const hooks: Record<string, unknown> = {
      ...checks(instance, () => this.meter),
      ...this.told.hooks(instance),
      ...this.hooks.imports(() => this.meter.stop(pastLimit("memory"))),
      lifegate_spent: () => this.meter.stop(tooSlow(this.limit)),
      __wrap_abort: () =>
        stop(this.complaint.trim().split("\n").at(-1) || "The program was aborted."),
    };
    // Whatever else the code declares and never defines fails only if it is called.
    const env = new Proxy(hooks, {
      get: (_, name: string) =>
        hooks[name] ?? (() => stop(`${name} is declared, but never defined.`)),
    });
    const imports = { env, wasi_snapshot_preview1: wasi.wasiImport } as WebAssembly.Imports;
    const exports = new WebAssembly.Instance(this.module, imports).exports as unknown as Exports;
    // Initialisers of globals may already call the hooks.
    this.instance = new Instance(exports, this.probed.resumable);
    exports.fuel.value = fuel;
    wasi.initialize({ exports });
  }
}
