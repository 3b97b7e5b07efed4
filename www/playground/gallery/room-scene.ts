import type { Edges, FillOptions } from "../../lib/index.js";

export interface Scene {
  name: string;
  about: string;
  /** The board, for `Board.parse`. */
  text: string;
  /** What kind of thing it is, as one line. */
  facts: string;
  /** Whether it opens with units walking over it. */
  crowd?: boolean;
}

interface RoomPicture extends Pick<Scene, "name" | "about"> {
  /** `O` is a live cell, `#` a wall, `G` a gate, `.` floor, and a digit floor of that weight. */
  picture: string;
  edges?: Edges;
  field?: FillOptions;
}

/** Turns a picture into a scene in the `json` format, with its distance field showing. */
export function roomScene({
  name,
  about,
  picture,
  edges = "dead",
  field = {},
}: RoomPicture): Scene {
  const rows = picture.trim().split(/\s+/);
  const cells = (row: string, mark: string) => row.replace(/./g, (at) => (at === mark ? "o" : "b"));
  const layer = (mark: string) => rows.map((row) => cells(row, mark)).join("$");
  const weights = Array.from(rows.join(""), (cell) => Number(cell) || 1);
  const text = JSON.stringify({
    lifegate: 1,
    name,
    comments: [about],
    width: rows[0].length,
    height: rows.length,
    edges,
    live: layer("O"),
    walls: layer("#"),
    gates: layer("G"),
    weights: /\d/.test(picture) ? weights.map((weight) => `1*${weight}`).join(" ") : undefined,
    field,
  });
  return { name, about, text, facts: "Scene with walls and gates" };
}
