// The ways a board gets onto the page: start-up, links, files, pasted text and saved boards.
import { readText } from "../../lib/bytes.js";
import { decodeLink, isAddress } from "../../lib/link.js";
import type { ParseOptions } from "../../lib/options.js";
import type { App } from "../app.js";
import { greet } from "../welcome.js";
import { ask, offerOthers } from "./questions.js";
import { askForRule, holdsRuleFile, takeRuleFile } from "./rule-files.js";
import type { Survey } from "./source.js";
import { loadBoard, type About } from "../storage/store.js";

/** Larger texts are not read a second time to see how else they could be read. */
const SURVEY_LIMIT = 2 ** 23;

/** Opens the link in the address, or else the visitor's last board, or else the opening scene. */
export async function start(app: App): Promise<void> {
  let failure: unknown;
  const succeeds = (opening: Promise<boolean>): Promise<boolean> =>
    opening.catch((error: unknown) => {
      failure ??= error;
      return false;
    });
  const reopen = async (about?: About): Promise<boolean> =>
    about !== undefined && openSaved(app, about);

  const latest = app.autosave.latest();
  const linked = await succeeds(openLink(app));
  // What the link has to say or ask outlasts the opening of another board.
  const { notice } = app;
  if (!linked && !(await succeeds(reopen(await latest)))) await greet(app);
  app.update({ notice });
  if (failure) {
    app.fail(failure);
    dropFragmentAtNextChange(app, location.hash);
  }
  addEventListener("hashchange", () =>
    // With no fragment left, the browser's Back button has led away from a link.
    app.attempt(async () => (location.hash ? openLink(app) : reopen(await app.autosave.latest()))),
  );
}

async function openLink(app: App): Promise<boolean> {
  const { hash } = location;
  const link = await decodeLink(hash);
  if (!link) return false;
  if (!(await openText(app, link.text, {}, link.view))) return false;
  app.autosave.visit(null);
  dropFragmentAtNextChange(app, hash);
  return true;
}

/** From the first change on, a reload should bring back the visitor's work and not the link. */
function dropFragmentAtNextChange(app: App, hash: string): void {
  const once = new AbortController();
  const drop = (): void => {
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    once.abort();
  };
  app.board.on("change", drop, once.signal);
}

export async function openSaved(app: App, about: About): Promise<boolean> {
  const snapshot = await loadBoard(about.id);
  if (!snapshot) return false;
  await app.open(snapshot, about.view);
  app.update({ introducing: false });
  app.autosave.visit(about);
  return true;
}

/** Opens a text as the board, and says what was doubtful about it. False if it has to ask first. */
export async function openText(
  app: App,
  text: string,
  options: ParseOptions = {},
  view?: About["view"],
): Promise<boolean> {
  if (isAddress(text)) {
    const link = await decodeLink(text);
    if (!link) throw new Error("This address holds no board. Download its file, and open that.");
    return openText(app, link.text, options, link.view);
  }
  const ours = /^\s*\{\s*"lifegate"/.test(text);
  // A link's rule is for its own board, and must not replace one of the visitor's.
  if (!view && holdsRuleFile(text)) {
    const { blank, size, rule, ruleFile } = await app.board.ask("glance", text);
    if (blank && !size) return takeRuleFile(app, rule, text).then(() => true);
    if (ruleFile) await app.rules.keep(rule, ruleFile);
  }
  const reopen = (others: ParseOptions): Promise<boolean> => openText(app, text, others);
  const look = (): Promise<Survey | undefined> =>
    app.board.ask("survey", text, { ...options, legend: undefined }).catch(() => undefined);
  try {
    await app.open({ text, ...options, fillIfGates: !ours }, view);
  } catch (error) {
    if (
      askForRule(
        app,
        error,
        () => chooseAndOpen(app),
        () => openText(app, text, options, view),
      )
    )
      return false;
    const survey = ours || options.legend ? undefined : await look();
    if (!survey) throw error;
    ask(app, { text, options, survey, reopen }, error);
    return false;
  }
  const { warnings, serial } = app.board.status;
  if (warnings.length > 0) app.tell(warnings.join(" "));
  if (!ours && text.length < SURVEY_LIMIT) {
    const { notice } = app;
    const survey = await look();
    const isUnchanged = app.board.status.serial === serial && app.notice === notice;
    if (survey && isUnchanged) offerOthers(app, { text, options, survey, reopen }, warnings);
  }
  return true;
}

export async function openFile(app: App, file: File): Promise<void> {
  const name = file.name.replace(/(?<=.)(\.\w+)?(\.gz)?$/i, "");
  try {
    if (/^image\/(png|gif|jpeg|webp|bmp|avif)$/.test(file.type)) {
      await (await import("./image.js")).openImage(app, file, name);
    } else {
      await openText(app, await readText(file), { name });
    }
  } catch (error) {
    throw new Error(`Could not open ${file.name}. ${(error as Error).message}`, { cause: error });
  }
}

/** Rule files go first, since a pattern may name one. Of the others, only one can be the board. */
export async function openFiles(app: App, files: File[]): Promise<void> {
  const rules = files.filter(({ name }) => /\.rule$/i.test(name));
  const [first, ...others] = files.filter((file) => !rules.includes(file));
  if (first) await storeRules(app, rules);
  for (const file of first ? [first] : rules) await openFile(app, file);
  if (others.length > 0)
    app.tell(
      `Only ${first.name} was opened, of ${others.length + 1} files. ${app.notice?.text ?? ""}`.trim(),
      ...(app.notice?.offers ?? []),
    );
}

async function storeRules(app: App, ruleFiles: File[]): Promise<void> {
  for (const file of ruleFiles) {
    const text = await readText(file);
    await app.rules.keep(await app.board.ask("spell", text), text);
  }
}

export const chooseAndOpen = (app: App): void =>
  chooseFile((file) => app.attempt(() => openFile(app, file)));

export function chooseFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}
