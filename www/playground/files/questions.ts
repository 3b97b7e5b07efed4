// What the page asks, or offers, about a text that can be read in several ways.
import type { Failure } from "../../worker/host.js";
import type { ParseOptions, Reading } from "../../lib/options.js";
import type { App, Offer } from "../app.js";
import { READING_WORDS, keepSource, type Source } from "./source.js";

/** More levels or layers than this are chosen in the Files panel, and not in the notice. */
const MOST_OFFERS = 4;

type Surveyed = Omit<Source, "opened" | "serial">;

const again = (source: Surveyed, label: string, changes: ParseOptions): Offer => ({
  label,
  take: () => source.reopen({ ...source.options, legend: undefined, ...changes }),
});

const toForm = (app: App, label: string): Offer => ({
  label,
  take: () => app.update({ panel: "files" }),
});

/** The conventions that a matrix fits, but for this one. Of 0 and 1 alone, cells are Life again. */
function otherReadings(source: Surveyed, taken?: Reading): Offer[] {
  const { meanings } = source.survey;
  const differs = (as: Reading): boolean =>
    as !== taken && !(as === "cells" && meanings.includes("life"));
  return meanings.filter(differs).map((as) => ({
    ...again(source, `Read as ${READING_WORDS[as].name}`, { as }),
    about: READING_WORDS[as].means,
  }));
}

/** Asks what it takes to open a text. If no choice would help, the error is thrown again. */
export function ask(app: App, source: Surveyed, error: unknown): void {
  const { levels, layers } = source.survey;
  const question = (text: string, names: string[], key: "level" | "walls"): void => {
    keepSource(app, { ...source, opened: false });
    if (names.length > MOST_OFFERS) return app.update({ panel: "files", notice: { text } });
    const offers = names.map((name) => again(source, name || "(no name)", { [key]: name }));
    app.tell(text, ...offers, ...(key === "walls" ? [toForm(app, "Several…")] : []));
  };
  if (levels.length > 1 && source.options.level === undefined) {
    question("Which level of this project should open?", levels, "level");
  } else if ((error as Partial<Failure>).layers) {
    question("Which layer of this map holds the walls?", [...new Set(layers)], "walls");
  } else if (source.survey.source === "level") {
    throw error;
  } else {
    keepSource(app, { ...source, opened: false });
    app.fail(error, ...otherReadings(source), toForm(app, "Say what each value is…"));
  }
}

/** Says how a text was read, where it could as well be read in another way. */
export function offerOthers(app: App, source: Surveyed, warnings: string[]): void {
  keepSource(app, { ...source, opened: true });
  const { survey, options } = source;
  const say = (how: string, ...offers: Offer[]): void => {
    const text = warnings.length > 0 ? warnings.join(" ") : how;
    if (text) app.tell(text, ...offers, toForm(app, "Say what each value is…"));
  };
  if (options.legend || survey.source === "characters") {
    say("");
  } else if (survey.source === "matrix") {
    const [taken] = survey.meanings;
    const { name, means } = READING_WORDS[taken];
    say(`Opened as ${name}: ${means}.`, ...otherReadings(source, taken));
  } else if (survey.walls.length > 0) {
    say(
      `Opened with all that is in ${survey.walls.map((name) => `“${name}”`).join(", ")} as walls.`,
    );
  }
}
