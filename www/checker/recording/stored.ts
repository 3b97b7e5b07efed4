// A replay as text: `v1.` and then JSON, deflated and in base64url. It is data, and nothing in it is
// ever run. Pages hold these for years, so a change to the layout needs a new version.
//
// The JSON is a `Replay` in which each recording's events are split up, since like numbers side by
// side deflate far better: `ops` has each event's operation, and `operands[op]` has the three lists
// of that operation's operands. A container's id is stored as its difference from the one before.
import { packText, unpackText } from "../../lib/link.js";
import { type CellKind, LOOKS } from "../problems/problem.js";
import type { Takes } from "../run.js";
import { EVENT_SIZE, KINDS, Op, type Recording, type Value } from "./format.js";

const VERSION = 1;
const DAMAGED = "This recording is cut off or damaged. Copy all of it again from the checker.";
const TOO_NEW = "This recording was made by a later version of Lifegate than the one on this page.";
const MISSING = "There is no recording here. In the checker, Embed this run writes one.";

const MOST_RUNS = 2;
const MOST_NESTING = 16;
const TAKES: unknown[] = ["integers", "characters", "cells"] satisfies Takes[];
const OPS: number[] = Object.values(Op);
/** Which operands of each operation are indexes into `values`. */
const VALUE_OPERANDS: Record<number, number[] | undefined> = {
  [Op.call]: [0],
  [Op.leave]: [0],
  [Op.assign]: [1, 2],
  [Op.forget]: [1],
  [Op.create]: [2],
  [Op.insert]: [2],
  [Op.write]: [2],
};

export interface ReplayRun {
  name: string;
  language: string;
  code: string;
  recording: Recording;
  /** How it ended, in a sentence. */
  result?: string;
}

/** One run, or two on the same input, with all that is needed to draw them. */
export interface Replay {
  title: string;
  takes: Takes;
  kinds: CellKind[];
  runs: ReplayRun[];
}

interface StoredRecording extends Omit<Recording, "events"> {
  ops: number[];
  operands: number[][][];
}

const namesContainer = (op: number) => op >= Op.create;

function split({ events, ...rest }: Recording): StoredRecording {
  const ops = [];
  const operands = OPS.map((): number[][] => [[], [], []]);
  const lastIds = OPS.map(() => 0);
  for (let start = 0; start < events.length; start += EVENT_SIZE) {
    const [op, first, second, third] = events.subarray(start, start + EVENT_SIZE);
    ops.push(op);
    operands[op][0].push(namesContainer(op) ? first - lastIds[op] : first);
    operands[op][1].push(second);
    operands[op][2].push(third);
    lastIds[op] = first;
  }
  return { ...rest, ops, operands };
}

function ensure(condition: unknown): asserts condition {
  if (!condition) throw new TypeError("A field of the recording is not what it must be.");
}

const isCount = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0;
const areTexts = (...values: unknown[]) => values.every((value) => typeof value === "string");

/** JSON has no infinities, so those are stored as `{ number: "Infinity" }`. */
function storeNumber(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? { number: `${value}` } : value;
}

function readValue(value: unknown, depth = 0): Value {
  ensure(depth < MOST_NESTING);
  if (Array.isArray(value)) return value.map((item) => readValue(item, depth + 1));
  if (typeof value !== "object" || value === null) return value as Value;
  if ("number" in value) return Number(value.number);
  if ("id" in value) return { id: Number(value.id) };
  ensure("text" in value);
  return { text: String(value.text) };
}

function join({ ops, operands, values, input, cut }: StoredRecording): Recording {
  ensure(Array.isArray(ops) && isCount(input));
  const events = new Int32Array(ops.length * EVENT_SIZE);
  const counts = OPS.map(() => 0);
  const lastIds = OPS.map(() => 0);
  for (const [time, op] of ops.entries()) {
    ensure(OPS.includes(op));
    const own = [0, 1, 2].map((place) => operands[op][place][counts[op]]);
    counts[op]++;
    if (namesContainer(op)) own[0] = lastIds[op] += own[0];
    ensure(own.every((operand) => isCount(operand) && operand < 2 ** 31));
    ensure(VALUE_OPERANDS[op]?.every((place) => own[place] < values.length) ?? true);
    ensure(op !== Op.create || own[1] < KINDS.length);
    events.set([op, ...own], time * EVENT_SIZE);
  }
  return { events, values: values.map((value) => readValue(value)), input, cut: cut === true };
}

function readRun({ name, language, code, result, recording }: ReplayRun): ReplayRun {
  ensure(areTexts(name, language, code, result ?? ""));
  return { name, language, code, result, recording: join(recording as unknown as StoredRecording) };
}

function readKind({ value, name, look, text }: CellKind): CellKind {
  ensure(areTexts(name, text ?? "") && LOOKS.includes(look));
  return { value, name, look, text };
}

export async function writeReplay(replay: Replay): Promise<string> {
  const runs = replay.runs.map((run) => ({ ...run, recording: split(run.recording) }));
  return `v${VERSION}.${await packText(JSON.stringify({ ...replay, runs }, storeNumber))}`;
}

/** Rejects with a message for the reader. White space, which editors add, is ignored. */
export async function readReplay(text: string): Promise<Replay> {
  if (!text.trim()) throw new Error(MISSING);
  const [, version, packed] = /^v(\d+)\.(.*)$/.exec(text.replace(/\s+/g, "")) ?? [];
  if (Number(version) > VERSION) throw new Error(TOO_NEW);
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  const json = await unpackText(packed, DAMAGED);
  try {
    const { title, takes, kinds, runs }: Replay = JSON.parse(json);
    ensure(areTexts(title) && TAKES.includes(takes) && runs.length > 0 && runs.length <= MOST_RUNS);
    return { title, takes, kinds: kinds.map(readKind), runs: runs.map(readRun) };
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
