// The long questions that the playground asks about a board. Each is answered in slices.
import { RawTrail, symmetric_soup } from "../../crate/pkg/lifegate.js";
import type { RawBoard, RawEditor, SoupSymmetry } from "../../crate/pkg/lifegate.js";
import { CensusTaking, type Census } from "../lib/census.js";
import { Identification, type Identity } from "../lib/identify.js";
import { parseRaw } from "../lib/reading.js";
import { resumeForOneSlice, type Sliced } from "../lib/slices.js";
import type { Point } from "./commands.js";
import { using } from "./using.js";

/** A floating piece is followed for this many generations, and its outcome sought for this many. */
export const TRAIL_GENERATIONS = 400;
export const OUTCOME_GENERATIONS = 6000;

/** The whole board, the selection's live cells alone on the plane, or the object at a cell. */
export type Subject = "board" | "selection" | Point;

export interface Identified extends Identity {
  /** The `x, y` pairs of an oscillator's changing cells, and of its constant ones. */
  rotor: Float64Array;
  stator: Float64Array;
}

/** The `x, y` pairs of the cells that a floating piece would bring to life, and of those that stay. */
export interface Trail {
  passing: Float64Array;
  lasting: Float64Array;
  /** So many `generations` on, so many cells have `changed`. */
  generations: number;
  changed: number;
  /** The objects that those belong to, without the piece and with it, as `json`. */
  without: string;
  placed: string;
}

export interface Questions {
  identify: { of: Subject; answer: Identified };
  census: { of: Subject; answer: Census };
  trail: { of: "placed"; answer: Trail };
  /** A census within `OUTCOME_GENERATIONS`, of the board, the floating piece, both, or a text. */
  outcome: { of: "board" | "piece" | "placed" | { text: string }; answer: Census };
}

export type Question = keyof Questions;
export type Answer = Questions[Question]["answer"];

export interface SoupRecipe {
  side: number;
  symmetry: SoupSymmetry;
  density: number;
  seed: number;
}

function identification(board: RawBoard): Sliced<Identified> {
  const search = new Identification(board);
  return {
    resume(budget) {
      const identity = search.resume(budget);
      return identity && { ...identity, ...search.parts() };
    },
    free: () => search.free(),
  };
}

function trail(without: RawBoard, placed: RawBoard): Sliced<Trail> {
  const raw = new RawTrail(without, placed, TRAIL_GENERATIONS);
  const part = (withPiece: boolean): string =>
    using(raw.changed_part(withPiece), (board) => board.save("json"));
  const answer = (): Trail => ({
    passing: raw.cells(false),
    lasting: raw.cells(true),
    generations: TRAIL_GENERATIONS,
    changed: raw.count_changed(),
    without: part(false),
    placed: part(true),
  });
  return { resume: (budget) => (raw.resume(budget) ? answer() : null), free: () => raw.free() };
}

/** The questions under way about one board, each by a number of the page's choosing. */
export class Studies {
  readonly #board: RawBoard;
  readonly #editor: RawEditor;
  readonly #open = new Map<number, Sliced<Answer>>();

  constructor(board: RawBoard, editor: RawEditor) {
    this.#board = board;
    this.#editor = editor;
  }

  #copy(of: Questions[Question]["of"]): RawBoard {
    const board = this.#board;
    if (of === "board") return board.duplicate();
    if (of === "selection") return this.#editor.copy(board, true) ?? refuse("Nothing is selected.");
    if (typeof of === "object" && "text" in of) return parseRaw(of.text);
    if (typeof of === "object") return board.object_at(of) ?? refuse("No live cell is there.");
    return this.#editor.if_placed(board, of === "piece") ?? refuse("No piece is floating.");
  }

  start(id: number, question: Question, of: Questions[Question]["of"]): void {
    const begin = {
      identify: identification,
      census: (subject: RawBoard) => new CensusTaking(subject),
      trail: (subject: RawBoard) => trail(this.#board, subject),
      outcome: (subject: RawBoard) => new CensusTaking(subject, OUTCOME_GENERATIONS),
    }[question];
    this.#open.set(id, using<RawBoard, Sliced<Answer>>(this.#copy(of), begin));
  }

  /** One slice; null means not yet. */
  resume(id: number): Answer | null {
    return resumeForOneSlice(this.#open.get(id) ?? refuse("That question has been closed."));
  }

  stop(id: number): void {
    this.#open.get(id)?.free();
    this.#open.delete(id);
  }

  /** A soup on the plane under the board's rule, as RLE. */
  soup({ side, symmetry, density, seed }: SoupRecipe): string {
    const soup = symmetric_soup(side, symmetry, density, seed, this.#board);
    return using(soup, (board) => board.save("rle"));
  }

  free(): void {
    for (const id of [...this.#open.keys()]) this.stop(id);
  }
}

function refuse(message: string): never {
  throw new Error(message);
}
