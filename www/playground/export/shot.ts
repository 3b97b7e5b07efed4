// Pictures of a board away from the page's canvas: for exports and thumbnails.
import type { Camera } from "../../view/camera.js";
import type { Colours } from "../../view/colours.js";
import { viewportBox, type Layout } from "../../view/lattice.js";
import { frameRequest, type Look } from "../../view/look.js";
import { arrange, type Placed, type ShownNote } from "../../view/notes/arrange.js";
import { paintNotes } from "../../view/notes/draw.js";
import { Painter } from "../../view/painter.js";
import type { Stage } from "../../view/stage.js";
import type { Frame } from "../../worker/frame.js";
import type { RemoteBoard } from "../../client/remote-board.js";

/** What a picture shows, and its size in pixels. */
export interface Shot {
  layout: Layout;
  width: number;
  height: number;
  look: Look;
  colours: Colours;
  notes: ShownNote[];
  wavefront: number;
}

/** All that `camera` sees. */
export function uncropped(camera: Camera, look: Look, colours: Colours): Shot {
  const width = Math.max(1, Math.round(camera.width * camera.ratio));
  const height = Math.max(1, Math.round(camera.height * camera.ratio));
  return { layout: camera.layout(), width, height, look, colours, notes: [], wavefront: Infinity };
}

/** What `camera` sees, with the backdrop around a bounded board cut away. */
export function compose(camera: Camera, look: Look, colours: Colours): Shot {
  const shot = uncropped(camera, look, colours);
  const { layout } = shot;
  const box = viewportBox(layout);
  const x = Math.round(Math.max(box.x, 0));
  const y = Math.round(Math.max(box.y, 0));
  return {
    ...shot,
    layout: { ...layout, left: layout.left - x, top: layout.top - y },
    width: Math.max(1, Math.round(Math.min(box.x + box.width, shot.width)) - x),
    height: Math.max(1, Math.round(Math.min(box.y + box.height, shot.height)) - y),
  };
}

/** Whether cutting away the backdrop would cut off a note. */
export function hasNotesOutside({ notes, board }: Stage): boolean {
  const { width = Infinity, height = Infinity } = board.status.size ?? {};
  const isOutside = (x = 0, y = 0): boolean => x < 0 || y < 0 || x >= width || y >= height;
  return notes.some((note) => isOutside(note.x, note.y) || isOutside(note.toX, note.toY));
}

/** What a stage has in view, at `ratio` pixels to a CSS pixel. */
export function shoot(stage: Stage, ratio: number): Shot {
  const { camera, look, colours, notes, wavefront } = stage;
  const frame = hasNotesOutside(stage) ? uncropped : compose;
  return { ...frame(camera.copy(ratio), look, colours!), notes, wavefront };
}

/** The engine's part of a picture, and the notes that go on it. */
export async function expose(board: RemoteBoard, shot: Shot): Promise<[Frame, Placed[]]> {
  const { layout, look, colours, notes, wavefront } = shot;
  const frame = await board.ask("frame", { ...frameRequest(layout, look, colours), wavefront });
  const size = { width: shot.width / layout.ratio, height: shot.height / layout.ratio };
  return [frame, arrange(notes, { ...size, layout, generation: Number(frame.generation) })];
}

const painter = new Painter();

export async function develop(
  board: RemoteBoard,
  shot: Shot,
): Promise<OffscreenCanvasRenderingContext2D> {
  const { layout, width, height, look, colours } = shot;
  const [frame, placed] = await expose(board, shot);
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  painter.paint(context, frame, layout, look, colours);
  paintNotes(context, placed, colours, layout.ratio);
  return context;
}
