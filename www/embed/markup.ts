import type { PatternSource } from "./opening.js";
import { OwnText } from "./own-text.js";
import type { BoardProperties } from "./properties.js";
import { DISPLAY_SETTINGS, type DisplaySetting } from "./settings.js";

/** The author's answer to an exercise. */
export const answerOf = (board: Element): string =>
  board.querySelector(':scope > [slot="answer"]')?.textContent ?? "";

/** The parts of the markup that are not as they last were. */
export interface Changes {
  source: boolean;
  /** Of what shapes the board as it opens. */
  setup: boolean;
  /** Of the part of that which says how to read the text. */
  reading: boolean;
  children: boolean;
  settings: DisplaySetting[];
}

/**
 * What a page says that its board should be, by attributes and content. It is consulted for every
 * frame of a run, so the content, which may be long, is read only when it has been touched.
 */
export class Markup {
  readonly #host: BoardProperties;
  readonly #ownText: OwnText;
  readonly #seen = new Map<string, unknown[]>();

  constructor(host: BoardProperties) {
    this.#host = host;
    this.#ownText = new OwnText(host);
  }

  get source(): PatternSource {
    const { src, pattern } = this.#host;
    const text = src ? "" : this.#ownText.value;
    // Beside another source, a number in `pattern` is the reading option of that name.
    const picks = /^\s*\d+\s*$/.test(String(pattern)) && Boolean(src || text.trim());
    const options = picks ? { pattern: Number(pattern) } : undefined;
    return src ? { src, options } : { text: picks ? text : pattern || text, options };
  }

  #sourceDiffers(): boolean {
    const { options, ...place } = this.source;
    return this.#differs("source", [...Object.entries(place)[0], options?.pattern]);
  }

  /** The notes and stops, as HTML. */
  get children(): string[] {
    const children = this.#host.querySelectorAll("lifegate-note, lifegate-stop");
    return [...children].map((child) => child.outerHTML);
  }

  /** What has changed since the last call. */
  takeChanges(): Changes {
    const host = this.#host;
    const { src, pattern, rule, edges, moves, size, fill, exercise } = host;
    // An exercise is set once, from these.
    const asking = exercise
      ? [exercise, host.view, host.wavefront, host.givenGeneration, answerOf(host)]
      : [];
    const touched = this.#differs("content", [src, pattern, this.#ownText.revision]);
    const reading = this.#differs("reading", [host.as, host.partial, host.options]);
    return {
      reading,
      source: touched && this.#sourceDiffers(),
      setup: this.#differs("setup", [rule, edges, moves, size, fill, ...asking]) || reading,
      children: touched && this.#differs("children", this.children),
      settings: DISPLAY_SETTINGS.filter((setting) => this.#differs(setting, [host[setting]])),
    };
  }

  /** Makes a setting count as changed, even if it is as it was. */
  repeat(setting: DisplaySetting): void {
    this.#seen.delete(setting);
  }

  #differs(part: string, values: unknown[]): boolean {
    const before = this.#seen.get(part);
    // An attribute that is removed leaves null, where one that was never there is undefined.
    const now = values.map((value) => value ?? null);
    this.#seen.set(part, now);
    return before?.length !== now.length || now.some((value, i) => !Object.is(value, before[i]));
  }
}
