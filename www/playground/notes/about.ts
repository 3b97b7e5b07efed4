import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.js";

const SCRIPT = /(?<!\S)\[\[\s[^]*?(\s\]\]( \((caption|mark|arrow)\))?|$)/g;

/** The comments that are for people: all but LifeViewer's scripts. */
export function proseOf(comments: string[]): string[] {
  const text = comments.join("\n").replace(SCRIPT, "\0");
  const lines = text.split("\n").filter((line) => !/^\s*\0[\s\0]*$/.test(line));
  return lines.map((line) => line.replaceAll("\0", ""));
}

/** A file holds one generation, and nothing can go back from it. */
export function earlierStopsWarning(app: App): TemplateResult | typeof nothing {
  const { generation, origin, annotations } = app.board.status;
  if (!annotations.tour.some((stop) => stop.generation < generation && stop.generation >= origin))
    return nothing;
  return html`<div class="question">
    <p>A file holds the board as it is now, so it would lose the tour's earlier stops.</p>
    <button @click=${() => app.attempt(() => app.player.reset())}>
      Go back to generation ${origin}
    </button>
  </div>`;
}
