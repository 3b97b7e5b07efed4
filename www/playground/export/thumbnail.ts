import { Camera, wholeBoard } from "../../view/camera.js";
import type { Colours } from "../../view/colours.js";
import { DEFAULT_LOOK } from "../../view/look.js";
import { RemoteBoard } from "../../client/remote-board.js";
import { croppedPictureOf, drawOffscreen } from "../../view/picture.js";

const SIZE = { width: 96, height: 80, ratio: 2 };
const LOOK = { ...DEFAULT_LOOK, grid: false };

const pictures = new WeakMap<Colours, Map<string, Promise<string>>>();
/** One at a time, so that the user's own board never waits behind a whole gallery. */
let queue: Promise<unknown> = Promise.resolve();

async function draw(text: string, colours: Colours): Promise<string> {
  const board = new RemoteBoard();
  try {
    await board.apply({ type: "open", text });
    const { size } = board.status;
    const camera = Object.assign(new Camera(), SIZE);
    camera.adopt(board.status);
    const margin = size ? 0 : 8;
    camera.fit(
      size ? wholeBoard(size) : (await board.ask("bounds"))!,
      { x: margin, y: margin },
      12,
    );
    const style = { look: LOOK, colours, notes: [], wavefront: Infinity };
    const { canvas } = await drawOffscreen(board, croppedPictureOf(camera, style));
    return URL.createObjectURL(await canvas.convertToBlob());
  } finally {
    board.free();
  }
}

/** The address of a small picture of a board. Each is drawn once for a theme. */
export function thumbnail(text: string, colours: Colours): Promise<string> {
  const known = pictures.get(colours) ?? new Map<string, Promise<string>>();
  pictures.set(colours, known);
  if (!known.has(text)) {
    const picture = queue.then(() => draw(text, colours));
    queue = picture.catch(() => {});
    known.set(text, picture);
  }
  return known.get(text)!;
}
