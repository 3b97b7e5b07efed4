// Reads `<lifegate-board>`'s attributes. A wrong value throws a message that names the attribute.
import type { Size } from "../worker/commands.js";
import { FRAME_RATE, type Speed } from "../client/player.js";
import { oneOf, refuse } from "../lib/check.js";
import { checkOptions } from "../lib/check-options.js";
import { MOVES, type FillOptions } from "../lib/fill.js";
import { checkEdges } from "../lib/check-shape.js";
import { READINGS, type Edges, type ParseOptions } from "../lib/options.js";
import { PARSE_KEYS } from "../lib/reading.js";
import type { BoardProperties } from "./properties.js";

const CONTROLS = ["none", "play", "edit"] as const;

export type AttributeValue = string | number | null | undefined;

/** What shapes the board as it opens. */
export interface BoardSetup {
  reading: ParseOptions;
  rule?: string;
  edges?: Edges;
  size?: Size;
  moves?: FillOptions["moves"];
  fill: boolean;
}

/** What can change while the board stays as it is. */
export interface Playback {
  controls: (typeof CONTROLS)[number];
  speed: Speed;
  loop: bigint | null;
}

export const tidy = (value: AttributeValue): string => String(value ?? "").trim();

export function readChoice<T>(
  name: string,
  value: AttributeValue,
  choices: readonly T[],
): T | undefined {
  return tidy(value) ? oneOf(name, tidy(value).toLowerCase(), choices) : undefined;
}

function matching(
  name: string,
  value: AttributeValue,
  form: RegExp,
  wanted: string,
): string[] | undefined {
  if (!tidy(value)) return undefined;
  return form.exec(tidy(value)) ?? refuse(name, wanted, value);
}

export function readGeneration(name: string, value: AttributeValue): bigint | undefined {
  const digits = matching(name, value, /^\d+$/, "a generation, from 0 up");
  return digits && BigInt(digits[0]);
}

function readOptions(options: BoardProperties["options"]): ParseOptions {
  if (typeof options !== "string") return options ?? {};
  try {
    const parsed: unknown = JSON.parse(tidy(options) || "{}");
    if (parsed?.constructor === Object) return parsed;
  } catch {
    // The parser's own words would not name the attribute.
  }
  return refuse("options", 'JSON, like {"pattern": 2}', options);
}

function readReading(element: BoardProperties): ParseOptions {
  const as = readChoice("as", element.as, READINGS);
  const options = readOptions(element.options);
  checkOptions("options", options, PARSE_KEYS);
  return {
    ...options,
    ...(as && { as }),
    ...(element.partial && { partial: true }),
  };
}

export function readSetup(element: BoardProperties): BoardSetup {
  const size = matching("size", element.size, /^(\d+)\s*[x×]\s*(\d+)$/i, "like 20x12");
  return {
    reading: readReading(element),
    rule: tidy(element.rule) || undefined,
    edges: tidy(element.edges) ? checkEdges(tidy(element.edges).toLowerCase()) : undefined,
    size: size && { width: Number(size[1]), height: Number(size[2]) },
    moves: readChoice("moves", element.moves, MOVES),
    fill: element.fill,
  };
}

export function readPlayback(element: Partial<BoardProperties>): Playback {
  const speed = Number(tidy(element.speed) || 10);
  if (!(speed > 0 && speed < Infinity))
    refuse("speed", "a number of generations a second", element.speed);
  const step = Math.ceil(speed / FRAME_RATE);
  return {
    controls: readChoice("controls", element.controls, CONTROLS) ?? "play",
    speed: { rate: speed / step, step: BigInt(step) },
    loop: readGeneration("loop", element.loop) ?? null,
  };
}
