// A replay as an animated GIF: for each run its boards, its containers and the code around its line.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { CellView } from "../../lessons/cell-view.js";
import { count } from "../run.js";
import { shownArea } from "./diagram-view.js";
import { areaOf, cellViews, focusOf, type Diagram, spellPlace } from "./diagram.js";
import type { Clock, RunState } from "./clock.js";
import { commentary, firstCells } from "./words.js";

const MOST_FRAMES = 160;
const FRAME_MS = 160;
const LAST_FRAME_MS = 2000;

// One run's column, from the top: its name, boards, containers, commentary and code.
const WIDTH = 520;
const MARGIN = 16;
const BOARD_HEIGHT = 220;
const LINE_HEIGHT = 18;
const CODE_LINES = 7;

const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const [PAPER, INK, MUTED, RING, ACCENT] = ["#ffffff", "#1b2430", "#55606f", "#b85c00", "#0b6e75"];
const LIT = "#f4e5d6";
const SLOTS = ["#5b3fc4", "#1a63b8", "#2f7a2a"];
const FILLS: Record<CellView["kind"], [fill: string, text: string]> = {
  dead: ["#f1f0ec", MUTED],
  unknown: ["#fafafa", MUTED],
  live: [INK, PAPER],
  dying: [INK, PAPER],
  newborn: ["#d0e1e0", INK],
  room: ["#d0e1e0", INK],
  wall: ["#7d8594", PAPER],
  gate: ["#c2185b", PAPER],
  land: ["#c1cfa2", INK],
  water: ["#d6e8f6", INK],
  fresh: ["#fdd4a3", INK],
  rotten: ["#bab2a7", INK],
};

type Context = OffscreenCanvasRenderingContext2D;

function write(context: Context, text: string, x: number, y: number, colour = INK, size = 12) {
  context.font = `${size}px ${FONT}`;
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

function fill(context: Context, colour: string, ...box: [number, number, number, number]) {
  context.fillStyle = colour;
  context.fillRect(...box);
}

/** Draws in the square from (0, 0) to (`side`, `side`). */
function drawCell(context: Context, view: CellView, side: number): void {
  const { kind, text, note, marks = {}, badges = [] } = view;
  const [background, colour] = FILLS[kind];
  fill(context, background, 1, 1, side - 2, side - 2);
  write(context, text ?? note?.slice(0, 4) ?? "", side / 2, side / 2, colour, side * 0.4);
  if (marks.current || marks.near || marks.read || marks.written) {
    context.strokeStyle = marks.current || marks.near ? RING : ACCENT;
    context.lineWidth = marks.current ? 3 : 2;
    context.setLineDash(marks.near && !marks.current ? [4, 3] : []);
    context.strokeRect(2, 2, side - 4, side - 4);
  }
  for (const { slot, text: turn } of badges) {
    const size = side * (turn ? 0.38 : 0.2);
    const [x, y] = [slot === 2 ? side - size : 0, slot === 0 ? 0 : side - size];
    fill(context, SLOTS[slot], x, y, size, size);
    write(context, turn, x + size / 2, y + size / 2, PAPER, size * 0.7);
  }
}

function drawDiagram(context: Context, diagram: Diagram, left: number, width: number): void {
  const whole = areaOf(diagram);
  const area = shownArea(whole, focusOf(diagram) ?? whole);
  const side = Math.floor(Math.min(44, width / area.columns, BOARD_HEIGHT / area.rows));
  write(context, diagram.name, left, 0, MUTED);
  context.save();
  context.translate(left, LINE_HEIGHT / 2);
  context.beginPath();
  context.rect(0, 0, side * area.columns, side * area.rows);
  context.clip();
  context.textAlign = "center";
  for (const [y, row] of cellViews(diagram, area).entries()) {
    for (const [x, view] of row.entries()) {
      context.save();
      context.translate(x * side, y * side);
      drawCell(context, view, side);
      context.restore();
    }
  }
  context.beginPath();
  for (const { row, column } of diagram.path ?? []) {
    context.lineTo((column - area.column + 0.5) * side, (row - area.row + 0.5) * side);
  }
  context.strokeStyle = RING;
  context.lineWidth = 3;
  context.stroke();
  context.restore();
}

function drawScene(context: Context, state: RunState, groupLines: number): void {
  const { run, snapshot, diagrams, groups } = state;
  const nextLine = (height = LINE_HEIGHT) => context.translate(0, height);
  const work = count(run.timeline.workAt(snapshot.step));
  write(context, `${run.name}: ${work} reads and writes`, 0, 0, INK, 14);
  nextLine(LINE_HEIGHT + 6);
  const share = (WIDTH - MARGIN) / diagrams.length;
  diagrams.forEach((one, index) => drawDiagram(context, one, index * share, share - MARGIN));
  nextLine(BOARD_HEIGHT + LINE_HEIGHT + 6);
  for (const group of groups) {
    const cells = firstCells(group, 12).map(spellPlace).join(" ");
    write(context, `${group.name}: ${cells}`, 0, group.slot * LINE_HEIGHT, SLOTS[group.slot]);
  }
  nextLine(groupLines * LINE_HEIGHT);
  write(context, commentary(state), 0, 0);
  nextLine(6);
  const first = Math.max(1, Math.min(snapshot.line - 3, run.lines.length - CODE_LINES + 1));
  const lines = run.lines.slice(first - 1, first - 1 + CODE_LINES);
  const margin = Math.min(...lines.filter((code) => code.trim()).map((code) => code.search(/\S/)));
  for (const [offset, code] of lines.entries()) {
    const line = first + offset;
    nextLine();
    if (line === snapshot.line) fill(context, LIT, -MARGIN, -LINE_HEIGHT / 2, WIDTH, LINE_HEIGHT);
    const text = `${line}`.padStart(3) + `  ${code.slice(margin).replaceAll("\t", "  ")}`;
    write(context, text, 0, 0, line === snapshot.line ? INK : MUTED);
  }
}

/** A long run is sampled evenly. It ends on its last step. */
export async function toGif(clock: Clock, onProgress: (done: number) => void): Promise<Blob> {
  const groupLines = Math.max(...clock.runs.map(({ groupNames }) => groupNames.length));
  const width = WIDTH * clock.runs.length;
  const height = BOARD_HEIGHT + (CODE_LINES + groupLines + 5) * LINE_HEIGHT;
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  context.textBaseline = "middle";

  function draw(position: number): Uint8ClampedArray {
    for (const [index, state] of clock.statesAt(position).entries()) {
      context.save();
      fill(context, PAPER, index * WIDTH, 0, WIDTH, height);
      context.translate(index * WIDTH + MARGIN, MARGIN + 4);
      drawScene(context, state, groupLines);
      context.restore();
    }
    return context.getImageData(0, 0, width, height).data;
  }

  const samples = [0, clock.last >> 2, clock.last >> 1, clock.last].map(draw);
  const palette = quantize(
    new Uint8ClampedArray(await new Blob(samples as BlobPart[]).arrayBuffer()),
    128,
  );
  const gif = GIFEncoder();
  const gaps = Math.min(clock.last, MOST_FRAMES - 1);
  for (let frame = 0; frame <= gaps; frame++) {
    const pixels = draw(Math.round((frame * clock.last) / Math.max(1, gaps)));
    const delay = frame === gaps ? LAST_FRAME_MS : FRAME_MS;
    gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay });
    onProgress((frame + 1) / (gaps + 1));
    // The page draws its progress in between.
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
