// Every change to a board is a command, so undo, autosave and the element share one path. The
// crate's `editor` carries them out, and the types of most of them come from there.
import type * as crate from "../../crate/pkg/lifegate.js";
import type { FillOptions } from "../lib/fill.js";
import type { CaveOptions, ParseOptions } from "../lib/options.js";

export type { Brush, Figure, Marquee, Outcome, Paint } from "../../crate/pkg/lifegate.js";
export type { Point, Progress, Size, Turn } from "../../crate/pkg/lifegate.js";

/** What to change about a board as it opens. */
export type Setup = Omit<crate.Setup, "rules"> & Pick<ParseOptions, "rules">;

export interface Opening extends ParseOptions, Setup {
  text: string;
  /** The board that `text` has run from, as `json`. Reset returns to it. */
  origin?: string;
  /** The options with which the present board was read from `text`. Its edits since are kept. */
  editedSince?: ParseOptions;
}

export type Creation =
  | ({ type: "open" } & Opening)
  | ({ type: "cave" | "maze"; fill: FillOptions | null } & crate.Size & CaveOptions);

/** Floats a text's board with its middle on `at`, to be placed. */
export interface Floating extends ParseOptions {
  type: "float";
  text: string;
  at: crate.Point;
}

export type Command = Creation | Floating | crate.Command;

/** What the page must know of a command before the engine has answered it. */
type Trait =
  /** It makes a board from nothing but what it says. */
  | "creates"
  /** It puts another board in this one's place. */
  | "replaces"
  /** It brings back the board of an earlier or later step. */
  | "recalls"
  /** It changes only what is said about the board, or shown of it, so the timeline goes on. */
  | "describes"
  /** It comes from a pointer or only handles the selection, and so often changes no cell. */
  | "handles"
  /** It does the same to a saved copy of the board, which has no selection and no history. */
  | "replays";

/** Its keys come from the crate, so a new command does not compile until it has its row. */
const TRAITS: Record<Command["type"], Trait[]> = {
  open: ["creates", "replaces"],
  cave: ["creates", "replaces"],
  maze: ["creates", "replaces"],
  clear: ["replaces"],
  undo: ["recalls"],
  redo: ["recalls"],

  press: ["handles", "replays"],
  drag: ["handles", "replays"],
  release: ["handles", "replays"],
  cancel: ["handles", "replays"],

  grab: ["handles"],
  select: ["handles"],
  selectAll: ["handles"],
  deselect: ["handles"],
  turn: ["handles"],
  nudge: ["handles"],
  advance: ["handles"],
  float: ["handles"],
  aim: ["handles"],
  place: [],
  grow: [],
  clearInside: [],
  clearOutside: [],

  set: ["replays"],
  randomize: ["replays"],
  bound: ["replays"],
  confine: ["replays"],
  unbound: ["replays"],
  rule: ["replays"],
  liveToWalls: ["replays"],
  keepLargestRegion: ["replays"],
  connectRegions: ["replays"],

  rename: ["describes", "replays"],
  annotate: ["describes", "replays"],
  fill: ["describes", "replays"],
};

const having =
  (trait: Trait) =>
  ({ type }: Command): boolean =>
    TRAITS[type].includes(trait);

export const creates = having("creates");
export const replaces = having("replaces");
export const recalls = having("recalls");
export const handles = having("handles");
export const replays = having("replays");

/** Whether a new timeline starts from the command's result, if it changes anything. */
export const restarts = (command: Command): boolean => !having("describes")(command);

/** What is said about a board. It can be long, so it is sent only when it may have changed. */
export interface Words {
  comments: string[];
  warnings: string[];
  /** By state; "" where the rule has no name for one. */
  stateNames: string[];
  annotations: crate.Annotations;
}

export interface Status extends crate.Progress, crate.Settings, Words {}

/** What a command or a slice of running did, and the part of the status that may be new. */
export interface Result extends crate.Outcome {
  status: Partial<Status>;
}

/** A board as it is stored: enough to carry on after a reload or a crash. */
export type Snapshot = Pick<Opening, "text" | "origin">;
