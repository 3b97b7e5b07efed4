import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { RemoteBoard } from "../../client/remote-board.js";
import type { Rect } from "../../lib/options.js";
import type { App } from "../app.js";
import { study } from "../study/run-study.js";
import { animatePeriod, animateRun, type Animation } from "./animation.js";
import { drawOffscreen } from "../../view/picture.js";

/** Browsers slow down a GIF whose frames are shorter than this. */
const LEAST_DELAY_MS = 20;

async function runTo(board: RemoteBoard, target: bigint, signal: AbortSignal): Promise<void> {
  do {
    signal.throwIfAborted();
    await board.advance(target, false);
  } while (board.status.generation < target);
}

/** Leaves only the cells of `area`, on the plane. */
async function isolate(board: RemoteBoard, area: Rect): Promise<void> {
  await board.apply({ type: "select", area });
  await board.apply({ type: "clearOutside" });
  await board.apply({ type: "unbound" });
}

async function encode(
  copy: RemoteBoard,
  animation: Animation,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<BlobPart> {
  const { frames, speed, lead } = animation;
  const first = copy.status.generation + lead;
  const delay = Math.max(LEAST_DELAY_MS, 1000 / speed.rate);
  const gif = GIFEncoder();
  for (let index = 0; index < frames; index++) {
    await runTo(copy, first + BigInt(index) * speed.step, signal);
    const picture = await animation.picture(index);
    const { data } = (await drawOffscreen(copy, picture)).getImageData(
      0,
      0,
      picture.width,
      picture.height,
    );
    const palette = quantize(data, 256);
    gif.writeFrame(applyPalette(data, palette), picture.width, picture.height, { palette, delay });
    onProgress((index + 1) / frames);
  }
  gif.finish();
  return gif.bytes();
}

/** Runs a copy of the board, so that the user's own stays where it is. */
export async function toGif(
  { board, view, player, selection }: App,
  length: number | "period",
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<BlobPart> {
  const { area } = selection;
  const { history } = view.look;
  const since = view.frame?.coverage?.since ?? 0n;
  const copy = new RemoteBoard();
  const plan =
    length === "period"
      ? animatePeriod(view, player.speed)
      : animateRun(view, copy, length, player.speed);
  try {
    await copy.apply({ type: "open", ...(await board.ask("snapshot")) });
    if (typeof plan === "function") {
      if (area) await isolate(copy, area);
      const animation = plan(await study(copy, "identify", "board", signal));
      await copy.ask("recordHistory", history);
      return await encode(copy, animation, signal, onProgress);
    }
    if (history) {
      // The copy lives through the run again, to have the same past.
      const now = copy.status.generation;
      await runTo(copy, since, signal);
      await copy.ask("recordHistory", true);
      await runTo(copy, now, signal);
    }
    return await encode(copy, plan, signal, onProgress);
  } finally {
    copy.free();
  }
}
