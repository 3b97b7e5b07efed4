// What comes of a floating piece, in words, from the objects that are left with and without it.
import type { Census, CensusRow, Sighting } from "../../lib/census.js";
import type { Point, Size } from "../../worker/commands.js";

/** More kinds than this are summed up. */
const MOST_NAMED = 4;

/** One object of a census. */
export interface Placement {
  label: string;
  /** Cells a generation. */
  velocity: Point;
  /** Where it is, or would have been, at the board's present generation. Null if that is not known. */
  at: Point | null;
  /** Its sides, which tell an object from the same one turned. */
  shape: string;
}

export const labelOf = ({ name, apgcode }: CensusRow): string =>
  name ?? apgcode ?? "unnamed object";

/** `now` is the census's number for the board's present generation, and `origin` its cell (0, 0). */
export function placements(census: Census, now: number, origin = { x: 0, y: 0 }): Placement[] {
  const place = (label: string, { x, y, width, height, period, dx, dy }: Sighting): Placement => {
    const laps = (now - census.generation) / period;
    return {
      label,
      velocity: { x: dx / period, y: dy / period },
      at: { x: origin.x + x + laps * dx, y: origin.y + y + laps * dy },
      shape: dx || dy ? "" : `${width}×${height}`,
    };
  };
  return census.objects.flatMap((row, index) => {
    const [label, sightings] = [labelOf(row), census.sightings[index] ?? []];
    if (sightings.length === row.count) return sightings.map((seen) => place(label, seen));
    const unseen = { label, velocity: { x: 0, y: 0 }, at: null, shape: "" };
    return new Array<Placement>(row.count).fill(unseen);
  });
}

/** A long apgcode would fill the line, so only what its prefix says is kept. */
function shortened(label: string): string {
  const [, kind, number] = /^x([spq])(\d+)_\w{9}/.exec(label) ?? [];
  if (!kind) return label;
  return kind === "s"
    ? `${number}-cell still life`
    : `p${number} ${kind === "p" ? "oscillator" : "spaceship"}`;
}

export function listObjects(objects: Placement[]): string {
  const counts = new Map<string, number>();
  for (const { label } of objects) counts.set(label, (counts.get(label) ?? 0) + 1);
  const words = [...counts].map(
    ([label, count]) => (count === 1 ? "" : `${count} × `) + shortened(label),
  );
  if (words.length <= MOST_NAMED) return words.join(" + ") || "nothing";
  const others = [...counts.values()].slice(MOST_NAMED - 1).reduce((sum, count) => sum + count);
  return `${words.slice(0, MOST_NAMED - 1).join(" + ")} + ${others} more`;
}

/** Such as "3 right, 1 up". */
export const describeStep = ({ x, y }: Point): string =>
  [
    x && `${Math.abs(x)} ${x < 0 ? "left" : "right"}`,
    y && `${Math.abs(y)} ${y < 0 ? "up" : "down"}`,
  ]
    .filter(Boolean)
    .join(", ");

const isMoving = ({ velocity }: Placement): boolean => velocity.x !== 0 || velocity.y !== 0;

/** From one object to another: the short way round, on a `torus`. */
function step(from: Point, to: Point, torus: Size | null): Point {
  const shortest = (length: number, side?: number): number =>
    side ? length - side * Math.round(length / side) : length;
  return { x: shortest(to.x - from.x, torus?.width), y: shortest(to.y - from.y, torus?.height) };
}

function isSame(one: Placement, other: Placement, torus: Size | null): boolean {
  if (one.label !== other.label) return false;
  if (!one.at || !other.at) return true;
  if (one.velocity.x !== other.velocity.x || one.velocity.y !== other.velocity.y) return false;
  const { x, y } = step(one.at, other.at, torus);
  // A spaceship's rectangle depends a little on the phase in which it was seen.
  const slack = isMoving(one) ? 1 : 0;
  return one.shape === other.shape && Math.abs(x) <= slack && Math.abs(y) <= slack;
}

/**
 * Such as "2 × glider → block". `before` are the objects of the board and the piece, each left
 * alone, and `after` those of both together. One that is in both, in the same place, goes unsaid.
 */
export function describeOutcome(
  before: Placement[],
  after: Placement[],
  torus: Size | null,
): string | null {
  const made = [...after];
  const used = before.filter((object) => {
    const index = made.findIndex((other) => isSame(object, other, torus));
    if (index >= 0) made.splice(index, 1);
    return index < 0;
  });
  if (used.length === 0) return made.length > 0 ? `Leaves ${listObjects(made)}` : null;
  const change = `${listObjects(used)} → ${listObjects(made)}`;
  const namesakes = made.length === 1 ? used.filter(({ label }) => label === made[0].label) : [];
  const [from, to] = [namesakes[0], made[0]];
  if (namesakes.length !== 1 || isMoving(to) || !from.at || !to.at) return change;
  const moved =
    from.shape === to.shape ? `moved ${describeStep(step(from.at, to.at, torus))}` : "turned";
  return `${change}, ${moved}`;
}
