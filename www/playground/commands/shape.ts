// Actions that depend on the board's shape: bounded, or the plane.
import { needsBounds, type Tool } from "../../view/toolbox.js";
import type { Size } from "../../worker/commands.js";
import type { Rect } from "../../lib/options.js";
import type { App } from "../app.js";

const LEAST_SIZE: Size = { width: 48, height: 32 };
const MARGIN = 12;

/** A rectangle of this size around the live cells of the plane; by default, one with room to spare. */
export async function areaAround(app: App, size?: Size): Promise<Rect> {
  const live = (await app.board.ask("bounds")) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  const { width, height } = size ?? {
    width: Math.max(LEAST_SIZE.width, Number(live.width) + 2 * MARGIN),
    height: Math.max(LEAST_SIZE.height, Number(live.height) + 2 * MARGIN),
  };
  const start = (from: bigint, length: bigint, side: number): number =>
    Number(from + length / 2n) - Math.floor(side / 2);
  return {
    x: start(live.x, live.width, width),
    y: start(live.y, live.height, height),
    width,
    height,
  };
}

/** Does `then` on a bounded board. On the plane, offers to bound it first. */
function whenBounded(app: App, what: string, then: () => unknown): unknown {
  if (app.board.status.size) return then();
  app.tell(`${what} a bounded board, and this one is infinite.`, {
    label: "Bound it around the pattern",
    async take() {
      await app.apply({ type: "bound", area: await areaAround(app), edges: "dead" });
      await then();
    },
  });
}

export function chooseTool(app: App, tool: Tool): unknown {
  if (tool !== "select" && tool !== "pan") app.requireNoPiece();
  const choose = (): void => {
    app.toolbox.choose({ tool });
    if (tool === "select" || tool === "pan" || tool === "note") app.update({ brushOpen: false });
  };
  return needsBounds(tool) ? whenBounded(app, "Walls, gates and weights need", choose) : choose();
}

export function toggleField(app: App): unknown {
  const options = app.board.status.fill ? null : app.fillOptions;
  return whenBounded(app, "A distance field needs", () => app.apply({ type: "fill", options }));
}

export const randomSeed = (): number => Math.floor(Math.random() * 1e6);

/** Fills the selection, or the board, or on the plane what is in view. */
export function randomFill(app: App): Promise<void> {
  const { camera } = app.view;
  const { size } = app.board.status;
  const side = (pixels: number): number =>
    Math.ceil(Math.min(2048, (0.7 * pixels) / 2 ** camera.zoom));
  const [width, height] = [side(camera.width), side(camera.height)];
  const { x, y } = camera.cellAt(camera.middle) ?? { x: 0, y: 0 };
  const inView = { x: x - (width >> 1), y: y - (height >> 1), width, height };
  const area = app.selection.area ?? (size ? { x: 0, y: 0, ...size } : inView);
  return app.apply({ type: "randomize", area, density: app.density, seed: randomSeed() });
}

export function selectAll(app: App): Promise<void> {
  app.toolbox.choose({ tool: "select" });
  return app.apply({ type: "selectAll" });
}
