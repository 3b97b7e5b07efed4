// What the page asks, or offers, about a text that can be read in several ways.
import type { LifegateError } from "../../lib/errors.js";
import type { ParseOptions, Reading } from "../../lib/options.js";
import type { App } from "../app.js";
import { Question, offersOf, reasonOf, type Offer } from "../question.js";
import { chooseFiles, sortFiles, supplying } from "./file-kinds.js";
import type { Extras } from "./opening.js";
import { READING_WORDS, type Source } from "./source.js";

/** More levels or layers than this are chosen in the Files panel, and not in the notice. */
const MOST_OFFERS = 4;

type Reopen = (options: ParseOptions, extras?: Extras) => Promise<void>;

/** A try at opening a text, and the way to another. */
interface Attempt {
  options: ParseOptions;
  pictures: File[];
  reopen: Reopen;
}

function merged(options: ParseOptions, more: ParseOptions): ParseOptions {
  const files = options.files && more.files && { files: { ...options.files, ...more.files } };
  return { ...options, ...more, ...files };
}

const toForm = (app: App, label = "Say what each value is…"): Offer => ({
  label,
  take: () => app.update({ panel: "files" }),
});

/** The conventions that a matrix fits, but for this one. Of 0 and 1 alone, cells are Life again. */
function otherReadings({ survey, options }: Source, reopen: Reopen, taken?: Reading): Offer[] {
  const { meanings } = survey;
  const differs = (as: Reading): boolean =>
    as !== taken && !(as === "cells" && meanings.includes("life"));
  return meanings.filter(differs).map((as) => ({
    label: `Read as ${READING_WORDS[as].name}`,
    about: READING_WORDS[as].means,
    take: () => reopen({ ...options, legend: undefined, as }),
  }));
}

/** Whatever is given goes to the text that asked for it, and never to the board on show. */
function askForFile(app: App, error: LifegateError, attempt: Attempt, offers: Offer[]): Question {
  const { options, pictures, reopen } = attempt;
  const { missingRule, missingFile } = error;
  async function takeFiles(files: File[]): Promise<void> {
    const sorted = await sortFiles(files);
    const texts = [...sorted.boards, ...sorted.rules, ...sorted.parts];
    const supplied = await (missingRule ? supplying(texts, []) : supplying([], texts));
    await reopen(merged(options, supplied), { pictures: [...pictures, ...sorted.pictures] });
  }
  const choose = (): void => chooseFiles((files) => app.attempt(() => takeFiles(files)));
  const wrong = missingRule && options.rules ? "That file does not hold the rule. " : "";
  const text = missingRule
    ? `${wrong}This pattern needs the rule ${missingRule}. Drop, paste or choose its file, ${missingFile}.`
    : `This map needs ${missingFile}. Drop or choose that file.`;
  const label = missingRule ? "Choose the rule's file…" : "Choose the file…";
  return new Question(text, [{ label, take: choose }, ...offers], { takeFiles });
}

/** The question that would open a text, or else its error as it is. */
export function questionAbout(
  app: App,
  error: LifegateError,
  attempt: Attempt,
  source?: Source,
): Error {
  const { options, reopen } = attempt;
  const choices = offersOf(error, (chosen) => reopen(merged(options, chosen)));
  if (error.missingFile) return askForFile(app, error, attempt, choices);
  const plain = choices.length > 0 ? new Question(reasonOf(error), choices) : error;
  if (!source || options.legend) return plain;

  const inForm = (text: string): Question => {
    app.update({ panel: "files" });
    return new Question(text, []);
  };
  const among = (text: string, names: string[], key: "level" | "walls"): Question => {
    if (names.length > MOST_OFFERS) return inForm(text);
    const offers = names.map((name) => ({
      label: name || "(no name)",
      take: () => reopen({ ...options, [key]: name }),
    }));
    return new Question(text, key === "walls" ? [...offers, toForm(app, "Several…")] : offers);
  };
  const { levels, layers, source: kind } = source.survey;
  const needsLevel = levels.length > 1 && options.level === undefined;
  if (kind === "level" && !needsLevel && error.code !== "ambiguous") return plain;
  app.sources.keep(source);
  if (needsLevel) return among("Which level of this project should open?", levels, "level");
  if (error.layers)
    return among("Which layer of this map holds the walls?", [...new Set(layers)], "walls");
  if (kind === "level") return inForm("Which tiles of this map are solid? Click them in Files.");
  const offers = choices.length > 0 ? choices : otherReadings(source, reopen);
  return new Question(reasonOf(error), [...offers, toForm(app)], { isError: choices.length === 0 });
}

/** Says how a text was read, where it could as well be read in another way. */
export function offerOthers(app: App, source: Source, reopen: Reopen): void {
  const { survey, options } = source;
  const { warnings } = app.board.status;
  const say = (how: string, ...offers: Offer[]): void => {
    const text = warnings.length > 0 ? warnings.join(" ") : how;
    if (text) app.tell(text, ...offers, toForm(app));
  };
  const [taken] = survey.meanings;
  if (options.legend) {
    say("");
  } else if (taken) {
    const { name, means } = READING_WORDS[taken];
    say(`Opened as ${name}: ${means}.`, ...otherReadings(source, reopen, taken));
  } else {
    const layers = survey.walls.map((name) => `“${name}”`).join(", ");
    say(layers && `Opened with the walls of ${layers}.`);
  }
}
