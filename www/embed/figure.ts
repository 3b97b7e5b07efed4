// What `<lifegate-board>` shows: the canvas, and around it bars or an exercise.
import { html, nothing, type TemplateResult } from "lit";
import "../view/board-canvas.js";
import "../view/tour-bar.js";
import type { BoardView } from "../view/board-view.js";
import { many } from "../lessons/words.js";
import type { Choice, LifegateError } from "../lib/errors.js";
import type { Playback } from "./attributes.js";
import { editBar, playBar, roomsBar, type BarContext } from "./bars.js";
import type { BoardController } from "./controller.js";
import "./exercise/form.js";
import type { LifegateBoardElement } from "./types.js";

export interface FigureParts extends Pick<BarContext, "address" | "fingers" | "toggleFingers"> {
  element: LifegateBoardElement;
  controller: BoardController;
  controls: Playback["controls"];
}

/** The keys that the board takes are kept from the page: mdBook turns its pages with arrows. */
function key({ element, controller }: FigureParts, event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.altKey) {
    if (controller.lifecycle.playing || controller.lifecycle.view?.wavefront.spreading)
      element.pause();
    else element.play();
    event.preventDefault();
  }
  if (event.defaultPrevented) event.stopPropagation();
}

function canvas(figure: FigureParts, view: BoardView): TemplateResult {
  const { element, controller, controls, fingers } = figure;
  const { cellEvents } = controller;
  const inert = element.inline || Boolean(controller.exercise);
  const editable = !element.readonly && !inert;
  return html`<lifegate-canvas
    part="board"
    class=${view.board.status.size && !inert ? "bounded" : ""}
    embedded
    ?inert=${inert}
    ?editable=${editable}
    ?fingers=${editable && controls === "edit" && fingers}
    .label=${element.label || "Board"}
    .view=${view}
    @keydown=${(event: KeyboardEvent) => {
      key(figure, event);
      cellEvents?.handleEvent(event);
    }}
    @pointerdown=${cellEvents}
    @pointermove=${cellEvents}
    @pointerup=${cellEvents}
    @pointerleave=${cellEvents}
    @focusout=${cellEvents}
  ></lifegate-canvas>`;
}

function exercise(figure: FigureParts, view: BoardView): TemplateResult {
  const { element, controller } = figure;
  const answer = ({ detail }: CustomEvent) =>
    element.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true }));
  // An empty slot that is passed on would still displace the exercise's own words.
  const prompted = element.querySelector(':scope > [slot="prompt"]');
  return html`<lifegate-exercise
    role="group"
    aria-label=${element.label || "Exercise"}
    exportparts="controls, button"
    .exercise=${controller.exercise}
    .view=${view}
    @checked=${answer}
  >
    ${canvas(figure, view)}${prompted && html`<slot name="prompt" slot="prompt"></slot>`}
  </lifegate-exercise>`;
}

function warnings(said: string[]): TemplateResult | typeof nothing {
  if (said.length === 0) return nothing;
  return html`<details part="warnings">
    <summary>${many(said.length, "warning")} about this pattern</summary>
    ${said.map((warning) => html`<p>${warning}</p>`)}
  </details>`;
}

function content(figure: FigureParts, view: BoardView, problem: unknown): TemplateResult {
  const { element, controller, controls } = figure;
  if (element.inline) {
    return html`<div class="glyph" role="img" aria-label=${element.label || "Board"}>
        ${canvas(figure, view)}
      </div>
      ${problem}`;
  }
  if (controller.exercise) return html`${exercise(figure, view)}${problem}`;
  const bars: BarContext = { ...figure, view, tools: controls === "edit" && !element.readonly };
  const tour = html`<lifegate-tour part="tour" .view=${view}></lifegate-tour>`;
  const transport = controller.rooms ? roomsBar : playBar;
  return html`${bars.tools ? editBar(bars) : nothing} ${canvas(figure, view)} ${problem}
  ${warnings(view.board.status.warnings)} ${view.tour.stops.length > 0 ? tour : nothing}
  ${controls === "none" ? nothing : transport(bars)}`;
}

/** The buttons go when the board comes, so it takes the keyboard's focus from them. */
async function choose({ element, controller }: FigureParts, { options }: Choice): Promise<void> {
  try {
    await controller.choose(options);
    await element.ready;
  } catch {
    // The element shows what went wrong, or asks the next question.
    return;
  }
  element.shadowRoot!.querySelector<HTMLElement>("lifegate-canvas")?.focus({ preventScroll: true });
}

/** An error that an option would settle is a question, with a button for each way on. */
function errorOrQuestion(figure: FigureParts, error: Error): TemplateResult {
  const { message, reason = message, choices = [] } = error as LifegateError;
  if (choices.length === 0) return html`<p class="error" part="error" role="alert">${message}</p>`;
  const button = (choice: Choice): TemplateResult =>
    html`<button part="button" @click=${() => choose(figure, choice)}>${choice.label}</button>`;
  return html`<div
    class="question"
    part="question"
    role="group"
    aria-label="How to open this pattern"
  >
    <p part="error" role="alert">${reason}</p>
    ${choices.map(button)}
  </div>`;
}

export function figure(parts: FigureParts): TemplateResult {
  const { lifecycle, errors } = parts.controller;
  const { status, view } = lifecycle;
  const problems = errors.errors.map((error) => errorOrQuestion(parts, error));
  return html`<div class="frame" part="frame">
    ${
      status && view
        ? content(parts, view, problems)
        : html`<div class="placeholder" ?hidden=${problems.length > 0}></div>
            ${problems}`
    }
  </div>`;
}
