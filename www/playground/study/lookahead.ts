// While a piece floats: where its cells will go, and what will come of it.
import type { LifegateError } from "../../lib/errors.js";
import type { Layout } from "../../view/lattice.js";
import type { Colours } from "../../view/colours.js";
import type { Context } from "../../view/painter.js";
import type { Questions, Trail } from "../../worker/studies.js";
import type { Census } from "../../lib/census.js";
import type { App } from "../app.js";
import { study } from "./run-study.js";
import { describeOutcome, listObjects, placements } from "./outcome.js";
import { fillCells } from "./paint.js";

/** With more cells or more area than this, looking ahead could not keep up with a pointer. */
const MOST_CELLS = 20_000n;
const MOST_AREA = 2 ** 22;

export class Lookahead {
  /** What will come of the piece; empty while that is not known. */
  outcome = "";

  readonly #app: App;
  #trail: Trail | null = null;
  /** The piece and the board that are being looked at. */
  #subject = "";
  #turns = 0;
  #looking = new AbortController();

  constructor(app: App) {
    this.#app = app;
    app.board.on("sent", ({ type }) => (type === "turn" || type === "float") && this.#turns++);
    app.board.on("status", () => this.#follow());
    app.player.on("change", () => this.#follow());
    app.view.layers.add((...drawing) => this.#paint(...drawing));
  }

  #follow(): void {
    const { board, selection, player } = this.#app;
    const { timeline, generation } = board.status;
    const still = selection.floating && !player.running;
    const subject = still
      ? [JSON.stringify(selection.floating), this.#turns, timeline, generation].join()
      : "";
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#looking.abort();
    this.#show(null, "");
    if (!subject) return;
    const { signal } = (this.#looking = new AbortController());
    // A piece that cannot land has no future, and placing it says why.
    this.#look(signal).catch(() => {});
  }

  async #look(signal: AbortSignal): Promise<void> {
    const { board, selection } = this.#app;
    const { population, size } = board.status;
    const areas = [size, selection.floating?.area].map((it) => (it ? it.width * it.height : 0));
    if (population > MOST_CELLS || Math.max(...areas) > MOST_AREA)
      return this.#show(null, "Too large to look ahead");

    const trail = await study(board, "trail", "placed", signal);
    if (trail.passing.length + trail.lasting.length === 0) return;
    this.#show(trail, "");
    const outcome = await this.#outcome(trail, signal).catch((error: LifegateError) => {
      if (error.code === "no-objects") return "Objects cannot be named on this board";
      throw error;
    });
    signal.throwIfAborted();
    this.#show(trail, outcome);
  }

  async #outcome(trail: Trail, signal: AbortSignal): Promise<string> {
    const { board, selection } = this.#app;
    const { generation, size, edges } = board.status;
    const [now, torus] = [Number(generation), edges === "wrap" ? size : null];
    const settled = (of: Questions["outcome"]["of"]): Promise<Census | null> =>
      study(board, "outcome", of, signal).catch((error: LifegateError) => {
        if (signal.aborted || error.code === "no-objects") throw error;
        return null;
      });

    // A piece that has yet to settle is no object, and all that it leaves is new.
    const piece = await settled("piece");
    const own = piece?.generation === 0 ? placements(piece, 0, selection.floating!.area) : [];
    const idle = own.length > 0 ? "Nothing is used up or made" : "Leaves nothing";
    const [without, placed] = [await settled("board"), await settled("placed")];
    if (without && placed) {
      const before = [...own, ...placements(without, now)];
      return describeOutcome(before, placements(placed, now), torus) ?? idle;
    }
    if (without) return "Does not settle soon";
    if (placed) return `The board then settles, and leaves ${listObjects(placements(placed, now))}`;

    // Beside a gun nothing ever settles, but the part that the piece has changed may have.
    const lost = await settled({ text: trail.without });
    const gained = await settled({ text: trail.placed });
    const within = `Within ${trail.generations} generations`;
    if (lost?.generation !== 0 || gained?.generation !== 0)
      return `${within} it changes ${trail.changed.toLocaleString("en")} cells, and is still at work`;
    const before = [...own, ...placements(lost, -trail.generations)];
    const change = describeOutcome(before, placements(gained, -trail.generations), torus) ?? idle;
    return `${within}: ${change[0].toLowerCase()}${change.slice(1)}`;
  }

  #show(trail: Trail | null, outcome: string): void {
    this.#trail = trail;
    this.outcome = outcome;
    this.#app.view.changed();
  }

  #paint(context: Context, layout: Layout, colours: Colours): void {
    if (!this.#trail) return;
    fillCells(context, layout, this.#trail.passing, colours.accent, 0.14);
    fillCells(context, layout, this.#trail.lasting, colours.accent, 0.5);
  }
}
