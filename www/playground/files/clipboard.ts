// The system clipboard, which carries RLE between Lifegate, Golly and LifeViewer.
import type { App } from "../app.js";
import { stamp } from "./paste.js";

/** A copied piece with walls is `json`, as a whole board is. This key tells them apart. */
const PIECE_KEY = ',"piece":true}';

/** The last copy, for the Paste button where the browser withholds its clipboard. */
let last = { text: "", onClipboard: false };

/** Pass a promise, and do not await it first: Safari lets a write begin only within the click. */
export async function writeClipboard(text: string | Promise<string>): Promise<void> {
  try {
    // Chrome before 133 takes no strings here.
    const blob = Promise.resolve(text).then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch (cause) {
    // A failure to make the text is the better explanation.
    await text;
    throw new Error("The browser withholds its clipboard.", { cause });
  }
}

/** Says whether the system clipboard took it. */
async function copySelection(app: App): Promise<boolean> {
  const text = app.board
    .ask("copy")
    .then((text) => (text.startsWith("{") ? text.trimEnd().slice(0, -1) + PIECE_KEY : text));
  const onClipboard = await writeClipboard(text).then(
    () => true,
    () => false,
  );
  last = { text: await text, onClipboard };
  return onClipboard;
}

export async function copy(app: App): Promise<void> {
  if (!(await copySelection(app)))
    app.tell("Copied for the Paste button only: the browser withholds its clipboard.");
}

export async function cut(app: App): Promise<void> {
  const selected = JSON.stringify(app.selection.area);
  const remove = (): void => {
    if (JSON.stringify(app.selection.area) === selected) app.selection.clearInside();
    else app.tell("The selection has changed since it was copied, so nothing was cut.");
  };
  if (await copySelection(app)) return remove();
  app.tell(
    "Nothing was cut: the browser withholds its clipboard. The Paste button has a copy until this page closes.",
    { label: "Cut anyway", take: remove },
  );
}

export function pasteText(app: App, text: string): Promise<void> {
  return stamp(app, text, text.endsWith(PIECE_KEY));
}

export async function paste(app: App): Promise<void> {
  const onlyHere = last.text !== "" && !last.onClipboard;
  const shared = onlyHere
    ? ""
    : await Promise.resolve(navigator.clipboard?.readText()).catch(() => "");
  if (shared || last.text) return pasteText(app, shared || last.text);
  app.tell("There is nothing to paste, or the browser withholds its clipboard. Try Ctrl+V.");
}
