// What the probes call. Each run that is watched has a watcher of its own behind them.
import type { Run } from "../../../run.js";
import { LIBRARY_EVENTS, type Watched } from "../probes.js";
import { MemoryWatcher } from "./memory.js";
import { StepWatcher } from "./steps.js";
import type { Block, Setting, Watcher } from "./watcher.js";
import { WorkWatcher } from "./work.js";

const WATCHERS = { steps: StepWatcher, work: WorkWatcher, memory: MemoryWatcher };
const EVENTS = Object.keys(LIBRARY_EVENTS) as (keyof typeof LIBRARY_EVENTS)[];

export class Hooks {
  private blocks = new Map<number, Block>();
  private watcher?: Watcher;
  /** The watcher, for as long as it wants to hear. */
  private active?: Watcher;

  constructor(private readonly watched?: Watched) {}

  /** For a new instance. */
  imports(outOfMemory: () => never) {
    const blocks = (this.blocks = new Map());
    const { routines = [], stops = [] } = this.watched ?? {};
    return {
      lifegate_allocated: (address: number, size: number) => {
        if (address === 0 && size !== 0) outOfMemory();
        if (!this.watched) return;
        blocks.set(address, { size });
        this.active?.allocated?.(blocks.get(address));
      },
      lifegate_freed: (address: number) => {
        if (blocks.has(address)) this.active?.freed?.(blocks.get(address));
        blocks.delete(address);
      },
      lifegate_enter: (routine: number, frame: number) =>
        this.active?.enter(routines[routine], frame),
      lifegate_leave: (result: number) => this.active?.leave(result),
      lifegate_line: (stop: number) => {
        this.active?.reach(stops[stop]);
        if (this.active?.isDone) this.active = undefined;
      },
      lifegate_local: (index: number, value: number) => {
        if (this.active) this.active.top.locals[index] = value;
      },
      lifegate_load: (address: number, size: number) => this.active?.load(address, size),
      lifegate_store: (address: number, size: number) => this.active?.store(address, size),
      lifegate_library: (event: number, first: number, second: number) => {
        if (EVENTS[event] === "allocateBits") this.active?.allocatesBits?.(second);
        else this.active?.accessBit(first, EVENTS[event] === "writeBit");
      },
    };
  }

  start(run: Omit<Setting, "symbols" | "blocks">): void {
    const { watch } = run.options;
    if (!watch || !this.watched) return;
    const setting = { ...run, symbols: this.watched.symbols, blocks: this.blocks };
    this.watcher = this.active = new WATCHERS[watch](setting);
    this.watcher.start();
  }

  /** What the run's watcher saw, if it had one. */
  finish(): Partial<Run> {
    const { watcher } = this;
    this.watcher = this.active = undefined;
    return watcher?.finish() ?? {};
  }
}
