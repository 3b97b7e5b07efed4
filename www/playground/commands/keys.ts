import { latinKey } from "../../view/latin-key.js";
import { GROUPS, PAGE, PLACE, SELECTION, type Action } from "./actions.js";
import type { App } from "../app.js";
import { DELETE_NOTE } from "../notes/bars.js";

const BY_KEY = new Map(
  Object.values(GROUPS).flatMap((actions) =>
    actions.flatMap((action) => (action.keys ?? []).map((key): [string, Action] => [key, action])),
  ),
);

/** As `actions.ts` spells it. Shift is part of a sign such as "?", and is not named there. */
function nameOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  const key = latinKey(event);
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  return `${ctrlKey || metaKey ? "Mod+" : ""}${shiftKey && /^[A-Z]/.test(name) ? "Shift+" : ""}${name}`;
}

const targetOf = (event: Event): Element => event.composedPath()[0] as Element;

export const isTyping = (event: Event): boolean =>
  targetOf(event).matches?.(
    "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [readonly])",
  );

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent, name: string): boolean {
  if (["Escape", "Mod+S", "Mod+O"].includes(name)) return false;
  if (isTyping(event) || (name === "Mod+C" && String(getSelection()) !== "")) return true;
  const target = targetOf(event);
  if (target.matches("input[readonly]")) return name !== "Mod+V";
  // A menu takes letters and digits to find an item, Enter and Space to open, and the arrows.
  if (target.matches("select")) return !name.startsWith("Mod+");
  if (name.includes("Arrow")) return target.matches("input, aside *, :host(.panel) *");
  if (name === "Space") return target.matches("button, summary, input:not([type=range])");
  return name === "Enter" && target.matches("button, a, summary");
}

/** Runs the action of a key. Keys that have none, such as Tab, F5 and Ctrl+R, stay the browser's. */
export function handleShortcut(
  app: App,
  event: KeyboardEvent,
  boardKeys: (event: KeyboardEvent) => void,
): void {
  // AltGr, which types "[" on many keyboards, is reported as Ctrl and Alt together on Windows.
  const altGraph = event.getModifierState("AltGraph");
  const name = altGraph ? event.key : nameOf(event);
  const altLetter = event.altKey && !altGraph && /[A-Z\d]/.test(name);
  if (event.defaultPrevented || altLetter || app.panel === "learn" || belongsToControl(event, name))
    return;
  const deletesNote = app.noteTool.selected && DELETE_NOTE.keys!.includes(name);
  if (deletesNote) return void app.attempt(() => DELETE_NOTE.run(app));
  const action = name === "Enter" && app.selection.floating ? PLACE : BY_KEY.get(name);
  if (!action) {
    boardKeys(event);
    // Whoever moves the cursor or draws is at the board now, and their Enter is not for a button.
    if (event.defaultPrevented) app.emit("toBoard");
    return;
  }
  // The browser answers this key with a `paste` event, which needs no permission.
  if (action === SELECTION.paste || action.enabled?.(app) === false) return;
  event.preventDefault();
  void (action === PAGE.dismiss ? app.attempt(() => action.run(app)) : app.run(action));
}
