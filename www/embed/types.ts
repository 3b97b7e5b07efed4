// The elements as pages see them. These are the declarations of `lifegate/embed`.
import type { FillOptions } from "../lib/fill.js";
import type { Format } from "../lib/options.js";

export type Theme = "light" | "dark" | "auto";

/** `<lifegate-board>`. It fires `change` when the board does, and `error` as an `ErrorEvent`. */
export interface LifegateBoardElement extends HTMLElement {
  src?: string;
  pattern?: string;
  as?: string;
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
  fill: boolean;
  autoplay: boolean;
  readonly: boolean;

  /** Resolves once the pattern that the element now names is open, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  readonly generation: number;
  readonly population: number;
  /** Pauses, and advances `n` generations. `pause()` cuts a long run short. */
  tick(n?: number | bigint): Promise<void>;
  /** Shows the distance field, and returns a copy of it in row order. */
  fill_gates(options?: FillOptions): Promise<Int32Array | Float64Array>;
  /** Opens another pattern, with the same attributes. If that fails, the board stays as it was. */
  load(text: string): Promise<void>;
  save(format: Format): Promise<string>;
  play(): void;
  pause(): void;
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
    "lifegate-lesson": LifegateLessonElement;
  }
}
