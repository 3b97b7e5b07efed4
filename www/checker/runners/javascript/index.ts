// Runs a JavaScript solution, with the libraries that practice sites provide.
import * as deque from "@datastructures-js/deque";
import * as heap from "@datastructures-js/heap";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as stack from "@datastructures-js/stack";
import _ from "lodash";
import type { Compile, Fault, Print, Program, Remark, Run, RunOptions } from "../../run.js";
import { MESSAGES } from "../../run.js";
import { chooseEntry } from "../../source/entry.js";
import { Meter, searchStack, Stopped } from "../meter.js";
import { instrument } from "./instrument.js";
import { definitions, parse } from "./parse.js";
import { describe, snapshot, watch } from "./watch.js";

/**
 * A worker that runs out of memory takes its process with it, and cannot ask how much it has used.
 * So a run may make only this many elements, in lists that are not tiny.
 */
const MOST_ELEMENTS = 40_000_000;
const TINY = 16;

const clone = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(clone) : _.cloneDeep(value);

const BUILT_IN: Record<string, unknown> = {
  ..._.pickBy({ ...deque, ...heap, ...priorityQueue, ...queue, ...stack }, (_, name) =>
    /^[A-Z]/.test(name),
  ),
  _,
  // The real one refuses proxies.
  structuredClone: clone,
};

const lineIn = (stack = "") => Number(/solution\.js:(\d+)/.exec(stack)?.[1] ?? 0);

function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: "error", message: `Threw ${describe(error)}` };
  const line = lineIn(error.stack) || undefined;
  const text = `${error}`.replaceAll("$lifegate.made", "").slice(0, 400);
  if (/call stack size|too much recursion/.test(text)) {
    return { kind: "error", message: MESSAGES.deep, line };
  }
  const tooLarge = /out of memory|allocation|Invalid string length/i.test(text);
  return { kind: "error", message: tooLarge ? MESSAGES.memory : text, line };
}

type Solve = (board: unknown, ...size: number[]) => unknown;

class JsProgram implements Program {
  private meter!: Meter;
  private elements = 0;
  private solve?: Solve;
  private loading: Remark[] = [];

  constructor(
    private readonly body: string,
    private readonly remarks: Remark[],
    private readonly takesSize: boolean,
  ) {}

  run(input: number[][], options: RunOptions, print: Print): Run {
    const newMeter = (show: Print) => {
      this.elements = 0;
      return (this.meter = new Meter(input, options, show, () => searchStack(lineIn)));
    };
    if (options.fresh || !this.solve) {
      let printed = "";
      const meter = newMeter((text) => (printed += text));
      const fault = this.load();
      if (fault) {
        print(printed);
        return {
          ...meter.finish({ board: input }, this.loading),
          fault: { ...fault, early: true },
        };
      }
    }

    const meter = newMeter(print);
    const board = structuredClone(input);
    const watched = watch(board, meter);
    let returned;
    try {
      const size = this.takesSize ? [input.length, input[0].length] : [];
      const result = this.solve!(watched, ...size);
      if (result !== watched) returned = snapshot(result);
    } catch (error) {
      meter.fault ??= faultOf(error);
    }
    return meter.finish({ board: snapshot(board) ?? [], returned }, this.loading);
  }

  /** Runs the top level. It has failed only if it did not get as far as the solution. */
  private load(): Fault | undefined {
    this.solve = undefined;
    this.loading = [...this.remarks];
    const scope = this.scope();
    const names = Object.keys(scope).join();
    const wrapped = `(function (${names}) { return function () { ${this.body}\n}; })`;
    try {
      const evaluate = eval;
      evaluate(`${wrapped}\n//# sourceURL=solution.js`)(...Object.values(scope))();
    } catch (error) {
      if (!this.solve) return this.meter.fault ?? faultOf(error);
      this.skipped(error);
    }
    return undefined;
  }

  private skipped(error: unknown): void {
    const { message, line } = (error instanceof Stopped && this.meter.fault) || faultOf(error);
    this.loading.push({ message: `Outside the solution, this failed: ${message}`, line });
  }

  private require(name: string): Record<string, unknown> {
    if (name.startsWith("lodash")) return _ as unknown as Record<string, unknown>;
    if (!name.startsWith("@datastructures-js/")) {
      const message = `The module ${name} is not here, so its import was left out.`;
      this.loading.push({ message, line: searchStack(lineIn) || undefined });
    }
    return BUILT_IN;
  }

  private weigh<T>(made: T): T {
    const isSized = typeof made === "string" || Object.hasOwn(Object(made), "length");
    const bytes = made instanceof ArrayBuffer || ArrayBuffer.isView(made) ? made.byteLength : 0;
    const size = isSized ? Number((made as ArrayLike<unknown>).length) : bytes / 4;
    if (size > TINY) this.elements += size;
    if (this.elements > MOST_ELEMENTS) this.meter.stop(MESSAGES.memory);
    return made;
  }

  /** The names that the code finds already defined. */
  private scope(): Record<string, unknown> {
    const log = (...values: unknown[]) => this.meter.print(`${values.map(describe).join(" ")}\n`);
    const module = { exports: {} };
    const $lifegate = {
      step: () => this.meter.spend(1),
      made: (value: unknown) => this.weigh(value),
      offer: (solve: Solve) => (this.solve = solve),
      skipped: (error: unknown) => this.skipped(error),
      imported: (from: string, member: string, local: string) => {
        const library = this.require(from);
        if (member) return library[member];
        return library === BUILT_IN ? BUILT_IN[local] : library;
      },
    };
    return {
      ...BUILT_IN,
      $lifegate,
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

export const compileJavaScript: Compile = async ({ code: text, names }) => {
  const { code, tree } = parse(text);
  const { entry, first, remarks } = chooseEntry(definitions(code, tree), names);
  return new JsProgram(instrument(code, tree, entry, first), remarks, entry.arity === 3);
};
export const compileTypeScript = compileJavaScript;
