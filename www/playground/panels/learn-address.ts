// Keeps the Learn sheet and the page's address in step: `#learn=NAME` while it is open. However
// many lessons are read, the sheet is one entry in the browser's history, so Back closes it.
import { fragmentKeys } from "../../lib/link.js";
import type { App } from "../app.js";

/** The state of a history entry that was put on top of the board's. */
const PUSHED = "learn";

/** The page that Learn opens on. */
export const TRACKS_PAGE = "tracks";

let lastPage = TRACKS_PAGE;

const pageIn = (fragment: string): string | null => fragmentKeys(fragment).get("learn");

export function learnFragment(page: string, keys: Record<string, string> = {}): string {
  const pairs = Object.entries({ learn: page, ...keys });
  return `#${pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}`;
}

/** Puts another page of the open sheet in the address. */
export function turnTo(page: string, keys?: Record<string, string>): void {
  lastPage = page;
  history.replaceState(history.state, "", learnFragment(page, keys));
}

/** Call it before anything else listens for `hashchange`: it keeps the sheet's own to itself. */
export function followLearnAddress(app: App, signal?: AbortSignal): void {
  /** The fragment of the board that lies under the sheet. */
  let beneath = "";
  /** `history.back()` takes a moment, in which the address is out of date. */
  let goingBack = false;

  function writeAddress(): void {
    const open = app.panel === "learn";
    if (goingBack || open === (pageIn(location.hash) !== null)) return;
    if (open) {
      beneath = location.hash;
      history.pushState(PUSHED, "", learnFragment(lastPage));
    } else if (history.state === PUSHED) {
      goingBack = true;
      history.back();
    } else {
      history.replaceState(null, "", location.pathname + location.search + beneath);
    }
  }

  function readAddress(): void {
    const page = pageIn(location.hash);
    lastPage = page ?? lastPage;
    if (page !== null) app.update({ panel: "learn" });
    else if (app.panel === "learn") app.update({ panel: null });
  }

  function moved(event: HashChangeEvent): void {
    const before = new URL(event.oldURL).hash;
    const [wasOpen, isOpen] = [before, location.hash].map((one) => pageIn(one) !== null);
    if (isOpen && !wasOpen) beneath = before;
    if (isOpen || (wasOpen && location.hash === beneath)) event.stopImmediatePropagation();
    if (!goingBack) return readAddress();
    // The sheet may have been opened again meanwhile.
    goingBack = false;
    writeAddress();
  }

  readAddress();
  app.on("change", writeAddress, signal);
  addEventListener("hashchange", moved, { signal });
}
