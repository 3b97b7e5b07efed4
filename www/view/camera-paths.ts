// Ways to point a camera that go on applying: through resizes, as time passes, and as the board runs.
import type { Staging } from "../worker/frame.js";
import type { Stop, View } from "../lib/notes.js";
import type { Camera } from "./camera.js";

/** Points `camera` for a picture of this generation. */
export type CameraPath = (camera: Camera, generation: number) => void;

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Starts and ends gently. With reduced motion, a move is a cut at its end. */
export function ease(share: number): number {
  if (share >= 1) return 1;
  return share <= 0 || prefersStillness() ? 0 : share * share * (3 - 2 * share);
}

export const at =
  (view: View): CameraPath =>
  (camera) =>
    camera.show(view);

/** `share` of the way from one view to another. */
function between(camera: Camera, from: View, to: View, share: number): void {
  camera.show(from);
  if (share <= 0) return;
  const start = camera.copy();
  camera.show(to);
  camera.glideFrom(start, share);
}

/** Moves from one view to the other while the board runs from generation `first` to `last`. */
export const during =
  (first: number, last: number, from: View, to: View): CameraPath =>
  (camera, generation) =>
    between(camera, from, to, ease((generation - first) / (last - first)));

/** Each edge of the view moves at its own speed. */
function tracked(view: View, track: NonNullable<Staging["track"]>, generation: number): View {
  const run = generation - track.since;
  const width = Math.max(1, view.width + run * (track.east - track.west));
  const height = Math.max(1, view.height + run * (track.south - track.north));
  return { ...view, x: view.x + run * track.west, y: view.y + run * track.north, width, height };
}

/** Where a script has the camera at each generation. `home` is its view if it names none. */
export function scripted(
  staging: Staging,
  waypoints: Stop[],
  home: View,
  start: number,
): CameraPath {
  const opening = staging.view ?? home;
  return (camera, generation) => {
    if (staging.track) return camera.show(tracked(opening, staging.track, generation));
    // The board opens before its first waits, which may move the camera.
    if (generation <= start) return camera.show(opening);
    let reached = { generation: start, view: opening };
    for (const { generation: due, view = reached.view } of waypoints) {
      if (due > generation)
        return during(reached.generation, due, reached.view, view)(camera, generation);
      reached = { generation: due, view };
    }
    camera.show(reached.view);
  };
}
