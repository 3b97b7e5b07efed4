// The elements as pages see them. These are the declarations of `lifegate/embed`.
import type { FillOptions } from "../lib/fill.js";
import type { Note } from "../lib/notes.js";
import type { Cell, Format, ParseOptions, Rect, SaveOptions } from "../lib/options.js";

export type * from "../checker/types.js";

export type Theme = "light" | "dark" | "auto";

/** A cell and what it holds. */
export interface CellDetail {
  x: number;
  y: number;
  cell: Cell;
}

export interface LifegateBoardEventMap extends HTMLElementEventMap {
  /** The pointer or the keyboard's cursor has come to a cell. */
  cellhover: CustomEvent<CellDetail>;
  /** It has left the board, from this cell. */
  cellleave: CustomEvent<CellDetail>;
  cellclick: CustomEvent<CellDetail>;
  /** An exercise has been checked. */
  answer: CustomEvent<{ right: boolean }>;
  /** The board has moved on from its last cue. */
  cueend: Event;
}

/** What a board should show for a sentence. Whatever is left out stays as it is. */
export interface Cue {
  generation?: number | bigint;
  /** Put on the page's pattern before it runs, until the next cue. */
  cells?: CellDetail[];
  /** Shown until the board changes, and no part of it. */
  notes?: Note[];
  /** A room whose way to its gate is shown. */
  route?: { x: number; y: number };
  view?: Rect;
  wavefront?: number;
  /** As the attribute. */
  show?: string;
  /** Of the tour, from 1. */
  stop?: number;
  /** Plays on from there. */
  play?: boolean;
}

/** `<lifegate-board>`. It fires `change` when the board does, and `error` as an `ErrorEvent`. */
export interface LifegateBoardElement extends HTMLElement {
  src?: string;
  pattern?: string;
  as?: string;
  partial: boolean;
  /** More options for reading the pattern: an object, or its JSON. */
  options?: string | ParseOptions;
  rule?: string;
  edges?: string;
  moves?: string;
  size?: string;
  speed?: string | number;
  loop?: string | number;
  controls?: string;
  theme?: Theme;
  label?: string;
  playground?: string;
  view?: string;
  wavefront?: string | number;
  show?: string;
  palette?: string;
  grid?: string | boolean;
  history?: string | boolean;
  exercise?: string;
  fill: boolean;
  autoplay: boolean;
  readonly: boolean;
  inline: boolean;

  /** Resolves once the pattern that the element now names is open, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  /** Setting it goes there, as the attribute does. */
  generation: number;
  readonly population: number;
  /** A copy of the pattern's notes and the children's. */
  readonly notes: Note[];
  /** What was ignored as the pattern was read. */
  readonly warnings: string[];
  /** Pauses, and advances `n` generations. `pause()` cuts a long run short. */
  tick(n?: number | bigint): Promise<void>;
  /** Pauses, and goes to a generation, forwards or back as far as the last edit. */
  seek(generation: number | bigint): Promise<void>;
  get(x: number, y: number): Promise<Cell>;
  set(x: number, y: number, cell: Cell): Promise<void>;
  /** Eases the camera to these cells, and resolves when it is there. */
  flyTo(view: Rect): Promise<void>;
  /** Where a cell is in the window, as `getBoundingClientRect` would say. */
  place(x: number, y: number): DOMRect;
  /** Does what a `<lifegate-link>` does. */
  cue(cue: Cue): Promise<void>;
  /** Shows notes that are no part of the board, until it is called again. */
  preview(notes: Note[]): void;
  /** Checks the exercise as its button does, and says whether it is right. */
  check(): Promise<boolean>;
  /** Shows the distance field, and returns a copy of it in row order. */
  fill_gates(options?: FillOptions): Promise<Int32Array | Float64Array>;
  /** Opens another pattern, with the same attributes. If that fails, the board stays as it was. */
  load(text: string, options?: ParseOptions): Promise<void>;
  save(format: Format, options?: SaveOptions): Promise<string>;
  play(): void;
  pause(): void;

  addEventListener<Type extends keyof LifegateBoardEventMap>(
    type: Type,
    listener: (this: LifegateBoardElement, event: LifegateBoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof LifegateBoardEventMap>(
    type: Type,
    listener: (this: LifegateBoardElement, event: LifegateBoardEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement["removeEventListener"]>): void;
}

/** `<lifegate-link>`. */
export interface LifegateLinkElement extends HTMLElement {
  /** The id of a board or a lesson. */
  for?: string;
  generation?: string | number;
  mark?: string;
  route?: string;
  live?: string;
  wall?: string;
  gate?: string;
  empty?: string;
  play: boolean;
  view?: string;
  wavefront?: string | number;
  show?: string;
  stop?: string | number;
  /** For a lesson. */
  step?: string | number;
}

/** `<lifegate-lesson>`. */
export interface LifegateLessonElement extends HTMLElement {
  name: string;
  /** `python`, `cpp`, `java` or `javascript`. */
  language?: string;
  /** The part to open at, in a lesson that has two. */
  algorithm?: string;
  /** The step to open at: a number, or `last`. */
  step?: string | number;
  theme?: Theme;
  seek(step: string | number): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-board": LifegateBoardElement;
    "lifegate-link": LifegateLinkElement;
    "lifegate-lesson": LifegateLessonElement;
  }
}
