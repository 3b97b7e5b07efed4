// Checks of the arguments that give a board its shape.
import { integer, oneOf, refuse } from "./check.js";
import type { Edges, Tube } from "./options.js";
import { checkOptions } from "./warn.js";

const EDGES = /^(dead|wrap( [xy][+-]\d{1,9})?|klein [xy](\+1)?|cross-surface|sphere)$/;
const WANTED =
  'one of "dead", "wrap", "klein x", "klein y", "cross-surface", "sphere", or shifted as in "wrap x+5"';

export const checkEdges = (value: unknown): Edges =>
  typeof value === "string" && EDGES.test(value)
    ? (value as Edges)
    : refuse("edges", WANTED, value);

export function checkTube(tube: Partial<Tube>): Tube {
  checkOptions("tube", tube, ["axis", "size", "edges"]);
  const { axis, size, edges = "wrap" } = tube;
  return {
    axis: oneOf("A tube's axis", axis, ["x", "y"]),
    size: integer("A tube's size", size, 1, 2 ** 28),
    edges: oneOf("A tube's edges", edges, ["dead", "wrap"]),
  };
}
