// Opens a text as the board.
import type { LifegateError } from "../../lib/errors.js";
import { decodeLink, isAddress, type LinkView } from "../../lib/link.js";
import type { ParseOptions } from "../../lib/options.js";
import type { App } from "../app.js";
import { newId } from "../storage/store.js";
import { offerOthers, questionAbout } from "./questions.js";
import { holdsRuleFile, takeRuleFile } from "./rule-files.js";
import type { Source } from "./source.js";

/** Larger texts are not read a second time to see how else they could be read. */
const SURVEY_LIMIT = 2 ** 23;

/** What comes with a text, besides the options for reading it. */
export interface Extras {
  /** From a link. */
  view?: LinkView;
  /** Those of its tilesets. */
  pictures?: File[];
  /** What the board on show was read from, if this is the same text read in another way. */
  earlier?: Source;
}

const sameLayers = (one: ParseOptions, other: ParseOptions): boolean =>
  String([one.walls ?? []].flat()) === String([other.walls ?? []].flat());

/** Reading a level again keeps what has been drawn on it. Only the same layers keep their field. */
function carriedOver(options: ParseOptions, earlier?: Source): object {
  if (!earlier?.opened || earlier.options.level !== options.level) return {};
  const isSame = !options.walls || sameLayers(options, { walls: earlier.survey.walls });
  return { editedSince: earlier.options, fill: isSame ? undefined : {} };
}

/** Opens a text, and says what was doubtful about it. What only the visitor can settle is asked. */
export async function openText(
  app: App,
  text: string,
  options: ParseOptions = {},
  extras: Extras = {},
): Promise<void> {
  const { board, rules, sources } = app;
  const { view, earlier, pictures = earlier?.pictures ?? [] } = extras;
  if (isAddress(text)) {
    const link = await decodeLink(text);
    if (!link) throw new Error("This address holds no board. Download its file, and open that.");
    return openText(app, link.text, options, { view: link.view ?? {} });
  }
  if (!view && (await isRuleFileAlone(app, text))) return takeRuleFile(app, text);
  app.requireNoPiece();

  const ours = /^\s*\{\s*"lifegate"/.test(text);
  const look = async (): Promise<Source | undefined> => {
    const survey = await board
      .ask("survey", text, { ...options, legend: undefined })
      .catch(() => {});
    const id = earlier?.id ?? newId();
    return survey ? { id, text, options, pictures, survey, opened: false } : undefined;
  };
  const reopen = (others: ParseOptions, more: Extras = {}): Promise<void> =>
    openText(app, text, others, { view, pictures, earlier: sources.of(text), ...more });
  const isSurveyed = !ours && text.length < SURVEY_LIMIT;
  const source = isSurveyed ? await look() : undefined;
  const sizeBefore = JSON.stringify(board.status.size);
  const kept = carriedOver(options, earlier);
  try {
    await app.open({ text, ...options, fillIfGates: !ours, fillIfWalls: !ours, ...kept }, view);
  } catch (error) {
    const found = source ?? (ours || isSurveyed ? undefined : await look());
    throw questionAbout(app, error as LifegateError, { options, pictures, reopen }, found);
  }

  const { warnings, size } = board.status;
  if (source) sources.keep({ ...source, opened: true });
  if (!view) sources.store();
  if ("editedSince" in kept && JSON.stringify(size) !== sizeBefore)
    app.tell("It has another size, so it has opened without your edits. Undo brings them back.");
  else if (source) offerOthers(app, source, reopen);
  else if (warnings.length > 0) app.tell(warnings.join(" "));
  // A rule that came in a link is for that link's board alone.
  const isGiven = options.rules !== undefined || (!view && holdsRuleFile(text));
  const file = isGiven && (await board.ask("ruleFile"));
  if (file) await rules.keepIfNew(board.status.rule, file);
}

async function isRuleFileAlone({ board }: App, text: string): Promise<boolean> {
  if (!holdsRuleFile(text)) return false;
  // Whatever is wrong with it is said when it fails to open.
  const glance = await board.ask("glance", text).catch(() => null);
  return glance !== null && glance.blank && !glance.size;
}
