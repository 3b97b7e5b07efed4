import { Emitter } from "../client/emitter.js";
import { FRAME_RATE, type Player, type Speed } from "../client/player.js";
import type { Stop } from "../lib/notes.js";
import { during, prefersStillness } from "./aim.js";
import type { Stage } from "./stage.js";
import { Stagehand, speedOf } from "./staging.js";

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
export class Guide extends Emitter<{ change: void }> {
  /** The stop that the reader is at or on the way to, or -1. */
  index = -1;
  playing = false;
  /** Whether a script may start its board playing. */
  autoplays = true;

  readonly #stage: Stage;
  readonly #player: Player;
  readonly #stagehand: Stagehand;
  #serial = 0;
  #arrived = false;
  #errand = new AbortController();
  /** While set, changes to the player are the guide's own. */
  #driving: AbortSignal | null = null;

  constructor(stage: Stage, player: Player) {
    super();
    this.#stage = stage;
    this.#player = player;
    this.#stagehand = new Stagehand(stage, player);
    const { board } = stage;
    board.on("change", (command) => {
      if (board.status.serial !== this.#serial) {
        this.#serial = board.status.serial;
        // A board that comes back after a reload has an origin if it had been run.
        this.#open(command?.type === "open" && !command.origin);
      } else if (command) {
        if (command.type === "annotate") this.#stagehand.retitle(board.status.annotations);
        this.leave();
      }
    });
    player.on("change", () => {
      if (!this.#driving && this.index >= 0 && (player.playing || player.journey)) this.leave();
    });
  }

  get stops(): Stop[] {
    return this.#stage.board.status.annotations.tour;
  }

  /** Whether the board's script has changed the look or the way it plays. */
  get followsScript(): boolean {
    return this.#stagehand.isAtWork;
  }

  dropScript(): void {
    this.#stagehand.strike();
    this.leave();
  }

  #open(isFresh: boolean): void {
    const { staging, tour } = this.#stage.board.status.annotations;
    this.#stop();
    this.#stagehand.set(staging, tour);
    this.leave();
    if (!isFresh || !staging.autoplay || !this.autoplays || prefersStillness()) return;
    const serial = this.#serial;
    // Whoever opened the board has yet to apply a link's view.
    setTimeout(() => {
      if (serial !== this.#serial || !this.autoplays) return;
      if (staging.guided) this.play();
      else this.#player.play();
    });
  }

  /** Plays on from the current stop, or from the first. */
  play(): void {
    if (this.stops.length === 0) return;
    const next = this.index + Number(this.#arrived);
    const first = next < this.stops.length ? Math.max(next, 0) : 0;
    void this.#undertake(true, (signal) => this.#tour(first, signal));
  }

  pause(): void {
    this.#stop();
    this.emit("change");
  }

  /** Ends the tour, and leaves the board where it is. */
  leave(): void {
    this.#stop();
    this.index = -1;
    this.#arrived = false;
    this.#stage.showNotes("tour", this.#stagehand.captions);
    this.emit("change");
  }

  /** Runs briskly to the next stop. */
  next(): Promise<void> {
    const index = Math.min(this.index + 1, this.stops.length - 1);
    return this.#undertake(false, (signal) => this.#visit(index, "asked", signal));
  }

  previous(): Promise<void> {
    return this.goTo(Math.max(this.index - 1, 0));
  }

  /** Goes straight to a stop. */
  goTo(index: number): Promise<void> {
    return this.#undertake(false, (signal) => this.#visit(index, null, signal));
  }

  #stop(): void {
    this.#errand.abort();
    this.playing = false;
  }

  async #undertake(
    playing: boolean,
    errand: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.#stop();
    const { signal } = (this.#errand = new AbortController());
    this.playing = playing;
    this.#player.pause();
    try {
      await errand(signal);
    } catch (error) {
      if (!signal.aborted) this.#stage.board.report(error);
    }
    if (!signal.aborted) this.pause();
  }

  async #tour(first: number, signal: AbortSignal): Promise<void> {
    const { board } = this.#stage;
    const { staging } = board.status.annotations;
    if (first === 0 && staging.guided) {
      await this.#drive(signal, () => this.#player.reset());
      this.#stagehand.aim(staging, this.stops);
      await this.#stage.settle();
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
    const speed = speedOf(this.stops.at(-1)!) ?? this.#player.speed;
    if (end > board.status.generation) await this.#run(end, speed, signal);
    if (staging.restart) return this.#tour(0, signal);
    if (!staging.halt) this.#player.play();
  }

  async #visit(
    index: number,
    leg: keyof typeof LONGEST_LEG | null,
    signal: AbortSignal,
  ): Promise<void> {
    const stage = this.#stage;
    const stop = this.stops[index];
    if (!stop) return;
    const { generation, origin } = stage.board.status;
    const target = BigInt(stop.generation);
    if (target < origin)
      throw new Error(
        `Stop ${index + 1} is at generation ${target}, and this board goes back only to generation ${origin}, where it was last edited or saved.`,
      );
    this.index = index;
    this.#arrived = false;
    stage.showNotes("tour", stop.caption ? [{ kind: "caption", text: stop.caption }] : []);
    this.emit("change");

    // A stop without a view keeps that of the stop before.
    const { view, follow } =
      this.stops.slice(0, index + 1).findLast((it) => it.view ?? it.follow !== undefined) ?? {};
    const tracks = stage.board.status.annotations.staging.track !== undefined;
    const goal = follow || tracks ? undefined : view;
    if (follow !== undefined) stage.update({ follow });
    if (leg && target > generation) {
      if (goal) stage.steer(during(Number(generation), stop.generation, stage.camera.view, goal));
      const named = leg === "played" ? speedOf(stop) : null;
      const hurried = atLeast(this.#player.speed, Number(target - generation), LONGEST_LEG[leg]);
      await this.#run(target, named ?? hurried, signal);
      if (goal) await stage.flyTo(goal, { ms: 0 });
    } else {
      await Promise.all([
        this.#drive(signal, () => this.#player.goTo(target)),
        goal && stage.flyTo(goal),
      ]);
    }
    signal.throwIfAborted();
    this.#arrived = true;
  }

  /** Plays until generation `target`. If someone pauses the board, that pauses the tour. */
  async #run(target: bigint, speed: Speed, signal: AbortSignal): Promise<void> {
    await this.#drive(signal, () => this.#player.playTo(target, speed));
    if (this.#stage.board.status.generation !== target) this.pause();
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
