// A whole board at one pixel a cell.
import type { CellView } from "../../lessons/cell-view.js";
import type { Place } from "../recording/snapshot.js";
import { areaOf, contains, isOrdered, kindOf, type Diagram } from "./diagram.js";

/** Pixels as little-endian words: alpha, blue, green, red. They show on light and on dark. */
const PIXELS: Record<CellView["kind"], number> = {
  dead: 0,
  unknown: 0,
  live: 0xff_90_7d_73,
  dying: 0xff_90_7d_73,
  newborn: 0x70_a0_9c_2a,
  room: 0x70_a0_9c_2a,
  wall: 0xff_90_7d_73,
  gate: 0xff_7a_3c_e0,
  land: 0xc0_44_a5_85,
  water: 0x60_e0_a0_50,
  fresh: 0xc0_3d_a5_ff,
  rotten: 0xff_45_5a_6b,
};
const WAITING = 0xff_e6_64_82;
const PATH = 0xff_20_88_e0;
const WRONG = 0xff_30_30_f0;

export function overview(diagram: Diagram): ImageData {
  const { cells, kinds, groups = [], path = [], marks } = diagram;
  const area = areaOf(diagram);
  const image = new ImageData(area.columns, area.rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (const [y, row] of cells.entries()) {
    let pixel = 0;
    for (let x = 0; x < row.length; x++) {
      if (x === 0 || row[x] !== row[x - 1]) pixel = PIXELS[kindOf(row[x], kinds)];
      pixels[y * area.columns + x] = pixel;
    }
  }
  function paint(places: Place[], pixel: number): void {
    for (const place of places) {
      if (!contains(area, place)) continue;
      pixels[(place.row - area.row) * area.columns + place.column - area.column] = pixel;
    }
  }
  for (const group of groups.filter(isOrdered)) paint(group.cells, WAITING);
  paint(path, PATH);
  paint(marks?.wrong ?? [], WRONG);
  return image;
}
