// What each frame of a GIF shows: which generation, through which camera.
import { fitLive } from "../../view/aim.js";
import { Camera } from "../../view/camera.js";
import { extentOf } from "../../view/lattice.js";
import type { Stage } from "../../view/stage.js";
import type { Speed } from "../../client/player.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import type { Identity } from "../../lib/identify.js";
import type { Rect } from "../../lib/options.js";
import { compose, hasNotesOutside, uncropped, type Shot } from "./shot.js";

/** The longest side of a GIF, in pixels. */
const GIF_SIDE = 720;
const LARGEST_CELL = 32;
export const MOST_FRAMES = 1000;
/** Colours tell this many ages apart. */
const AGES = 64;

export interface Film {
  frames: number;
  speed: Speed;
  /** Generations to run before the first frame. */
  lead: bigint;
  /** Frames the board's copy, which is at the generation of frame `index`. */
  shoot(copy: RemoteBoard, index: number): Promise<Shot>;
}

/** A camera that sees `area` and nothing else. */
function cameraOn(area: Rect, stage: Stage): Camera {
  const { width, height } = extentOf(stage.camera.lattice, area);
  const fitting = Math.min(LARGEST_CELL, GIF_SIDE / Math.max(width, height));
  const side = fitting >= 1 ? Math.floor(fitting) : fitting;
  const camera = new Camera();
  camera.adopt(stage.board.status);
  camera.width = Math.max(1, width * side);
  camera.height = Math.max(1, height * side);
  camera.show(area);
  return camera;
}

/** The camera, and how to take a shot with it. Later changes to the stage do not reach them. */
function setUp(stage: Stage, moves: boolean): [Camera, () => Shot] {
  const { look, colours, notes, wavefront, editor } = stage;
  const { area } = editor.selection;
  // A crop to the board would change its size as the camera moved.
  const frame = area || moves || hasNotesOutside(stage) ? uncropped : compose;
  const { width, height } = frame(stage.camera.copy(1), look, colours!);
  const ratio = Math.min(2, GIF_SIDE / Math.max(width, height));
  const camera = area ? cameraOn(area, stage) : stage.camera.copy(ratio);
  return [camera, () => ({ ...frame(camera, look, colours!), notes, wavefront })];
}

/** The run from here on: of the selection, or through the stage's camera as that would move. */
export function filmRun(stage: Stage, frames: number, speed: Speed): Film {
  const isFree = !stage.editor.selection.area;
  const aim = isFree ? stage.aim : null;
  const follows = isFree && stage.follow && !stage.board.status.size;
  const [camera, shot] = setUp(stage, aim !== null);
  const { margin } = stage;
  async function shoot(copy: RemoteBoard): Promise<Shot> {
    if (follows) fitLive(camera, await copy.ask("bounds"), margin, "following");
    aim?.(camera, Number(copy.status.generation));
    return shot();
  }
  return { frames, speed, lead: 0n, shoot };
}

/** One period, with the camera moving as the pattern does, so that the last frame leads to the first. */
export function filmPeriod(stage: Stage, speed: Speed): (identity: Identity) => Film {
  const [camera, shot] = setUp(stage, false);
  // A selection is filmed alone on the plane, where a spaceship has room to fly.
  if (stage.editor.selection.area) camera.board = null;
  const view = { ...camera.view, zoom: camera.cellSide };
  const { history } = stage.look;
  return ({ kind, period, dx, dy, description }) => {
    if (!period || (kind !== "oscillator" && kind !== "spaceship"))
      throw new Error(
        `Only an oscillator or a spaceship has a period to loop over. ${description}`,
      );
    if (period > MOST_FRAMES)
      throw new Error(`Its period is ${period}, and a GIF holds ${MOST_FRAMES} frames.`);
    // Ages repeat once the oldest is reached, and a trail once it runs out of the picture.
    const toCross =
      kind === "spaceship"
        ? Math.max(view.width, view.height) / Math.max(Math.abs(dx), Math.abs(dy))
        : 0;
    const laps = history ? Math.ceil(Math.max(AGES / period, toCross)) + 1 : 0;
    async function shoot(_: RemoteBoard, index: number): Promise<Shot> {
      const gone = laps + index / period!;
      if (kind === "spaceship")
        camera.show({ ...view, x: view.x + gone * dx, y: view.y + gone * dy });
      return shot();
    }
    return {
      frames: period,
      speed: { rate: speed.rate, step: 1n },
      lead: BigInt(laps * period),
      shoot,
    };
  };
}
