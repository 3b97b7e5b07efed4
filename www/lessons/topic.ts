import type { TemplateResult } from "lit";
import type { Matrix, Point, Reading } from "./matrix.js";
import type { LessonState, Step } from "./trace.js";

/** What one lesson teaches. The element supplies the controls around it. */
export interface Topic {
  reading: Reading;
  /** The board to start from, unless the page gives one. */
  board: Matrix;
  parts: LessonPart[];
}

/** One algorithm, to be stepped through. */
export interface LessonPart {
  /** Needed only where a lesson has several parts. */
  title?: string;
  /** Names both the engine's trace and the listings. */
  algorithm: string;
  explanation: TemplateResult;
  /** The caption of the board to draw on, where that is not "Now". */
  input?: string;
  /** Something for the reader to try next. */
  challenge: string;
  /** Milliseconds a step, while playing. */
  pace: number;
  /** What has just happened, in a sentence or two. */
  say(state: LessonState): string;
  /** The boards and whatever else there is to see. */
  show(state: LessonState): TemplateResult;
  /** The step to go to when the reader points at a cell. */
  stepAt?(at: Point, steps: Step[]): number;
}
