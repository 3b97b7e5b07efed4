// The board that the page opens on, and links in its address.
import { decodeLink } from "../../lib/link.js";
import type { App } from "../app.js";
import { loadBoard, type SavedBoard } from "../storage/store.js";
import { greet } from "../welcome.js";
import { openText } from "./opening.js";

/** Opens the link in the address, or else the visitor's last board, or else greets a first visit. */
export async function start(app: App): Promise<void> {
  let failure: unknown;
  const succeeds = (opening: Promise<boolean>): Promise<boolean> =>
    opening.catch((error: unknown) => {
      failure ??= error;
      return false;
    });
  const reopen = async (saved?: SavedBoard): Promise<boolean> =>
    saved !== undefined && openSaved(app, saved);

  const latest = app.autosave.latest();
  if (!(await succeeds(openLink(app))) && !(await succeeds(reopen(await latest)))) await greet(app);
  if (failure) {
    // The last edits of a saved board are made again first, since each would end a notice.
    await app.board.ask("status");
    app.fail(failure);
    dropFragmentAtNextEdit(app);
  }
  addEventListener("hashchange", () =>
    // With no fragment left, the browser's Back button has led away from a link.
    app.attempt(async () => (location.hash ? openLink(app) : reopen(await app.autosave.latest()))),
  );
}

async function openLink(app: App): Promise<boolean> {
  const link = await decodeLink(location.hash);
  if (!link) return false;
  await openText(app, link.text, {}, { view: link.view ?? {} });
  app.autosave.visit(null);
  dropFragmentAtNextEdit(app);
  return true;
}

/** From the first change on, a reload should bring back the visitor's work and not the link. */
function dropFragmentAtNextEdit(app: App): void {
  const { hash } = location;
  const once = new AbortController();
  const drop = (): void => {
    if (app.autosave.ignoresRunning) return;
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    once.abort();
  };
  app.board.on("change", drop, once.signal);
}

export async function openSaved(app: App, saved: SavedBoard): Promise<boolean> {
  const snapshot = await loadBoard(saved.id);
  if (!snapshot) return false;
  const source = await app.sources.load(saved.view.source);
  await app.open(snapshot, saved.view);
  if (source) app.sources.keep(source);
  app.update({ introducing: false });
  app.autosave.visit(saved);
  return true;
}
