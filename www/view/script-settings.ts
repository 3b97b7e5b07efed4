import type { Staging } from "../worker/frame.js";
import { FRAME_RATE, type Player, type Speed } from "../client/player.js";
import type { Note, Stop } from "../lib/notes.js";
import { scripted } from "./camera-paths.js";
import { readTints, type Look } from "./look.js";
import { PALETTES } from "./palettes.js";
import type { BoardView } from "./board-view.js";

/**
 * The speed that the last of a script's opening and its stops names, if any. Rate and step multiply,
 * and each holds until it is named again. Unnamed, they are one generation each frame.
 */
export function speedOf(...settings: Pick<Stop, "rate" | "step">[]): Speed | null {
  const latest = (key: "rate" | "step"): number | undefined =>
    settings.findLast((it) => it[key])?.[key];
  const { rate, step } = settings.at(-1)!;
  if (!rate && !step) return null;
  return { rate: latest("rate") ?? FRAME_RATE, step: BigInt(latest("step") ?? 1) };
}

/** Each waypoint's caption shows on the way to it, and at its generation. */
export function captionsOf(waypoints: Stop[]): Note[] {
  return waypoints.flatMap(({ generation, caption }, index): Note[] => {
    const from = index === 0 ? 0 : waypoints[index - 1].generation + 1;
    if (!caption || from > generation) return [];
    return [{ kind: "caption", text: caption, from, until: generation }];
  });
}

/** What a board's script asks of the look, the speed and the camera, for as long as that board is open. */
export class ScriptSettings {
  readonly #view: BoardView;
  #restorers: (() => void)[] = [];

  constructor(view: BoardView) {
    this.#view = view;
  }

  /** Whether any setting is the script's. */
  get areInForce(): boolean {
    return this.#restorers.length > 0;
  }

  /** Puts back the settings that the script changed, unless someone has changed them since. */
  revert(): void {
    for (const restore of this.#restorers.splice(0)) restore();
  }

  apply(staging: Staging, tour: Stop[]): void {
    this.revert();
    const view = this.#view;
    // Tints come back with links and autosaves, and must not outlast their board either.
    if (view.look.tints) view.restyle({ tints: null });
    const palette = PALETTES.find((name) => name === staging.palette);
    this.#restyle("palette", palette);
    this.#restyle("grid", staging.grid);
    this.#restyle("history", staging.history);
    this.#restyle("tints", readTints(staging) ?? undefined);

    const plainSpeed = staging.autoplay ? { rate: FRAME_RATE, step: 1n } : undefined;
    this.#play("speed", speedOf(staging) ?? plainSpeed);
    this.#play("loop", staging.restart ? BigInt(staging.restart) : undefined);
    this.#play("halt", staging.halt ? BigInt(staging.halt) : undefined);

    this.#pointCamera(staging, staging.guided ? tour : []);
  }

  #pointCamera(staging: Staging, waypoints: Stop[]): void {
    const { framing, board } = this.#view;
    const first = staging.view ?? waypoints.find((stop) => stop.view)?.view;
    if (staging.follow && !board.status.size) {
      framing.follow(true);
      this.#restorers.push(() => framing.follow(false));
    } else if (first) {
      framing.setHome(scripted(staging, waypoints, first, Number(board.status.origin)));
      framing.goHome();
    }
  }

  #restyle<Key extends keyof Look>(key: Key, value: Look[Key] | undefined): void {
    const view = this.#view;
    const before = view.look[key];
    if (value === undefined || value === before) return;
    view.restyle({ [key]: value });
    this.#restorers.push(() => view.look[key] === value && view.restyle({ [key]: before }));
  }

  #play<Key extends "speed" | "loop" | "halt">(key: Key, value: Player[Key] | undefined): void {
    const { player } = this.#view;
    const before = player[key];
    if (value === undefined) return;
    player[key] = value;
    this.#restorers.push(() => player[key] === value && (player[key] = before));
  }
}
