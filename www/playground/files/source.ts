// The matrix, map or level that was last opened, kept so that it can be read in another way.
import type { Survey } from "../../worker/survey.js";
import type { ParseOptions, Reading } from "../../lib/options.js";
import type { App } from "../app.js";

export type { Survey };

export interface Source {
  text: string;
  options: ParseOptions;
  survey: Survey;
  /** Opens it with other options. */
  reopen(options: ParseOptions): Promise<boolean>;
  /** Whether it became the board with this serial, or still waits over it for a choice. */
  opened: boolean;
  serial: number;
}

export const READING_WORDS: Record<Reading, { name: string; means: string }> = {
  life: { name: "Life", means: "each 1 is a live cell" },
  rooms: { name: "rooms", means: "each 0 is a gate" },
  walls: { name: "walls", means: "0 is floor, and all else wall" },
  costs: { name: "costs", means: "a number is a weight, and 0 or infinity a wall" },
  cells: { name: "cells", means: "1 is live, -1 a wall and -2 a gate" },
};

const sources = new WeakMap<App, Source>();

export function keepSource(app: App, source: Omit<Source, "serial">): void {
  sources.set(app, { ...source, serial: app.board.status.serial });
  app.update({});
}

/** Null once another board has been opened. */
export function sourceOf(app: App): Source | null {
  const source = sources.get(app);
  return source?.serial === app.board.status.serial ? source : null;
}
