// Follows the reader's calls and variables through one run. Each kind of watch extends it.
import type { Value } from "../../../recording/format.js";
import type { Input, Run, RunOptions } from "../../../run.js";
import type { Entry } from "../dwarf/entries.js";
import { type Type } from "../dwarf/types.js";
import type { Instance } from "../instance.js";
import { isCallable, type Routine, type Stop, type Symbols, type Variable } from "../symbols.js";
import { Container } from "./container.js";
import { BIT } from "./layouts.js";
import { type Listener, Mirror, type Reading } from "./mirror.js";
import type { Owner } from "./shadow.js";

export interface Block {
  size: number;
  /** The line that allocated it, while memory is being watched. */
  line?: number;
}

export interface Setting {
  memory: Instance;
  symbols: Symbols;
  blocks: Map<number, Block>;
  input: Input;
  /** Where the input is. */
  address: number;
  options: RunOptions;
}

/** An open call, or the globals. It owns the bytes of its variables that are no containers. */
export class Frame implements Owner {
  stop?: Stop;
  line = 0;
  /** The loops that have turned since the last step. */
  turns: Stop[] = [];
  held: Container[] = [];
  /** WebAssembly's locals, where they hold the addresses of variables. */
  readonly locals: number[] = [];
  /** The variables that have been stored to since they came into scope. */
  readonly written = new Set<Variable>();

  constructor(
    readonly depth: number,
    readonly base: number,
    private readonly changed: Set<Frame>,
    readonly routine?: Routine,
  ) {}

  stored(): void {
    this.changed.add(this);
  }
}

/** Until one of these is written, it holds whatever was on the stack. */
const needsWriting = ({ isParameter, location, type }: Variable) =>
  !isParameter && location.base === "frame" && location.steps.length === 1 && type.form !== "array";

export abstract class Watcher implements Listener {
  /** There is no more to learn from this run. */
  isDone = false;

  protected readonly mirror: Mirror;
  protected readonly frames: Frame[];
  protected board!: Container;

  private readonly changed = new Set<Frame>();
  private readonly wanted = new Map<Variable[], Variable[]>();
  private pendingBit?: { container: Container; index: number };

  constructor(protected readonly setting: Setting) {
    this.mirror = new Mirror(setting.memory, this, setting.blocks, setting.input);
    this.frames = [new Frame(0, 0, this.changed)];
  }

  get top(): Frame {
    return this.frames.at(-1)!;
  }

  start(): void {
    const { symbols, address } = this.setting;
    [this.board] = this.mirror.read(symbols.input, address, undefined, 0).held!;
    this.look(this.top);
  }

  abstract finish(): Partial<Run>;

  /** Whether variables of this type are followed. */
  protected abstract wants(type: Type): boolean;

  // Each kind of watch has those of these that it needs.
  listed?(container: Container): void;
  spliced?(container: Container, start: number, removed: number, added: Value[]): void;
  read?(container: Container, index: number): void;
  wrote?(container: Container, index: number, before: Value): void;
  allocated?(block: Block): void;
  freed?(block: Block): void;
  /** The next block is for a `vector<bool>` of this length. */
  allocatesBits?(count: number): void;
  protected onVariables?(frame: Frame, variables: Map<string, Value>): void;
  /** An array of variable length is in scope. */
  protected onSizedArray?(address: number, size: number, line: number): void;
  protected onCall?(routine: Routine): void;
  protected onLine?(line: number): void;
  protected onLeave?(returned: Value): void;

  enter(routine: Routine, base: number): void {
    this.settle();
    const frame = new Frame(this.frames.length, base, this.changed, routine);
    this.frames.push(frame);
    for (const variable of this.followed(routine.variables)) this.awaitWriting(frame, variable);
    this.onCall?.(routine);
  }

  /** A line is one step, however many statements it holds, unless a loop turns within it. */
  reach(stop: Stop): void {
    const frame = this.top;
    const hasTurned = stop.startsTurn && frame.turns.includes(stop);
    if (hasTurned || stop.statement !== frame.stop?.statement) {
      const before = this.followed(frame.stop?.variables ?? []);
      for (const variable of before)
        if (!stop.variables.includes(variable)) this.awaitWriting(frame, variable);
      frame.stop = stop;
      this.settle();
    }
    if (hasTurned || stop.line !== frame.line) {
      [frame.line, frame.turns] = [stop.line, []];
      this.onLine?.(stop.line);
    }
    if (stop.startsTurn) frame.turns.push(stop);
  }

  /** Its locals have been destroyed by now. `result` is a number, or the address of what is not. */
  leave(result: number): void {
    const frame = this.top;
    const { mirror } = this;
    const returned = this.returned(frame, result);
    frame.stop = undefined;
    mirror.release(frame.held);
    this.settle();
    this.frames.pop();
    this.onLeave?.(returned.value);
    mirror.release(returned.held);
  }

  load(address: number, size: number): void {
    if (this.frames.length > 1) this.mirror.shadow.tell("loaded", address, size);
  }

  store(address: number, size: number): void {
    const bit = this.pendingBit;
    if (bit && bit.container === this.mirror.shadow.ownerAt(address)) {
      this.pendingBit = undefined;
      bit.container.rewrite(bit.index);
    } else {
      this.mirror.shadow.tell("stored", address, size);
    }
  }

  /** `reference` is the address of a word's address and of a mask. */
  accessBit(reference: number, isWrite: boolean): void {
    const { memory } = this.setting;
    const address = memory.word(reference) + (31 - Math.clz32(memory.word(reference + 4))) * BIT;
    const container = this.mirror.shadow.ownerAt(Math.floor(address));
    if (!(container instanceof Container) || container.layout.item.size !== BIT) return;
    const index = container.indexAt(address);
    if (index < 0) return;
    if (isWrite) this.pendingBit = { container, index };
    else this.read?.(container, index);
  }

  /** Brings all that is known up to date. */
  protected settle(): void {
    const { changed } = this;
    this.look(this.top);
    if (changed.size > 0) {
      changed.delete(this.top);
      for (const frame of changed) if (this.frames[frame.depth] === frame) this.look(frame);
      changed.clear();
    }
    this.mirror.settle();
  }

  private followed(variables: Variable[]): Variable[] {
    if (variables.length === 0) return variables;
    if (!this.wanted.has(variables)) {
      const isShown = ({ entry, name, type }: Variable) =>
        (name === "this" || !entry.artificial) && this.wants(type);
      this.wanted.set(variables, variables.filter(isShown));
    }
    return this.wanted.get(variables)!;
  }

  private awaitWriting(frame: Frame, variable: Variable): void {
    if (!needsWriting(variable)) return;
    frame.written.delete(variable);
    const stored = () => {
      frame.written.add(variable);
      frame.stored();
    };
    this.mirror.shadow.claim(this.addressOf(frame, variable), variable.type.size, { stored });
  }

  private addressOf(frame: Frame, { location: { base, steps } }: Variable): number {
    let address = base === "frame" ? frame.base : base === "none" ? 0 : frame.locals[base];
    for (const step of steps)
      address = step === "follow" ? this.setting.memory.word(address) : address + step;
    return address;
  }

  /** The lengths of a variable-length array are variables of the same call. */
  private sized(frame: Frame, type: Type): Type {
    if (type.form !== "array" || type.size > 0) return type;
    const lengthIn = (entry?: Entry) => {
      const variable = frame.routine?.variables.find((one) => one.entry === entry);
      return variable ? this.setting.memory.word(this.addressOf(frame, variable)) : 0;
    };
    const count = typeof type.count === "number" ? type.count : lengthIn(type.count);
    return this.mirror.arrayOf(this.sized(frame, type.target!), count);
  }

  private look(frame: Frame): void {
    const { mirror, setting } = this;
    const all = frame.depth === 0 ? setting.symbols.globals : frame.stop?.variables;
    const followed = all && this.followed(all);
    if (!followed || (followed.length === 0 && frame.held.length === 0 && !this.onVariables))
      return;
    const variables = new Map<string, Value>();
    const held: Container[] = [];
    const add = (name: string, type: Type, address: number, line: number) => {
      if (isCallable(type) || (name === "this" && type.target?.fields.length === 0)) return;
      const reading = mirror.read(type, address, frame, line);
      variables.set(name, reading.value);
      if (reading.held) held.push(...reading.held);
    };
    for (const variable of followed) {
      const { name, type, line } = variable;
      // A constructor's stores are heard by its own `this`, and not by the variable.
      const isBuilt = type.form === "struct" && line < (frame.stop?.line ?? 0);
      if (needsWriting(variable) && !isBuilt && !frame.written.has(variable)) continue;
      const address = this.addressOf(frame, variable);
      if (variable !== frame.routine?.closure) {
        const sized = this.sized(frame, type);
        if (sized !== type) this.onSizedArray?.(address, sized.size, line);
        add(name, sized, address, line);
        continue;
      }
      const object = type.target ? setting.memory.word(address) : address;
      for (const field of (type.target ?? type).fields) {
        if (this.wants(field.type)) add(field.name, field.type, object + field.offset, line);
      }
    }
    mirror.release(frame.held);
    frame.held = held;
    this.onVariables?.(frame, variables);
  }

  private returned({ routine, line }: Frame, result: number): Reading {
    const type = routine!.result;
    if (!this.wants(type) || type.size === 0) return { value: null };
    if (type.form === "boolean") return { value: result !== 0 };
    if (type.form === "character") return { value: String.fromCharCode(result & 0xff) };
    if (type.form === "reference") return this.mirror.read(type.target!, result, undefined, line);
    // A struct of one number is returned as that number.
    const isAddress =
      type.form === "array" || (type.form === "struct" && type.fields.length > 1) || type.template;
    if (isAddress) return this.mirror.read(type, result, undefined, line);
    return { value: type.form === "pointer" ? { text: type.name } : result };
  }
}
