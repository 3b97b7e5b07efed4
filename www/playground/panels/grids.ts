// The shapes that Setup offers, and the commands that give a board one.
import type { Command, Status } from "../../worker/commands.js";
import { tubeArea } from "../../worker/extent.js";
import type { Axis, Edges, Rect, Tube } from "../../lib/options.js";

/** Such as "tube x wrap". */
type TubeShape = `tube ${Axis} ${Tube["edges"]}`;
export type Shape = Edges | TubeShape | "plane";

export const KINDS = { dead: "Dead", wrap: "Wrapping", plane: "Infinite" };
export type Kind = keyof typeof KINDS;

/** The shapes of each kind that has several. */
export const VARIANTS: Partial<Record<Kind, [Shape, string][]>> = {
  wrap: [
    ["wrap", "Torus"],
    ["wrap x+1", "Torus, top and bottom shifted"],
    ["wrap y+1", "Torus, sides shifted"],
    ["klein x", "Klein bottle, top and bottom twisted"],
    ["klein y", "Klein bottle, sides twisted"],
    ["klein x+1", "Klein bottle, top and bottom twisted and shifted"],
    ["klein y+1", "Klein bottle, sides twisted and shifted"],
    ["cross-surface", "Cross-surface"],
    ["sphere", "Sphere"],
  ],
  plane: [
    ["plane", "Plane"],
    ["tube x wrap", "Tube, endless up and down"],
    ["tube y wrap", "Tube, endless left and right"],
    ["tube x dead", "Strip, endless up and down"],
    ["tube y dead", "Strip, endless left and right"],
  ],
};

export const shapeOf = ({ edges, tube }: Status): Shape =>
  edges ?? (tube ? `tube ${tube.axis} ${tube.edges}` : "plane");

export function kindOf(shape: Shape): Kind {
  if (shape === "plane" || shape.startsWith("tube")) return "plane";
  return shape === "dead" ? "dead" : "wrap";
}

/** How far a shifted torus slips, and along which axis. */
export function shiftOf(shape: Shape): { axis: Axis; by: number } | null {
  const [, axis, by] = /^wrap ([xy])(.+)/.exec(shape) ?? [];
  return by ? { axis: axis as Axis, by: Number(by) } : null;
}

export const shifted = (axis: Axis, by: number): Edges =>
  `wrap ${axis}${by < 0 ? "-" : "+"}${Math.abs(by)}`;

/** The coordinate that a tube bounds. */
export const axisOf = (shape: Shape): Axis | undefined => /^tube ([xy])/.exec(shape)?.[1] as Axis;

export interface Change {
  command: Command;
  /** The cells that it keeps, and null where it keeps nothing but cells. */
  keeps: (Rect | null)[];
  /** As the subject of a sentence. */
  words: string;
}

export const TO_PLANE: Change = {
  command: { type: "unbound" },
  keeps: [null],
  words: "The infinite plane",
};

/** A tube takes one side of `area`, and a bounded board both. */
export function changeTo(shape: Exclude<Shape, "plane">, area: Rect): Change {
  const axis = axisOf(shape);
  if (!axis) {
    const command: Command = { type: "bound", area, edges: shape as Edges };
    return { command, keeps: [area], words: `A size of ${area.width}×${area.height}` };
  }
  const [start, size] = axis === "x" ? [area.x, area.width] : [area.y, area.height];
  const tube: Tube = { axis, size, edges: shape.endsWith("dead") ? "dead" : "wrap" };
  return {
    command: { type: "confine", tube, start },
    keeps: [tubeArea(tube, start), null],
    words: `A ${tube.edges === "dead" ? "strip" : "tube"} ${size} cells across`,
  };
}
