// The ways a board gets onto the page: start-up, links, files, pasted text and saved boards.
import type { Failure } from "../engine/host.js";
import { readText } from "../lib/bytes.js";
import { decodeLink } from "../lib/link.js";
import type { ParseOptions } from "../lib/options.js";
import type { App, Offer } from "./app.js";
import { OPENING } from "./gallery/opening.js";
import { loadBoard, type About } from "./store.js";

/** Larger texts are not read a second time to see whether they could be rooms. */
const AMBIGUITY_LIMIT = 2 ** 23;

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
  if (!linked && !(await succeeds(reopen(await latest)))) {
    await app.open({ text: OPENING });
    app.autosave.visit(null);
  }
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
  const again = (label: string, changes: ParseOptions): Offer => ({
    label,
    take: () => openText(app, text, { ...options, ...changes }),
  });
  const ours = /^\s*\{\s*"lifegate"/.test(text);
  try {
    await app.open({ text, ...options, fillIfGates: !ours }, view);
  } catch (error) {
    const { layers } = error as Partial<Failure>;
    if (!layers) throw error;
    const offers = layers.map((walls) => again(walls, { walls }));
    app.update({ notice: { text: "Which layer of this map holds the walls?", offers } });
    return false;
  }
  const { warnings } = app.board.status;
  if (warnings.length > 0) {
    app.tell(warnings.join(" "));
  } else if (options.as === "rooms") {
    app.tell("Opened as rooms: each 0 is a gate.", again("Read as Life", { as: "life" }));
  } else if (!ours && text.length < AMBIGUITY_LIMIT) {
    const offer = (): void =>
      app.tell("Opened as Life: each 1 is a live cell.", again("Read as rooms", { as: "rooms" }));
    app.board.ask("couldBeRooms", text).then(
      (could) => could && offer(),
      () => {},
    );
  }
  return true;
}

export async function openFile(app: App, file: File): Promise<void> {
  try {
    await openText(app, await readText(file));
  } catch (error) {
    throw new Error(`Could not open ${file.name}. ${(error as Error).message}`, { cause: error });
  }
}

export function chooseFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}
export { stamp } from "./paste.js";
