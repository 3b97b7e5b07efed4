import { FRAME_RATE, type Player, type Speed } from "../client/player.js";
import { failure } from "../lib/errors.js";
import type { Stop } from "../lib/notes.js";
import type { Command } from "../worker/commands.js";
import { during, prefersStillness } from "./camera-paths.js";
import type { BoardView } from "./board-view.js";
import { ScriptSettings, captionsOf, speedOf } from "./script-settings.js";

/** The wait at a stop that names none, in seconds. */
export const PLAIN_PAUSE = 2;
/** The way to a stop that names no speed takes at most this many seconds; fewer, if it was asked for. */
const LONGEST_LEG = { played: 6, asked: 1.5 };

/** `speed`, or whatever faster one covers the generations in time. */
function atLeast(speed: Speed, generations: number, seconds: number): Speed {
  const needed = generations / seconds;
  if (speed.rate * Number(speed.step) >= needed) return speed;
  const step = Math.ceil(needed / FRAME_RATE);
  return { rate: needed / step, step: BigInt(step) };
}

/** Shows a board as its author meant: opens it as its script says, and leads through its tour. */
export class Tour {
  /** The stop that the reader is at or on the way to, or -1. */
  index = -1;
  playing = false;
  /** Brings back the board that the tour is about, if that has been changed. */
  prepare = async (): Promise<void> => {};
  /** Turns the distance field on, for a stop that shows its wavefront. */
  showField = (): Promise<void> => this.#view.board.apply({ type: "fill", options: {} });

  readonly #view: BoardView;
  readonly #player: Player;
  readonly #script: ScriptSettings;
  /** Whether a script may start its board playing. */
  readonly #autoplays: boolean;
  #serial = 0;
  #arrived = false;
  /** The playing or the move to a stop that is under way. */
  #activity = new AbortController();
  /** Stands for the latest request, while the board is being prepared for it. */
  #request: object | null = null;
  /** While set, changes to the player are the tour's own. */
  #driving: AbortSignal | null = null;

  constructor(view: BoardView, { autoplays }: { autoplays: boolean }) {
    this.#view = view;
    this.#player = view.player;
    this.#script = new ScriptSettings(view);
    this.#autoplays = autoplays;
  }

  boardChanged(command: Command | null): void {
    const { serial } = this.#view.board.status;
    if (serial !== this.#serial) {
      this.#serial = serial;
      // A board that comes back after a reload has an origin if it had been run.
      this.#open(command?.type === "open" && !command.origin && !this.#request);
    } else if (command && command.type !== "fill") {
      this.leave();
    }
  }

  playerChanged(): void {
    const { playing, journey } = this.#player;
    if (!this.#driving && this.index >= 0 && (playing || journey)) this.leave();
  }

  get stops(): Stop[] {
    return this.#view.board.status.annotations.tour;
  }

  /** Whether the board's script has changed the look or the way it plays. */
  get followsScript(): boolean {
    return this.#script.areInForce;
  }

  dropScript(): void {
    this.#script.revert();
    this.leave();
  }

  #open(isFresh: boolean): void {
    const { staging, tour } = this.#view.board.status.annotations;
    this.#stop();
    this.#script.apply(staging, tour);
    this.leave();
    if (!isFresh || !staging.autoplay || !this.#autoplays || prefersStillness()) return;
    const serial = this.#serial;
    // Whoever opened the board has yet to apply a link's view.
    setTimeout(() => {
      if (serial !== this.#serial) return;
      if (staging.guided) this.play();
      else this.#player.play();
    });
  }

  /** Plays on from the current stop, or from the first. */
  play(): void {
    if (this.stops.length === 0) return;
    const next = this.index + Number(this.#arrived);
    const first = next < this.stops.length ? Math.max(next, 0) : 0;
    void this.#begin(true, (signal) => this.#playFrom(first, signal));
  }

  pause(): void {
    this.#request = null;
    this.#stop();
    this.#view.changed();
  }

  /** Ends the tour, and leaves the board where it is. */
  leave(): void {
    this.#stop();
    this.index = -1;
    this.#arrived = false;
    const { staging, tour } = this.#view.board.status.annotations;
    this.#view.showNotes("tour", staging.guided ? captionsOf(tour) : []);
    this.#view.changed();
  }

  /** Runs briskly to the next stop. */
  next(): Promise<void> {
    const index = Math.min(this.index + 1, this.stops.length - 1);
    return this.#begin(false, (signal) => this.#visit(index, "asked", signal));
  }

  previous(): Promise<void> {
    return this.goTo(Math.max(this.index - 1, 0));
  }

  /** Goes straight to a stop. */
  goTo(index: number): Promise<void> {
    return this.#begin(false, (signal) => this.#visit(index, null, signal));
  }

  #stop(): void {
    this.#activity.abort();
    this.playing = false;
  }

  async #begin(playing: boolean, activity: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#stop();
    this.#player.pause();
    const request = (this.#request = {});
    await this.prepare().catch(this.#view.board.report);
    if (this.#request !== request) return;
    this.#request = null;
    const { signal } = (this.#activity = new AbortController());
    this.playing = playing;
    try {
      await activity(signal);
    } catch (error) {
      if (!signal.aborted) this.#view.board.report(error);
    }
    if (!signal.aborted) this.pause();
  }

  async #playFrom(first: number, signal: AbortSignal): Promise<void> {
    const { board } = this.#view;
    const { staging } = board.status.annotations;
    if (first === 0 && staging.guided) {
      await this.#drive(signal, () => this.#player.reset());
      this.#goHome();
      await this.#view.framing.update();
    }
    for (let index = first; index < this.stops.length; index++) {
      await this.#visit(index, index > 0 || staging.guided ? "played" : null, signal);
      const seconds = this.stops[index].pause ?? PLAIN_PAUSE;
      await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
      signal.throwIfAborted();
    }
    if (!staging.guided) return;
    // A script's run goes on past its last waypoint, until it loops or halts.
    const end = BigInt(staging.restart ?? staging.halt ?? 0);
    const speed = speedOf(staging, ...this.stops) ?? this.#player.speed;
    if (end > board.status.generation) await this.#run(end, speed, signal);
    if (staging.restart) return this.#playFrom(0, signal);
    if (!staging.halt) this.#player.play();
  }

  async #visit(
    index: number,
    leg: keyof typeof LONGEST_LEG | null,
    signal: AbortSignal,
  ): Promise<void> {
    const { board, camera, framing } = this.#view;
    const stop = this.stops[index];
    if (!stop) return;
    const { generation, origin } = board.status;
    const target = BigInt(stop.generation);
    if (target < origin)
      throw failure(
        "invalid",
        `Stop ${index + 1} is at generation ${target}, and this board goes back only to generation ${origin}, where it was last edited or saved.`,
      );
    this.index = index;
    this.#arrived = false;
    this.#view.showNotes("tour", stop.caption ? [{ kind: "caption", text: stop.caption }] : []);
    this.#view.changed();

    // A stop without a view keeps that of the stop before, or else the board's own.
    const { view, follow } =
      this.stops.slice(0, index + 1).findLast((it) => it.view ?? it.follow !== undefined) ?? {};
    const { staging } = board.status.annotations;
    const goal = follow || staging.track ? undefined : view;
    if (follow !== undefined) framing.follow(follow);
    else if (!goal && !framing.isHome) this.#goHome();
    if (leg && target > generation) {
      if (goal) framing.setPath(during(Number(generation), stop.generation, camera.visible, goal));
      const named = leg === "played" ? speedOf(staging, ...this.stops.slice(0, index + 1)) : null;
      const hurried = atLeast(this.#player.speed, Number(target - generation), LONGEST_LEG[leg]);
      await this.#run(target, named ?? hurried, signal);
      if (goal) await framing.flyTo(goal, { ms: 0 });
    } else {
      await Promise.all([
        this.#drive(signal, () => this.#player.goTo(target)),
        goal && framing.flyTo(goal),
      ]);
    }
    signal.throwIfAborted();
    await this.#moveWavefront(stop, leg !== null, signal);
    this.#arrived = true;
  }

  /** In a tour that shows the wavefront at all, a stop that names none shows the whole field. */
  async #moveWavefront(stop: Stop, spreads: boolean, signal: AbortSignal): Promise<void> {
    const { board, wavefront } = this.#view;
    if (!board.status.size || this.stops.every((it) => it.wavefront === undefined)) return;
    if (!board.status.fill && stop.wavefront !== undefined) await this.showField();
    signal.throwIfAborted();
    const goal = stop.wavefront ?? Infinity;
    if (!spreads || prefersStillness()) return wavefront.moveTo(goal);
    const hold = (): void => wavefront.hold();
    signal.addEventListener("abort", hold);
    await wavefront.spreadTo(goal);
    signal.removeEventListener("abort", hold);
    // Whoever holds the wave or moves it by hand pauses the tour.
    if (!signal.aborted && wavefront.distance !== goal) this.pause();
    signal.throwIfAborted();
  }

  #goHome(): void {
    const { framing, board } = this.#view;
    framing.goHome();
    if (board.status.annotations.staging.follow) framing.follow(true);
  }

  /** Plays until generation `target`. If someone pauses the board, that pauses the tour. */
  async #run(target: bigint, speed: Speed, signal: AbortSignal): Promise<void> {
    await this.#drive(signal, () => this.#player.playTo(target, speed));
    if (this.#view.board.status.generation !== target) this.pause();
    signal.throwIfAborted();
  }

  async #drive(signal: AbortSignal, move: () => Promise<void>): Promise<void> {
    const halt = (): void => {
      this.#driving = null;
      this.#player.pause();
    };
    this.#driving = signal;
    signal.addEventListener("abort", halt);
    try {
      await move();
    } finally {
      signal.removeEventListener("abort", halt);
      if (this.#driving === signal) this.#driving = null;
    }
    signal.throwIfAborted();
  }
}
