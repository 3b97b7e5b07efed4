// Runs a JavaScript or TypeScript solution, with the libraries that practice sites provide.
import _ from "lodash";
import type { Compile, Fault, Input, Plain, Print, Program } from "../../run.js";
import {
  faultOfError,
  pastLimit,
  type Remark,
  type Run,
  type RunOptions,
  type Takes,
} from "../../run.js";
import { chooseEntry } from "../../source/entry.js";
import { Meter, Stopped } from "../meter.js";
import { instrument, type Script } from "./instrument.js";
import { BUILT_IN } from "./libraries.js";
import { MemoryWatcher } from "./memory.js";
import { definitions, type Dialect, parse } from "./parse.js";
import { StepWatcher } from "./steps.js";
import { describe, isObject, plain } from "./values.js";
import { type Frame, newFrame, Watcher } from "./watcher.js";
import { WorkWatcher } from "./work.js";

/**
 * A worker that runs out of memory takes its process with it, and cannot ask how much it has used.
 * So a run may make only this many elements, in lists that are not tiny.
 */
const MOST_ELEMENTS = 40_000_000;
const TINY = 16;
/** A call such as `shift` takes longer on a long list, and costs a step for this many items. */
const ITEMS_A_STEP = 512;

function faultOfThrown(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: "error", message: `Threw ${describe(error)}` };
  return faultOfError(`${error}`.replace(/\$lifegate\.\w+/g, "").slice(0, 400));
}

/** A `Set` cannot tell that two pairs are equal, so solutions write a cell as `"row,column"`. */
const asPair = (cell: Plain): Plain =>
  typeof cell === "string" && /^-?\d+, ?-?\d+$/.test(cell) ? cell.split(",").map(Number) : cell;

type Solve = (board: unknown, ...size: number[]) => unknown;

/** The top level, once it has run. */
interface Loaded {
  isWatched: boolean;
  top: Frame;
  remarks: Remark[];
  solve?: Solve;
}

class JsProgram implements Program {
  private readonly body = _.memoize((isWatched: boolean) => instrument(this.script, isWatched));
  private loaded?: Loaded;
  private meter!: Meter;
  private watcher!: Watcher;
  private elements = 0;
  /** The latest error, with the line of the innermost function that it passed through. */
  private thrown?: { error: unknown; line: number };

  constructor(
    private readonly script: Script,
    private readonly takes: Takes,
    private readonly remarks: Remark[],
  ) {}

  run(input: Input, options: RunOptions, print: Print): Run {
    const isWatched = options.watch !== undefined;
    if (options.fresh || !this.loaded?.solve || this.loaded.isWatched !== isWatched) {
      let printed = "";
      this.reset(options, (text) => (printed += text));
      const fault = this.load(isWatched);
      if (fault) {
        print(printed);
        const { remarks } = this.loaded!;
        return { board: input, effort: 0, remarks, fault: { ...fault, early: true } };
      }
    }

    const { solve, top, remarks } = this.loaded!;
    const meter = this.reset(options, print);
    const board = this.argument(input);
    this.watcher = this.watcherFor(board, input, options, top);
    const run: Run = { board: null, effort: 0, remarks };
    try {
      const size = this.script.entry.arity === 3 ? [input.length, input[0]?.length] : [];
      const result = solve!(board, ...size);
      if (result !== undefined) run.returned = this.answer(result);
      if (meter.fault) throw new Stopped();
    } catch (error) {
      run.fault = this.faultOf(error);
    }
    return {
      ...run,
      ...this.watcher.finish(),
      board: this.answer(board),
      effort: meter.effort,
      remarks: [...remarks, ...meter.remarks],
    };
  }

  private reset({ limit }: RunOptions, print: Print): Meter {
    this.elements = 0;
    this.thrown = undefined;
    this.meter = new Meter(limit, print, () => this.watcher.accessLine);
    this.watcher = new Watcher({}, this.meter);
    return this.meter;
  }

  /** Cells are an array of pairs, unless the solution asks its argument what it `has`. */
  private argument(input: Input): object {
    const { parameter, body } = this.script.entry;
    const uses = (rest: string) => new RegExp(`\\b${_.escapeRegExp(parameter)}${rest}`).test(body);
    const wantsSet = this.takes === "cells" && uses("\\.has\\(") && !uses(" ?=[^=]");
    return wantsSet ? new Set(input.map(String)) : input.map((row) => [...row]);
  }

  private answer(value: unknown): Plain {
    const data = plain(value);
    return this.takes === "cells" && Array.isArray(data) ? data.map(asPair) : data;
  }

  private watcherFor(board: object, input: Input, options: RunOptions, top: Frame): Watcher {
    const { meter } = this;
    if (options.watch === "work") return new WorkWatcher(board, meter, input, options);
    if (options.watch === "memory") return new MemoryWatcher(board, meter, top);
    if (options.watch === "steps") return new StepWatcher(board, meter, top, options.mostSteps!);
    return this.watcher;
  }

  private faultOf(error: unknown): Fault {
    return { ...(this.meter.fault ?? faultOfThrown(error)), line: this.thrown?.line };
  }

  private noteThrown(error: unknown, line: number): unknown {
    // A stop is thrown anew wherever the code has caught it, and the first one counts.
    const isKnown = this.thrown?.error instanceof Stopped || this.thrown?.error === error;
    if (!this.thrown || !isKnown) this.thrown = { error, line };
    return error;
  }

  /** Runs the top level. It has failed only if it did not get as far as the solution. */
  private load(isWatched: boolean): Fault | undefined {
    const loaded: Loaded = { isWatched, top: newFrame(""), remarks: [...this.remarks] };
    this.loaded = loaded;
    const scope = this.scope(loaded);
    const program = `let $line = 0; try { (function () {${this.body(isWatched)}\n})(); } catch ($error) { throw $lifegate.thrown($error, $line); }`;
    try {
      new Function(...Object.keys(scope), program)(...Object.values(scope));
    } catch (error) {
      if (!loaded.solve) return this.faultOf(error);
      this.skipped(error, 0);
    }
    return undefined;
  }

  private skipped(error: unknown, at: number): void {
    const { message, line } = this.faultOf(this.noteThrown(error, at));
    this.loaded!.remarks.push({ message: `Outside the solution, this failed: ${message}`, line });
  }

  private require(name: string): Record<string, unknown> {
    if (name.startsWith("lodash")) return _ as unknown as Record<string, unknown>;
    if (!name.startsWith("@datastructures-js/")) {
      const { code } = this.script;
      const message = `The module ${name} is not here, so its import was left out.`;
      const line = code.split("\n").findIndex((text) => text.split(/["'`]/).includes(name)) + 1;
      this.loaded!.remarks.push({ message, line: line || undefined });
    }
    return BUILT_IN;
  }

  private weigh<T>(made: T, line: number): T {
    const isSized = typeof made === "string" || (isObject(made) && Object.hasOwn(made, "length"));
    const bytes = made instanceof ArrayBuffer || ArrayBuffer.isView(made) ? made.byteLength : 0;
    const size = isSized ? Number((made as ArrayLike<unknown>).length) : bytes / 4;
    if (size > TINY) this.elements += size;
    if (this.elements > MOST_ELEMENTS) this.meter.stop(pastLimit("memory"));
    if (isObject(made)) this.watcher.made?.(made, line);
    return made;
  }

  /** The names that the code finds already defined. */
  private scope(loaded: Loaded): Record<string, unknown> {
    const log = (...values: unknown[]) => this.meter.print(`${values.map(describe).join(" ")}\n`);
    const module = { exports: {} };
    const $lifegate = {
      step: () => this.meter.spend(1),
      scanned: (value: unknown) => {
        if (Array.isArray(value)) this.meter.spend(Math.floor(value.length / ITEMS_A_STEP));
        return value;
      },
      made: (value: unknown, line: number) => this.weigh(value, line),
      thrown: (error: unknown, line: number) => this.noteThrown(error, line),
      offer: (solve: Solve) => (loaded.solve = solve),
      skipped: (error: unknown, line: number) => this.skipped(error, line),
      imported: (from: string, member: string, local: string) => {
        const library = this.require(from);
        if (member) return library[member];
        return library === BUILT_IN ? BUILT_IN[local] : library;
      },
      frame: newFrame,
      line: (frame: Frame, line: number, variables: Frame["variables"]) =>
        this.watcher.line(frame, line, variables),
      leave: (frame: Frame, value: unknown) => this.watcher.leave(frame, value),
      at: (value: unknown, line: number, mayChange?: boolean) =>
        this.watcher.at(value, line, mayChange),
      given: (value: unknown, line: number) => this.watcher.given(value, line),
      each: (items: Iterable<unknown>, line: number, again: () => void) =>
        this.watcher.each(items, line, again),
    };
    return {
      ...BUILT_IN,
      $lifegate,
      $frame0: loaded.top,
      module,
      process: {
        argv: [],
        env: {},
        stdout: { write: (text: unknown) => this.meter.print(`${text}`) },
      },
      exports: module.exports,
      require: (name: string) => this.require(name),
      console: { ...console, log, info: log, debug: log, warn: log, error: log, table: log },
    };
  }
}

const compiler =
  (dialect: Dialect): Compile =>
  async ({ code: text, names, takes }) => {
    const { code, tree } = parse(text, dialect);
    const { entry, first, remarks } = chooseEntry(definitions(code, tree), names);
    return new JsProgram({ code, tree, entry, first }, takes, remarks);
  };

export const compileJavaScript = compiler("javascript");
export const compileTypeScript = compiler("typescript");
