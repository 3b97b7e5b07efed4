// What one picture of a board shows. The canvas, the exports and the thumbnails all draw these.
import type { RemoteBoard } from "../client/remote-board.js";
import type { Frame, FrameRequest } from "../worker/frame.js";
import type { Camera } from "./camera.js";
import type { Colours } from "./colours.js";
import { viewportBox, type Layout } from "./lattice.js";
import { frameRequest, type Look } from "./look.js";
import { arrange, type PlacedNote, type ShownNote } from "./notes/arrange.js";
import { Painter } from "./painter.js";

export interface PictureStyle {
  look: Look;
  colours: Colours;
  notes: ShownNote[];
  /** Only rooms this near to a gate are shown as reached. */
  wavefront: number;
}

/** Its size is in device pixels. */
export interface Picture extends PictureStyle {
  layout: Layout;
  width: number;
  height: number;
  /** The layout that the notes keep to, if they hold still while the cells pass beneath them. */
  notesLayout?: Layout;
}

/** All that `camera` sees. */
export function pictureOf(camera: Camera, style: PictureStyle): Picture {
  const width = Math.max(1, Math.round(camera.width * camera.ratio));
  const height = Math.max(1, Math.round(camera.height * camera.ratio));
  return { ...style, layout: camera.layout(), width, height };
}

/** What `camera` sees, without the backdrop around a bounded board, unless a note lies on that. */
export function croppedPictureOf(camera: Camera, style: PictureStyle): Picture {
  const picture = pictureOf(camera, style);
  const { width = Infinity, height = Infinity } = camera.board ?? {};
  const isOutside = (x = 0, y = 0): boolean => x < 0 || y < 0 || x >= width || y >= height;
  if (style.notes.some((note) => isOutside(note.x, note.y) || isOutside(note.toX, note.toY)))
    return picture;
  const { layout } = picture;
  const box = viewportBox(layout);
  const x = Math.round(Math.max(box.x, 0));
  const y = Math.round(Math.max(box.y, 0));
  return {
    ...picture,
    layout: { ...layout, left: layout.left - x, top: layout.top - y },
    width: Math.max(1, Math.round(Math.min(box.x + box.width, picture.width)) - x),
    height: Math.max(1, Math.round(Math.min(box.y + box.height, picture.height)) - y),
  };
}

/** The engine's part of a picture, and the notes that go on it. */
export async function requestFrame(
  board: RemoteBoard,
  picture: Picture,
  extras: Partial<FrameRequest> = {},
): Promise<[Frame, PlacedNote[]]> {
  const { notes, notesLayout: layout = picture.layout } = picture;
  const frame = await board.ask("frame", { ...frameRequest(picture), ...extras });
  const size = { width: picture.width / layout.ratio, height: picture.height / layout.ratio };
  return [frame, arrange(notes, { ...size, layout, generation: Number(frame.generation) })];
}

let painter: Painter | undefined;

/** Draws a picture away from the page. */
export async function drawOffscreen(
  board: RemoteBoard,
  picture: Picture,
): Promise<OffscreenCanvasRenderingContext2D> {
  const [frame, placed] = await requestFrame(board, picture);
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", {
    willReadFrequently: true,
  })!;
  (painter ??= new Painter()).paint(context, picture, frame, placed);
  return context;
}
