import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Layout } from "../../view/lattice.js";
import type { Colours } from "../../view/colours.js";
import type { Context } from "../../view/painter.js";
import type { Point } from "../../worker/commands.js";
import type { Questions, Subject } from "../../worker/studies.js";
import { study } from "../study/run-study.js";
import { Panel } from "./panel.js";

const ORIGIN: Point = { x: 0, y: 0 };

/** A part of the Study panel that asks one long question, and drops its answer once that is stale. */
export abstract class StudySection<Asked extends "identify" | "census"> extends Panel {
  protected abstract readonly question: Asked;

  @state() protected answer: Questions[Asked]["answer"] | null = null;
  @state() private asking: AbortController | null = null;
  /** What was asked about, and where the answer's coordinates start. */
  protected subject: Subject = "board";
  protected origin = ORIGIN;
  #askedOf = "";

  /** Whether the answer also holds for later generations of the same run. */
  protected abstract get lasts(): boolean;

  protected abstract paint(context: Context, layout: Layout, colours: Colours): void;

  override connectedCallback(): void {
    super.connectedCallback();
    const { view } = this.app;
    const layer = this.paint.bind(this);
    view.layers.add(layer);
    this.signal.addEventListener("abort", () => {
      view.layers.delete(layer);
      view.redraw();
    });
  }

  get #state(): string {
    const { board, selection } = this.app;
    const { timeline, generation } = board.status;
    return [timeline, this.lasts || generation, JSON.stringify(selection.area)].join();
  }

  protected override willUpdate(): void {
    if (this.#state === this.#askedOf) return;
    this.asking?.abort();
    this.answer = null;
    this.retract(this.question);
  }

  override updated(changed: Map<PropertyKey, unknown>): void {
    super.updated(changed);
    if (changed.has("answer")) this.app.view.redraw();
  }

  /** Asks about the object at a cell, or else the selection, or else the board. */
  ask(cell?: Point): Promise<void> {
    return this.attempt(this.question, async () => {
      const { board, selection, player } = this.app;
      this.asking?.abort();
      const asking = (this.asking = new AbortController());
      this.signal.addEventListener("abort", () => asking.abort(), { signal: asking.signal });
      this.answer = null;
      this.subject = cell ?? (selection.area ? "selection" : "board");
      this.origin = (!cell && selection.area) || ORIGIN;
      player.pause();
      this.#askedOf = this.#state;
      // A slice of running may still be on its way, and the question is about where that ends.
      const settle = (): string => (this.#askedOf = this.#state);
      const caughtUp = new AbortController();
      board.on("change", settle, caughtUp.signal);
      await board.ask("status").finally(() => caughtUp.abort());
      try {
        this.answer = await study(board, this.question, this.subject, asking.signal);
      } finally {
        if (this.asking === asking) this.asking = null;
      }
    });
  }

  /** The button that asks, or while it is at work the one that stops it. */
  protected askButton(label: string, stopLabel: string): TemplateResult {
    const { asking } = this;
    // One button for both, so that the keyboard keeps its place.
    const press = (): unknown => (asking ? asking.abort() : this.ask());
    return html`<div class="row">
      <button @click=${press}>${asking ? stopLabel : label}</button>
      <progress aria-label=${label} ?hidden=${!asking}></progress>
    </div>`;
  }
}
