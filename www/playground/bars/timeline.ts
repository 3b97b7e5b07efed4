import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { spellCount } from "../../view/describe.js";
import type { Snapshot } from "../../worker/commands.js";
import { inputOf } from "../controls/controls.js";
import { Part } from "../controls/part.js";
import { PopulationLog, replayInto, type Sample } from "./population.js";

/** Generations that were jumped over are run again while idle, if the run and board are this small. */
const LONGEST_REPLAY = 5000n;
const LONGEST_REPLAYED_TEXT = 20_000;
const MOST_REPLAYED_CELLS = 2 ** 18;
const REPLAY_MS = 3000;
const IDLE_MS = 200;
/** A longer run is scrubbed in this many even steps. */
const MOST_NOTCHES = 10_000n;

/** The run since the last edit: a plot of its population, which is also the slider that scrubs it. */
@customElement("lifegate-timeline")
export class Timeline extends Part {
  static override styles = css`
    :host {
      position: relative;
      display: block;
      height: 44px;
      overflow: hidden;
      border-radius: 8px;
      background: var(--hover);
    }
    svg,
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
      border-radius: 8px;
    }
    polygon {
      fill: color-mix(in srgb, var(--accent) 16%, var(--surface));
    }
    rect {
      fill: color-mix(in srgb, var(--text) 7%, var(--surface));
    }
    polyline {
      fill: none;
      stroke: var(--accent);
      stroke-width: 1.5;
      stroke-linecap: round;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    polyline.lone {
      stroke-width: 4;
    }
    /* Known stretches cover the hatching. */
    svg.gaps {
      background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 0 7px);
    }
    span {
      position: absolute;
      bottom: 2px;
      left: 10px;
      color: var(--muted);
      font-size: 11px;
      white-space: nowrap;
    }
    input {
      background: none;
      appearance: none;
      cursor: ew-resize;
    }
    input:focus-visible {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
    input::-webkit-slider-thumb {
      width: 6px;
      height: 44px;
      border-radius: 3px;
      background: var(--accent);
      appearance: none;
    }
    input::-moz-range-thumb {
      width: 6px;
      height: 44px;
      border: 0;
      border-radius: 3px;
      background: var(--accent);
    }
  `;

  #log!: PopulationLog;
  /** By timeline. The one before is kept too, since it comes back if a stroke is cancelled. */
  #logs = new Map<number, PopulationLog>();
  #replay = new AbortController();
  #scrubbing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { board } = this.app;
    const { signal } = this;
    this.#record();
    board.on("change", () => this.#record(), signal);
    board.on("crash", () => this.#logs.clear(), signal);
    board.on("snapshot", (snapshot) => this.#fillIn(snapshot).catch(board.report), signal);
  }

  #record(): void {
    const { status } = this.app.board;
    this.#replay.abort();
    const known = this.#logs.get(status.timeline);
    this.#log = known?.origin === status.origin ? known : new PopulationLog(status.origin);
    if (this.#log !== known) this.#logs = new Map([...this.#logs].slice(-1));
    this.#logs.set(status.timeline, this.#log);
    this.#log.record(status);
  }

  async #fillIn(snapshot: Snapshot): Promise<void> {
    const { origin, furthest, size } = this.app.board.status;
    const small =
      furthest - origin <= LONGEST_REPLAY &&
      (snapshot.origin ?? snapshot.text).length <= LONGEST_REPLAYED_TEXT &&
      (!size || size.width * size.height <= MOST_REPLAYED_CELLS);
    if (!small || this.#log.unseen > furthest || this.app.player.running) return;
    this.#replay.abort();
    this.#replay = new AbortController();
    const signal = AbortSignal.any([this.#replay.signal, AbortSignal.timeout(REPLAY_MS)]);
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    if (!signal.aborted) await replayInto(this.#log, snapshot, furthest, signal);
    this.requestUpdate();
  }

  #scrub(target: bigint): void {
    const joined = this.#scrubbing;
    this.#scrubbing = true;
    void this.app.attempt(() => this.app.player.goTo(target, joined));
  }

  override render(): TemplateResult {
    const { generation, origin, furthest } = this.app.board.status;
    const length = furthest - origin;
    const notches = length < MOST_NOTCHES ? length : MOST_NOTCHES;
    const notchOf = (at: bigint): number =>
      length === 0n ? 0 : Number(((at - origin) * notches + length / 2n) / length);
    const { peak, unseen } = this.#log;
    const stretches = length === 0n ? [] : this.#log.stretches(furthest);
    const heightOf = (population: bigint): number =>
      100 - Number((population * 850n) / (peak || 1n)) / 10;
    const plot = (stretch: Sample[]): TemplateResult => {
      const points = stretch.map((at) => `${notchOf(at.generation)},${heightOf(at.population)}`);
      if (stretch.length === 1)
        return svg`<polyline class="lone" points="${points[0]} ${points[0]}" />`;
      const left = notchOf(stretch[0].generation);
      const right = notchOf(stretch.at(-1)!.generation);
      return svg`<rect x=${left} width=${right - left} height="100" />
        <polygon points="${left},100 ${points.join(" ")} ${right},100" />
        <polyline points=${points.join(" ")} />`;
    };
    const hasGaps = length > 0n && (stretches.length > 1 || stretches[0].length === 1);
    const caption = `${unseen > furthest ? "Peak" : "Highest seen"} ${spellCount(peak)}`;
    return html`
      <svg
        role="img"
        class=${hasGaps ? "gaps" : nothing}
        aria-label="Population plot"
        viewBox="0 0 ${Number(notches) || 1} 100"
        preserveAspectRatio="none"
      >
        ${stretches.map(plot)}
      </svg>
      <span>${caption}</span>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext=${spellCount(generation)}
        title="Drag to move through the run.${hasGaps ? " Hatched generations were jumped over." : ""}"
        .max=${String(notches)}
        .value=${live(String(notchOf(this.app.player.journey?.to ?? generation)))}
        @input=${(event: Event) => this.#scrub(origin + (BigInt(inputOf(event).value) * length) / notches)}
        @change=${() => (this.#scrubbing = false)}
      />
    `;
  }
}
