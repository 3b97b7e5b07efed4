import type { Staging } from "../worker/frame.js";
import { FRAME_RATE, type Player, type Speed } from "../client/player.js";
import type { Note, Stop } from "../lib/notes.js";
import { scripted } from "./aim.js";
import { PALETTES, readTints, type Look } from "./look.js";
import type { Stage } from "./stage.js";

/** The speed that a script or a stop names. Scripts take a step each frame unless they say otherwise. */
export const speedOf = ({ rate, step }: Pick<Stop, "rate" | "step">): Speed | null =>
  rate || step ? { rate: rate ?? FRAME_RATE, step: BigInt(step ?? 1) } : null;

/** Each waypoint's caption shows on the way to it, and at its generation. */
function captionsOf(waypoints: Stop[]): Note[] {
  return waypoints.flatMap(({ generation, caption }, index): Note[] => {
    const from = index === 0 ? 0 : waypoints[index - 1].generation + 1;
    if (!caption || from > generation) return [];
    return [{ kind: "caption", text: caption, from, until: generation }];
  });
}

/** What a board's script asks of the look, the speed and the camera, for as long as that board is open. */
export class Stagehand {
  /** What shows while no tour is under way. */
  captions: Note[] = [];

  readonly #stage: Stage;
  readonly #player: Player;
  #restorers: (() => void)[] = [];

  constructor(stage: Stage, player: Player) {
    this.#stage = stage;
    this.#player = player;
  }

  /** Whether any setting is the script's. */
  get isAtWork(): boolean {
    return this.#restorers.length > 0;
  }

  /** Puts back the settings that the script changed, unless someone has changed them since. */
  strike(): void {
    for (const restore of this.#restorers.splice(0)) restore();
    this.captions = [];
  }

  set(staging: Staging, tour: Stop[]): void {
    this.strike();
    const stage = this.#stage;
    // Tints come back with links and autosaves, and must not outlast their board either.
    if (stage.look.tints) stage.restyle({ tints: null });
    const palette = PALETTES.find((name) => name === staging.palette);
    this.#restyle("palette", palette);
    this.#restyle("grid", staging.grid);
    this.#restyle("history", staging.history);
    this.#restyle("tints", readTints(staging) ?? undefined);

    const plainSpeed = staging.autoplay ? { rate: FRAME_RATE, step: 1n } : undefined;
    this.#play("speed", speedOf(staging) ?? plainSpeed);
    this.#play("loop", staging.restart ? BigInt(staging.restart) : undefined);
    this.#play("halt", staging.halt ? BigInt(staging.halt) : undefined);

    this.retitle({ staging, tour });
    this.aim(staging, staging.guided ? tour : []);
  }

  retitle({ staging, tour }: { staging: Staging; tour: Stop[] }): void {
    this.captions = staging.guided ? captionsOf(tour) : [];
  }

  /** Hands the camera to the script, if it has a use for it. */
  aim(staging: Staging, waypoints: Stop[]): void {
    const stage = this.#stage;
    const home = staging.view ?? waypoints.find((stop) => stop.view)?.view;
    if (staging.follow && !stage.board.status.size) {
      stage.update({ follow: true });
      this.#restorers.push(() => stage.update({ follow: false }));
    } else if (home) {
      stage.steer(scripted(staging, waypoints, home, Number(stage.board.status.origin)), "script");
    }
  }

  #restyle<Key extends keyof Look>(key: Key, value: Look[Key] | undefined): void {
    const stage = this.#stage;
    const before = stage.look[key];
    if (value === undefined || value === before) return;
    stage.restyle({ [key]: value });
    this.#restorers.push(() => stage.look[key] === value && stage.restyle({ [key]: before }));
  }

  #play<Key extends "speed" | "loop" | "halt">(key: Key, value: Player[Key] | undefined): void {
    const player = this.#player;
    const before = player[key];
    if (value === undefined) return;
    player[key] = value;
    this.#restorers.push(() => player[key] === value && (player[key] = before));
  }
}
