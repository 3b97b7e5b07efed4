// Every change to a board is a command, so undo, autosave and the element share one path. The
// crate's `editor` carries them out, and the types of most of them come from there.
import type * as crate from "../../crate/pkg/lifegate.js";
import type { FillOptions } from "../lib/fill.js";
import type { CaveOptions, ParseOptions } from "../lib/options.js";

export type { Brush, Figure, Marquee, Outcome, Paint } from "../../crate/pkg/lifegate.js";
export type { Point, Progress, Size, Turn } from "../../crate/pkg/lifegate.js";

/** What to change about a board as it opens. */
export interface Setup extends Omit<crate.Setup, "fill" | "rules">, Pick<ParseOptions, "rules"> {
  fill?: FillOptions;
}

export interface Opening extends ParseOptions, Setup {
  text: string;
  /** The board that `text` has run from, as `json`. Reset returns to it. */
  origin?: string;
}

export type Creation =
  | ({ type: "open" } & Opening)
  | ({ type: "cave" | "maze"; fill: FillOptions | null } & crate.Size & CaveOptions);

/** The crate spells commands `"undo"` and `{ aim: { at } }`. Here each has its name as its `type`. */
type Tagged<Variant> = Variant extends string
  ? { type: Variant }
  : { [Type in keyof Variant]: { type: Type } & Variant[Type] }[keyof Variant];

type EditorCommand = Tagged<crate.Command>;

export const untagged = ({ type, ...fields }: EditorCommand): crate.Command =>
  (Object.keys(fields).length > 0 ? { [type]: fields } : type) as crate.Command;

/** Floats a text's board with its middle on `at`, to be placed. */
export interface Floating extends Pick<ParseOptions, "rules"> {
  type: "float";
  text: string;
  at: crate.Point;
}

export type Command =
  | Creation
  | Exclude<EditorCommand, { type: "fill" }>
  | { type: "fill"; options: FillOptions | null }
  | Floating;

const oneOf =
  (...types: Command["type"][]) =>
  ({ type }: Command): boolean =>
    types.includes(type);

export const creates = (command: Command): command is Creation =>
  oneOf("open", "cave", "maze")(command);

/** Whether the command puts another board in this one's place. */
export const replaces = oneOf("open", "cave", "maze", "clear");

export const recalls = oneOf("undo", "redo");

/** Whether a new timeline starts from the command's result, if it changes anything. */
export const restarts = (command: Command): boolean =>
  !oneOf("fill", "rename", "annotate")(command);

/** Whether it comes from a pointer or only handles the selection, and so often changes no cell. */
export const handles = oneOf(
  ...(["press", "grab", "drag", "release", "cancel"] as const),
  ...(["select", "selectAll", "deselect", "turn", "nudge", "advance", "float", "aim"] as const),
);

/** Whether it does the same to a saved copy of the board, which has no selection and no history. */
export const replays = oneOf(
  ...(["press", "drag", "release", "cancel", "set", "randomize", "bound", "unbound"] as const),
  ...(["rule", "rename", "annotate", "fill", "liveToWalls", "keepLargestRegion"] as const),
  "connectRegions",
  "confine",
);

/** What is said about a board. It can be long, so it is sent only when it may have changed. */
export interface Words {
  comments: string[];
  warnings: string[];
  /** By state; "" where the rule has no name for one. */
  stateNames: string[];
  annotations: crate.Annotations;
}

export interface Status extends crate.Progress, Omit<crate.Settings, "fill">, Words {
  /** Null while the distance field is off. */
  fill: FillOptions | null;
}

/** What a command or a slice of running did, and the part of the status that may be new. */
export interface Result extends crate.Outcome {
  status: Partial<Status>;
}

/** A board as it is stored: enough to carry on after a reload or a crash. */
export type Snapshot = Pick<Opening, "text" | "origin">;
