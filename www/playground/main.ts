import { keepOffline } from "../client/offline.js";
import "./playground.js";
import type { Playground } from "./playground.js";

/** The autosave brings the board back after a reload. */
function offerReload(): void {
  const { app } = document.querySelector<Playground>("lifegate-playground")!;
  // What the page is saying about the board matters more.
  if (app.notice) return;
  const news = "A new release of Lifegate is ready.";
  if (app.autosave.failing) app.tell(`${news} Save a file, and then reload the page.`);
  else
    app.tell(`${news} Reloading keeps your board.`, {
      label: "Reload",
      take: () => location.reload(),
    });
}

if (import.meta.env.PROD) keepOffline(offerReload);
