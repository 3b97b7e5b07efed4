// What comes of a floating piece, in words, from the censuses with and without it.
import type { Census, CensusRow } from "../../lib/census.js";

/** More kinds than this are summed up. */
const MOST_NAMED = 4;

export const labelOf = ({ name, apgcode }: CensusRow): string =>
  name ?? apgcode ?? "unnamed object";

/** A long apgcode would fill the line, so only what its prefix says is kept. */
function shortened(label: string): string {
  const [, kind, number] = /^x([spq])(\d+)_\w{9}/.exec(label) ?? [];
  if (!kind) return label;
  return kind === "s"
    ? `${number}-cell still life`
    : `p${number} ${kind === "p" ? "oscillator" : "spaceship"}`;
}

function list(counts: [string, number][]): string {
  const words = counts.map(
    ([label, count]) => (count === 1 ? "" : `${count} × `) + shortened(label),
  );
  if (words.length <= MOST_NAMED) return words.join(" + ") || "nothing";
  const others = counts.slice(MOST_NAMED - 1).reduce((sum, [, count]) => sum + count, 0);
  return `${words.slice(0, MOST_NAMED - 1).join(" + ")} + ${others} more`;
}

/** Such as "2 × glider → block". `piece` is null if it does not settle alone. */
export function describeOutcome(board: Census, piece: Census | null, placed: Census): string {
  // A piece that has yet to settle is no object, and all that it leaves is new.
  const pieceObjects = piece?.generation === 0 ? piece.objects : [];
  const gains = new Map<string, number>();
  const add = (rows: CensusRow[], sign: number): void => {
    for (const row of rows)
      gains.set(labelOf(row), (gains.get(labelOf(row)) ?? 0) + sign * row.count);
  };
  add(placed.objects, 1);
  add([...board.objects, ...pieceObjects], -1);

  const made = [...gains].filter(([, count]) => count > 0);
  const used = [...gains].flatMap(([label, count]): [string, number][] =>
    count < 0 ? [[label, -count]] : [],
  );
  if (used.length > 0) return `${list(used)} → ${list(made)}`;
  if (made.length > 0) return `Leaves ${list(made)}`;
  if (pieceObjects.length === 0) return "Leaves nothing";
  return placed.generation > board.generation
    ? "Reacts, and leaves the same objects"
    : "Nothing is used up or made";
}
