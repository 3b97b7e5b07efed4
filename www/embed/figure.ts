// What `<lifegate-board>` shows: the canvas, and around it bars or an exercise.
import { html, nothing, type TemplateResult } from "lit";
import "../view/board-canvas.js";
import "../view/tour-bar.js";
import { many } from "../lessons/words.js";
import type { Playback } from "./attributes.js";
import { editBar, playBar, roomsBar, type Bars } from "./bars.js";
import type { Director } from "./director.js";
import "./exercise/sheet.js";
import type { Scene } from "./scene.js";
import type { LifegateBoardElement } from "./types.js";

export interface Figure extends Pick<Bars, "address" | "fingers" | "toggleFingers"> {
  element: LifegateBoardElement;
  director: Director;
  controls: Playback["controls"];
}

/** The keys that the board takes are kept from the page: mdBook turns its pages with arrows. */
function key({ element, director }: Figure, event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.altKey) {
    if (director.guest.playing || director.scene?.wave.spreading) element.pause();
    else element.play();
    event.preventDefault();
  }
  if (event.defaultPrevented) event.stopPropagation();
}

function canvas(figure: Figure, { board, stage, cellEvents }: Scene): TemplateResult {
  const { element, director, controls, fingers } = figure;
  const inert = element.inline || Boolean(director.question);
  const editable = !element.readonly && !inert;
  return html`<lifegate-canvas
    part="board"
    class=${board.status.size && !inert ? "bounded" : ""}
    guest
    ?inert=${inert}
    ?editable=${editable}
    ?fingers=${editable && controls === "edit" && fingers}
    .label=${element.label || "Board"}
    .stage=${stage}
    @keydown=${(event: KeyboardEvent) => {
      key(figure, event);
      cellEvents.handleEvent(event);
    }}
    @pointerdown=${cellEvents}
    @pointermove=${cellEvents}
    @pointerup=${cellEvents}
    @pointerleave=${cellEvents}
    @focusout=${cellEvents}
  ></lifegate-canvas>`;
}

function exercise(figure: Figure, scene: Scene): TemplateResult {
  const { element, director } = figure;
  const answer = ({ detail }: CustomEvent) =>
    element.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true }));
  // An empty slot that is passed on would still displace the exercise's own words.
  const prompted = element.querySelector(':scope > [slot="prompt"]');
  return html`<lifegate-exercise
    role="group"
    aria-label=${element.label || "Exercise"}
    exportparts="controls, button"
    .question=${director.question}
    .stage=${scene.stage}
    @checked=${answer}
  >
    ${canvas(figure, scene)}${prompted && html`<slot name="prompt" slot="prompt"></slot>`}
  </lifegate-exercise>`;
}

function warnings(said: string[]): TemplateResult | typeof nothing {
  if (said.length === 0) return nothing;
  return html`<details part="warnings">
    <summary>${many(said.length, "warning")} about this pattern</summary>
    ${said.map((warning) => html`<p>${warning}</p>`)}
  </details>`;
}

function content(figure: Figure, scene: Scene, problem: unknown): TemplateResult {
  const { element, director, controls } = figure;
  if (element.inline) {
    return html`<div class="glyph" role="img" aria-label=${element.label || "Board"}>
        ${canvas(figure, scene)}
      </div>
      ${problem}`;
  }
  if (director.question) return html`${exercise(figure, scene)}${problem}`;
  const bars: Bars = {
    ...figure,
    scene,
    guest: director.guest,
    rooms: director.rooms,
    undoable: director.undoable,
    tools: controls === "edit" && !element.readonly,
    restore: director.edited ? () => director.restore() : undefined,
  };
  const tour = html`<lifegate-tour part="tour" .guide=${scene.guide}></lifegate-tour>`;
  const transport = bars.rooms ? roomsBar : playBar;
  return html`${bars.tools ? editBar(bars) : nothing} ${canvas(figure, scene)} ${problem}
  ${warnings(scene.board.status.warnings)} ${scene.guide.stops.length > 0 ? tour : nothing}
  ${controls === "none" ? nothing : transport(bars)}`;
}

export function figure(parts: Figure): TemplateResult {
  const { guest, scene, problem } = parts.director;
  const alert = problem ? html`<p class="error" part="error" role="alert">${problem}</p>` : nothing;
  return html`<div class="frame" part="frame">
    ${
      guest.status && guest.seat && scene
        ? content(parts, scene, alert)
        : html`<div class="placeholder" ?hidden=${Boolean(problem)}></div>
            ${alert}`
    }
  </div>`;
}
