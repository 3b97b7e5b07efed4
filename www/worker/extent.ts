// Which cells a board has.
import { REACH } from "../lib/check.js";
import type { Rect, Tube } from "../lib/options.js";
import type { Point, Status } from "./commands.js";

/** The cells of a tube whose bounded coordinate begins at `start`, as far as a pointer reaches. */
export function tubeArea({ axis, size }: Tube, start = 0): Rect {
  const endless = { x: -REACH / 2, y: -REACH / 2, width: REACH - 1, height: REACH - 1 };
  return axis === "x"
    ? { ...endless, x: start, width: size }
    : { ...endless, y: start, height: size };
}

/** Null on the plane. */
export const areaOfBoard = ({ size, tube }: Pick<Status, "size" | "tube">): Rect | null =>
  size ? { x: 0, y: 0, ...size } : tube && tubeArea(tube);

/** No area is the whole plane. */
export const contains = (area: Rect | null, { x, y }: Point): boolean =>
  !area || (x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height);
