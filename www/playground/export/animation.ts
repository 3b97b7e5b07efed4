// What each frame of a GIF shows: which generation, through which camera.
import { Camera } from "../../view/camera.js";
import { extentOf } from "../../view/lattice.js";
import type { BoardView } from "../../view/board-view.js";
import type { Speed } from "../../client/player.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import type { Identity } from "../../lib/identify.js";
import type { Rect } from "../../lib/options.js";
import { halted, type ShownNote } from "../../view/notes/arrange.js";
import { croppedPictureOf, pictureOf, type Picture } from "../../view/picture.js";

/** The longest side of a GIF, in pixels. */
const GIF_SIDE = 720;
const LARGEST_CELL = 32;
export const MOST_FRAMES = 1000;
/** Colours tell this many ages apart. */
const AGES = 64;

export interface Animation {
  frames: number;
  speed: Speed;
  /** Generations to run before the first frame. */
  lead: bigint;
  /** For the board's copy, once that is at the generation of frame `index`. */
  picture(index: number): Promise<Picture>;
}

/** A camera that sees `area` and nothing else. */
function cameraOn(area: Rect, view: BoardView): Camera {
  const { width, height } = extentOf(view.camera.lattice, area);
  const fitting = Math.min(LARGEST_CELL, GIF_SIDE / Math.max(width, height));
  const side = fitting >= 1 ? Math.floor(fitting) : fitting;
  const camera = new Camera();
  camera.adopt(view.board.status);
  camera.width = Math.max(1, width * side);
  camera.height = Math.max(1, height * side);
  camera.show(area);
  return camera;
}

/** The pixels to a CSS pixel at which a picture of the view is as large as a GIF may be. */
function ratioFor({ width, height }: Picture): number {
  return Math.min(2, GIF_SIDE / Math.max(width, height));
}

/** The run from here on: of the selection, or through the view's camera as that would move. */
export function animateRun(
  view: BoardView,
  copy: RemoteBoard,
  frames: number,
  speed: Speed,
): Animation {
  const { style, toolbox } = view;
  const { area } = toolbox.selection;
  const run = { frames, speed, lead: 0n };
  if (area) {
    const still = pictureOf(cameraOn(area, view), style);
    return { ...run, picture: async () => still };
  }
  // A crop to the board would change its size as the camera moved.
  const take = view.framing.isOnPath ? pictureOf : croppedPictureOf;
  const framing = view.framing.copy(copy, ratioFor(take(view.camera.copy(1), style)));
  async function picture(): Promise<Picture> {
    if (framing.follows || framing.isOnPath) await framing.update();
    return take(framing.camera, style);
  }
  return { ...run, picture };
}

/** A note that shows so many generations later. */
const delayed = (note: ShownNote, generations: number): ShownNote => ({
  ...note,
  from: (note.from ?? 0) + generations,
  until: (note.until ?? Infinity) + generations,
});

/**
 * One period, with the camera moving as the pattern does, so that the last frame leads to the first.
 * Notes stay where they are on the screen, since one that drifted would jump back at each lap.
 */
export function animatePeriod(view: BoardView, speed: Speed): (identity: Identity) => Animation {
  const { style } = view;
  const { area } = view.toolbox.selection;
  const take = area ? pictureOf : croppedPictureOf;
  const camera = area
    ? cameraOn(area, view)
    : view.camera.copy(ratioFor(take(view.camera.copy(1), style)));
  // A selection runs alone on the plane, where a spaceship has room to fly.
  if (area) camera.board = null;
  const notesLayout = take(camera, style).layout;
  const now = Number(view.board.status.generation);
  const first = { ...camera.visible, zoom: camera.cellSide };
  const { history } = style.look;
  return (identity) => {
    // A spaceship that comes round a board is watched for a whole lap, from where the camera is.
    const { lap, dx, dy, description } = identity;
    const { kind, period } = lap === null ? identity : { kind: "oscillator", period: lap };
    if (!period || (kind !== "oscillator" && kind !== "spaceship"))
      throw new Error(
        `Only an oscillator or a spaceship has a period to loop over. ${description}`,
      );
    if (period > MOST_FRAMES)
      throw new Error(`Its period is ${period}, and a GIF holds ${MOST_FRAMES} frames.`);
    // Ages repeat once the oldest is reached, and a trail once it runs out of the picture.
    const toCross =
      kind === "spaceship"
        ? Math.max(first.width, first.height) / Math.max(Math.abs(dx), Math.abs(dy))
        : 0;
    const laps = history ? Math.ceil(Math.max(AGES / period, toCross)) + 1 : 0;
    const notes = style.notes.map((note) => delayed(halted(note, now), laps * period));
    async function picture(index: number): Promise<Picture> {
      const gone = laps + index / period!;
      if (kind === "spaceship")
        camera.show({ ...first, x: first.x + gone * dx, y: first.y + gone * dy });
      return { ...take(camera, style), notes, notesLayout };
    }
    return {
      frames: period,
      speed: { rate: speed.rate, step: 1n },
      lead: BigInt(laps * period),
      picture,
    };
  };
}
