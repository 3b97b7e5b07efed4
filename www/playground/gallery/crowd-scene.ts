import { roomScene, type Scene } from "./room-scene.js";

const [WIDTH, HEIGHT] = [96, 56];

/** Rectangles of one mark each, the later over the earlier. */
const PLAN: [mark: string, x: number, y: number, width: number, height: number][] = [
  ["#", 0, 0, WIDTH, HEIGHT],
  [".", 1, 1, WIDTH - 2, HEIGHT - 2],
  // The town wall and its three doors.
  ["#", 34, 0, 2, HEIGHT],
  [".", 34, 6, 2, 6],
  [".", 34, 25, 2, 6],
  [".", 34, 44, 2, 6],
  // Houses.
  ["#", 45, 8, 9, 8],
  ["#", 45, 23, 7, 10],
  ["#", 45, 40, 9, 8],
  ["#", 62, 13, 7, 7],
  ["#", 62, 36, 7, 7],
  ["3", 60, 25, 7, 6],
  // Two pentadecathlons.
  ["O", 76, 7, 10, 1],
  ["O", 76, 48, 10, 1],
  ["G", 84, 28, 1, 1],
];

function picture(): string {
  const rows = Array.from({ length: HEIGHT }, () => new Array<string>(WIDTH));
  for (const [mark, x, y, width, height] of PLAN) {
    for (const row of rows.slice(y, y + height)) row.fill(mark, x, x + width);
  }
  return rows.map((row) => row.join("")).join("\n");
}

export const CROWD: Scene = {
  ...roomScene({
    name: "Crowd",
    about:
      "A thousand units follow one field, and step round each other. Draw walls in their way, or move the gate: the Gate tool places a new one and takes the old one away. Links keep the crowd; files, pictures and embeds show the board alone.",
    field: { moves: "octile" },
    picture: picture(),
  }),
  crowd: true,
};
