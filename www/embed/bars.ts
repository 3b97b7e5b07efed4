// The rows of controls above and below an embedded board.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Eraser, ExternalLink, Fingerprint, History, Maximize, Pause, Play, Pointer } from "lucide";
import { RotateCcw, Route, StepBack, StepForward, Trash2, Undo2, type IconNode } from "lucide";
import { spellCount } from "../view/describe.js";
import type { Tool } from "../view/toolbox.js";
import { CellIcon, GateIcon, WallIcon, icon } from "../view/icon.js";
import { offersStates } from "../view/state-palette.js";
import type { BoardView } from "../view/board-view.js";
import type { BoardController } from "./controller.js";
import type { LifegateBoardElement } from "./types.js";

export interface BarContext {
  element: LifegateBoardElement;
  controller: BoardController;
  view: BoardView;
  /** Whether there is a bar of tools. */
  tools: boolean;
  /** Of this board in the playground. */
  address?: string;
  fingers: boolean;
  toggleFingers(): void;
}

interface Button {
  label: string;
  shape: IconNode;
  run(): unknown;
  kind?: string;
  pressed?: boolean;
  /** It has nothing to do now. It stays focusable, so that the keyboard keeps its place. */
  idle?: boolean;
}

/** Lets a page style or hide one button: `::part(fill-gates)`. */
const partOf = (label: string): string => label.toLowerCase().replaceAll(" ", "-");

function button({ view }: BarContext, { label, shape, run, kind, pressed, idle }: Button) {
  return html`<button
    part="button ${partOf(label)}"
    class=${kind ?? "quiet icon"}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${idle ? "true" : nothing}
    @click=${() => idle || Promise.resolve(run()).catch(view.board.report)}
  >
    ${icon(shape)}<span>${label}</span>
  </button>`;
}

function buttons(bars: BarContext, list: (Button | false | undefined)[]) {
  return list.map((one) => (one ? button(bars, one) : nothing));
}

function tool({ view }: BarContext, name: Tool, label: string, shape: IconNode): Button {
  const { toolbox } = view;
  const pressed = toolbox.brush.tool === name;
  return { label, shape, kind: "quiet tool", pressed, run: () => toolbox.choose({ tool: name }) };
}

function fillButton({ element, view: { board } }: BarContext): Button | false {
  const { fill, hasGates } = board.status;
  if (!hasGates && !fill) return false;
  return {
    label: "Fill gates",
    shape: Route,
    kind: "quiet tool",
    pressed: fill !== null,
    run: () => (fill ? board.apply({ type: "fill", options: null }) : element.fill_gates()),
  };
}

const restoreButton = ({ controller }: BarContext): Button | false =>
  controller.edited && {
    label: "Restore the original",
    shape: History,
    run: () => controller.restore(),
  };

function playgroundLink({ address }: BarContext): TemplateResult {
  return html`<a
    class="button quiet link"
    part="link"
    title="Open in playground"
    target="_blank"
    rel="noopener"
    href=${address ?? nothing}
    ?hidden=${!address}
    ><span>Open in playground</span>${icon(ExternalLink)}</a
  >`;
}

export function editBar(bars: BarContext): TemplateResult {
  const { view, controller, fingers, toggleFingers } = bars;
  const { board } = view;
  const bounded = board.status.size !== null;
  const clear = () => board.apply({ type: "clear" });
  const undo = () => board.apply({ type: "undo" });
  return html`<div class="bar" part="tools" role="group" aria-label="Tools">
      ${buttons(bars, [
        controller.rooms
          ? tool(bars, "pan", "Point", Pointer)
          : tool(bars, "cell", "Cell", CellIcon),
        bounded && tool(bars, "wall", "Wall", WallIcon),
        bounded && tool(bars, "gate", "Gate", GateIcon),
        tool(bars, "erase", "Erase", Eraser),
      ])}
      <span class="spacer"></span>
      ${buttons(bars, [
        {
          label: "Drag to draw",
          shape: Fingerprint,
          kind: "quiet icon touch",
          pressed: fingers,
          run: toggleFingers,
        },
        { label: "Undo", shape: Undo2, run: undo, idle: !controller.undoable },
        { label: "Clear", shape: Trash2, run: clear },
      ])}
    </div>
    ${offersStates(view) ? html`<lifegate-states class="bar" part="states" .view=${view}></lifegate-states>` : nothing}`;
}

export function playBar(bars: BarContext): TemplateResult {
  const { element, controller, view } = bars;
  const { board, player, tour } = view;
  const { lifecycle } = controller;
  const { generation, population, origin, size } = board.status;
  const running = lifecycle.playing || (player.running && !tour.playing);
  const idle = generation === origin;
  const paused = (move: () => Promise<void>) => () => {
    if (lifecycle.playing || tour.playing) element.pause();
    return move();
  };
  // Where there is a tour, that is the thing to press first.
  const kind = tour.stops.length > 0 ? "quiet icon" : "primary play";
  return html`<div class="bar" part="controls">
    <div class="buttons">
      ${buttons(bars, [
        running
          ? { label: "Pause", shape: Pause, kind, run: () => element.pause() }
          : { label: "Play", shape: Play, kind, run: paused(async () => element.play()) },
        { label: "Back", shape: StepBack, idle, run: paused(() => player.step(-1n)) },
        { label: "Step", shape: StepForward, run: paused(() => player.step(1n)) },
        { label: "Reset", shape: RotateCcw, idle, run: paused(() => controller.settings.reset()) },
        !size && { label: "Fit", shape: Maximize, run: () => view.framing.fit() },
        fillButton(bars),
        restoreButton(bars),
      ])}
    </div>
    <p class="counts" part="counts">
      <span>Generation <b>${spellCount(generation)}</b></span>
      <span>Population <b>${spellCount(population)}</b></span>
    </p>
    ${playgroundLink(bars)}
  </div>`;
}

function scrubber({ view, controller }: BarContext): TemplateResult {
  const { board, wavefront } = view;
  const { fill, size } = board.status;
  // Until there is a field its length is a guess, which the first move puts right.
  const known = fill !== null && wavefront.farthest > 0;
  const most = known ? wavefront.farthest : size!.width + size!.height;
  const reach = known ? wavefront.reach : 0;
  const scrub = (event: Event): void => {
    wavefront.slideTo((event.target as HTMLInputElement).valueAsNumber);
    controller.settings.showField().catch(board.report);
  };
  return html`<label class="scrubber" part="wavefront">
    <span aria-hidden="true">Wavefront <b>${known ? reach : "–"}</b></span>
    <input
      type="range"
      aria-label="Wavefront"
      aria-valuetext=${known ? `distance ${reach} of ${most}` : "not shown"}
      .max=${String(most)}
      .value=${live(String(reach))}
      @input=${scrub}
    />
  </label>`;
}

export function roomsBar(bars: BarContext): TemplateResult {
  const { element, view, tools } = bars;
  const { toolbox } = view;
  const building = toolbox.brush.tool === "wall";
  const kind = "primary play";
  return html`<div class="bar rooms" part="controls">
    ${buttons(bars, [
      view.wavefront.spreading
        ? { label: "Hold", shape: Pause, kind, run: () => element.pause() }
        : { label: "Spread", shape: Play, kind, run: () => element.play() },
    ])}
    ${scrubber(bars)}
    ${buttons(bars, [
      // A finger has to be told apart: with this off, it points.
      !tools &&
        !element.readonly && {
          label: "Wall",
          shape: WallIcon,
          kind: "quiet icon touch",
          pressed: building,
          run: () => toolbox.choose({ tool: building ? "pan" : "wall" }),
        },
      fillButton(bars),
      restoreButton(bars),
    ])}
    ${playgroundLink(bars)}
  </div>`;
}
