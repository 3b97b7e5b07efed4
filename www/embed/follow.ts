import type { Seat } from "./guest.js";

/** How many times over the view may double to keep a growing pattern in it. */
const MOST_DOUBLINGS = 1.5;

/**
 * Steers the camera on the plane, where a reader has no wish to. It travels with a spaceship for
 * ever, but stops before a gun has shrunk to a speck, and holds still for drawing.
 */
export function follow({ board, stage }: Seat, isTouring: () => boolean): void {
  let firstZoom: number | undefined;
  // Running ends a stage's fit without a word. Here only the reader or the page should end it.
  let fitted = true;
  stage.on("change", () => (fitted = stage.fitted));
  board.on("change", (command) => {
    const { size, generation, origin, annotations } = board.status;
    if (annotations.staging.follow || isTouring()) return;
    stage.fitted = fitted;
    if (command) stage.follow = false;
    if (command || generation === origin) firstZoom = undefined;
    if (command || size || !stage.fitted) return;
    if (generation === origin) return stage.fit();
    // A board that has not been drawn yet has no zoom to compare with.
    if (stage.frame) firstZoom ??= stage.camera.zoom;
    stage.follow = stage.camera.zoom > (firstZoom ?? -Infinity) - MOST_DOUBLINGS;
  });
}
