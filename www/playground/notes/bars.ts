// The Note tool's bar, and the bars under the board that tell of it: its title and its tour.
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { Captions, Ellipsis, MoveUpRight, Square, Trash2, Type, X, type IconNode } from "lucide";
import { icon } from "../../view/icon.js";
import "../../view/tour-bar.js";
import type { Note } from "../../lib/notes.js";
import { NOTES_PANEL, type Action } from "../commands/actions.js";
import type { App } from "../app.js";
import { textBox } from "../controls/box.js";
import { button, buttons } from "../controls/controls.js";
import { proseOf } from "./about.js";

const kind = (name: Note["kind"], label: string, picture: IconNode): Action => ({
  label,
  icon: picture,
  run: ({ noteTool }) => noteTool.choose(name),
  pressed: name === "caption" ? undefined : ({ noteTool }) => noteTool.kind === name,
});

const KINDS = {
  label: kind("label", "Label", Type),
  mark: kind("mark", "Mark", Square),
  arrow: kind("arrow", "Arrow", MoveUpRight),
  caption: kind("caption", "Add a caption", Captions),
};

const HINTS: Record<string, string> = {
  label: "Press a cell to label it.",
  mark: "Drag over cells to mark them.",
  arrow: "Drag from the tail to the tip.",
};

export const DELETE_NOTE: Action = {
  label: "Delete the note",
  icon: Trash2,
  keys: ["Delete", "Backspace"],
  run: ({ noteTool }) => noteTool.remove(),
};

const MORE: Action = {
  label: "Colour, generations and place",
  icon: Ellipsis,
  run: (app) => app.update({ panel: "notes" }),
};

/** A box has one line, so a line break is typed as `\n`. */
export const noteTextBox = ({ noteTool }: App, label: string): TemplateResult =>
  textBox({
    label,
    value: noteTool.isBlank ? "" : (noteTool.selected?.text ?? "").replaceAll("\n", "\\n"),
    commit: (text) => noteTool.edit({ text: text.replaceAll("\\n", "\n") || undefined }),
  });

let words: Element | undefined;

/** Puts the keyboard in the bar's text box, once that has been drawn. */
export async function focusNoteText(): Promise<void> {
  const focus = (): void => words?.querySelector("input")?.focus();
  // A tap gives the board the focus only after the finger has lifted.
  addEventListener("click", focus, { signal: AbortSignal.timeout(100) });
  await new Promise((resolve) => setTimeout(resolve));
  focus();
}

export function noteBar(app: App): unknown[] {
  const { noteTool, toolbox } = app;
  const kinds = buttons(app, KINDS);
  if (!noteTool.selected || toolbox.pressed)
    return [
      kinds,
      html`<p class="muted note-hint">${HINTS[noteTool.kind]}</p>`,
      button(app, NOTES_PANEL, "quiet to-notes"),
    ];
  const leave = (event: KeyboardEvent): unknown => event.key === "Enter" && app.emit("toBoard");
  return [
    html`<span class="note-kinds">${kinds}</span>`,
    html`<span class="note-text" ${ref((element) => (words = element))} @keydown=${leave}
      >${noteTextBox(app, "Text")}</span
    >`,
    button(app, DELETE_NOTE),
    button(app, MORE),
  ];
}

function titleBar(app: App): TemplateResult | typeof nothing {
  const { name, comments, warnings, annotations } = app.board.status;
  const prose = proseOf(comments).join(" ").trim();
  // A script that starts the board playing takes the notice of its warning away with that.
  const warning = annotations.staging.autoplay && !app.notice ? warnings.join(" ") : "";
  if (!app.introducing || (!name && !prose && !warning)) return nothing;
  return html`<section class="bar title" aria-label="About this pattern">
    <div>
      <p>${name ? html`<b>${name}</b> ` : nothing}${prose.slice(0, 400)}</p>
      ${warning ? html`<p class="muted">${warning}</p>` : nothing}
    </div>
    ${prose || warning ? html`<button class="quiet" @click=${() => app.update({ panel: "notes", introducing: false })}>Read all</button>` : nothing}
    <button
      class="quiet icon"
      aria-label="Hide the title"
      title="Hide"
      @click=${() => app.update({ introducing: false })}
    >
      ${icon(X)}
    </button>
  </section>`;
}

export const storyBars = (app: App): TemplateResult =>
  html`<lifegate-tour .view=${app.view}></lifegate-tour>${titleBar(app)}`;
