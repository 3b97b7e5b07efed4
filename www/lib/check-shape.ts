// Checks of the arguments that give a board its shape.
import { integer, oneOf, text } from "./check.js";
import type { Edges, Tube } from "./options.js";
import { checkOptions } from "./check-options.js";

/** The crate knows their spellings. */
export const checkEdges = (value: unknown): Edges => text("edges", value) as Edges;

export function checkTube(tube: Partial<Tube>): Tube {
  checkOptions("tube", tube, ["axis", "size", "edges"]);
  const { axis, size, edges = "wrap" } = tube;
  return {
    axis: oneOf("A tube's axis", axis, ["x", "y"]),
    size: integer("A tube's size", size, 1, 2 ** 28),
    edges: oneOf("A tube's edges", edges, ["dead", "wrap"]),
  };
}
