// Sets a board as a link's words say. Whatever was pressed or drawn before, it takes these steps:
//
//     the page's pattern → the cue's cells → the generation → the camera and look → the marks
import { rangeError } from "../lib/errors.js";
import { Cell } from "../lib/options.js";
import type { BoardView } from "../view/board-view.js";
import { restarts, type Command, type Point } from "../worker/commands.js";
import { checkCell, setCell } from "./cells.js";
import type { BoardController } from "./controller.js";
import type { Cue } from "./types.js";

interface ActiveCue {
  cue: Cue;
  /** Whether the board has begun to follow it. */
  begun: boolean;
  /** The generation that its marks are about; unknown until the board is there. */
  generation?: bigint;
}

export class CuePlayer {
  /** Whether the board is on its way to a cue. */
  busy = false;

  readonly #controller: BoardController;
  readonly #host: EventTarget;
  #current: ActiveCue | undefined;
  /** Whether the last cue changed cells, which the next one puts back. */
  #drew = false;
  /** The room whose route is on show. */
  #routed: Point | null = null;

  constructor(controller: BoardController, host: EventTarget) {
    this.#controller = controller;
    this.#host = host;
  }

  async play(asked: Cue): Promise<void> {
    const controller = this.#controller;
    const skipped = this.#current?.begun === false ? this.#current.cue : {};
    this.#end();
    controller.pause();
    void controller.sync();
    const current: ActiveCue = (this.#current = { cue: this.#after(skipped, asked), begun: false });
    await controller.use(async (view) => {
      if (this.#current !== current) return;
      this.busy = current.begun = true;
      await this.#arrive(view, current.cue).finally(() => (this.busy = false));
      if (this.#current !== current) return;
      current.generation = view.board.status.generation;
      this.#pointOut(current.cue);
      if (current.cue.play) controller.lifecycle.play(true);
    });
  }

  boardChanged(command: Command | null, generation: bigint): void {
    if (command?.type === "open" && !this.busy) this.#drew = false;
    const about = this.#current?.generation;
    if (about !== undefined && (about !== generation || (command && restarts(command))))
      this.#end();
  }

  /** Of several quick presses only the last is played, with what would have lasted of the others. */
  #after(skipped: Cue, cue: Cue): Cue {
    const keepsTime = (cue.generation ?? cue.stop) === undefined && !this.#drawsLife(cue);
    return {
      ...cue,
      ...(keepsTime && { generation: skipped.generation, stop: skipped.stop }),
      view: cue.view ?? (cue.stop === undefined ? skipped.view : undefined),
      wavefront: cue.wavefront ?? skipped.wavefront,
      show: cue.show ?? skipped.show,
    };
  }

  /** Such cells are a figure as they stand, which running on to the generation on show would undo. */
  #drawsLife({ cells = [] }: Cue): boolean {
    const erases = !this.#controller.rooms;
    return cells.some(({ cell }) => cell === Cell.Live || (cell === Cell.Empty && erases));
  }

  async #arrive(view: BoardView, cue: Cue): Promise<void> {
    const controller = this.#controller;
    const { settings } = controller;
    const { board, player, framing } = view;
    const { cells = [], generation, stop, route } = cue;
    for (const { x, y } of route ? [...cells, route] : cells) checkCell(board, x, y);
    const before = board.status.generation;
    const namesTime = (generation ?? stop) !== undefined;

    if (this.#drew || (controller.edited && (namesTime || cells.length > 0)))
      await controller.reopen(view);
    this.#drew = cells.length > 0;
    if (this.#drew) await player.reset();
    await Promise.all(cells.map(({ x, y, cell }) => setCell(board, x, y, cell)));

    if (stop !== undefined) await goToStop(view, stop);
    if (cue.show !== undefined) await settings.show(cue.show);
    if (cue.wavefront !== undefined) await settings.moveWavefront(cue.wavefront);
    if (cue.view) void framing.flyTo(cue.view);
    if (generation !== undefined) await settings.seek(BigInt(generation));
    else if (!namesTime && !this.#drawsLife(cue) && board.status.generation < before)
      await player.goTo(before);
    // A camera that has travelled with the pattern has a zoom that depends on the way it came.
    if (framing.isHome && (namesTime || this.#drew)) framing.goHome();
    if (route) await settings.showField();
  }

  /** The passing part of a cue, in place of the last one's. The reader's pointer overrules a route. */
  #pointOut({ notes = [], route }: Cue): void {
    const { view } = this.#controller.lifecycle;
    if (!view) return;
    if (route || view.hovered === this.#routed) view.hovered = route ?? null;
    this.#routed = route ?? null;
    view.showNotes("cue", notes);
    view.redraw();
  }

  #end(): void {
    if (!this.#current) return;
    this.#current = undefined;
    this.#pointOut({});
    this.#host.dispatchEvent(new Event("cueend"));
  }
}

async function goToStop({ tour }: BoardView, stop: number): Promise<void> {
  const { length } = tour.stops;
  if (stop > length) throw rangeError(`There is no stop ${stop}: the tour has ${length}.`);
  await tour.goTo(stop - 1);
}
