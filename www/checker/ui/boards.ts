// Inputs and answers as diagrams, whatever the problem takes and whatever the code gave.
import { html, nothing, type TemplateResult } from "lit";
import { isGrid, spell, wrongCells } from "../answers.js";
import { diagramView } from "../debugger/diagram-view.js";
import { type Diagram, SET_KINDS } from "../debugger/diagram.js";
import type { Problem } from "../problems/problem.js";
import type { Place } from "../recording/snapshot.js";
import type { Input, Plain } from "../run.js";

/** Cells that lie further apart than this are listed, and not drawn. */
const MOST_SPAN = 250;
const LEAST_SPAN = 5;
const MOST_LISTED = 300;

const isCellList = (value: Plain | undefined): value is number[][] =>
  Array.isArray(value) &&
  value.every((cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger));

/** A list of cells, on a board with room for `frame` and a margin. */
function plotted(name: string, cells: number[][], frame: number[][]): Diagram | undefined {
  const [[row, rows], [column, columns]] = [0, 1].map((axis) => {
    const all = [...frame, ...cells].map((cell) => cell[axis]).sort((a, b) => a - b);
    const [first = 0, last = first] = [all[0], all.at(-1)];
    return [first - 1, Math.max(LEAST_SPAN, last - first + 3)];
  });
  if (Math.max(rows, columns) > MOST_SPAN) return undefined;
  const board = Array.from({ length: rows }, () => Array<Plain>(columns).fill(0));
  for (const [y, x] of cells) board[y - row][x - column] = 1;
  return { name, cells: board, origin: { row, column }, kinds: SET_KINDS };
}

export function inputDiagram({ signature, kinds }: Problem, input: Input): Diagram | undefined {
  if (signature.takes === "cells") return plotted("Input", input as number[][], []);
  return { name: "Input", cells: input, origin: { row: 0, column: 0 }, kinds };
}

function answerDiagram(problem: Problem, name: string, answer: Plain | undefined, input: Input) {
  const { gives } = problem.signature;
  if (gives === "cells")
    return isCellList(answer) ? plotted(name, answer, input as number[][]) : undefined;
  if (!isGrid(answer) || answer.length === 0 || gives === "number" || gives === "value")
    return undefined;
  const kinds = gives === "in-place" ? problem.kinds : [];
  return { name, cells: answer, origin: { row: 0, column: 0 }, kinds };
}

function spelled(name: string, text: string): TemplateResult {
  const cut = text.length > MOST_LISTED ? "…" : "";
  return html`<figure class="answer">
    <figcaption>${name}</figcaption>
    <code>${text.slice(0, MOST_LISTED)}${cut}</code>
  </figure>`;
}

export function inputFigure(problem: Problem, input: Input): TemplateResult {
  const diagram = inputDiagram(problem, input);
  return diagram ? diagramView(diagram) : spelled("Input", JSON.stringify(input));
}

interface Answer {
  name: string;
  value: Plain | undefined;
  wrong?: Place[];
}

export function answerFigure(problem: Problem, input: Input, { name, value, wrong }: Answer) {
  const diagram = answerDiagram(problem, name, value, input);
  if (diagram) return diagramView({ ...diagram, marks: { wrong } });
  return spelled(name, value === undefined ? "nothing" : spell(problem, value));
}

/** Input, expected and got, side by side. Without `got`, only the first two. */
export function comparison(problem: Problem, input: Input, want?: Plain, got?: { value?: Plain }) {
  const wrong = got && want !== undefined ? wrongCells(problem, got.value, want) : [];
  return html`<div class="boards">
    ${inputFigure(problem, input)}
    ${want === undefined ? nothing : answerFigure(problem, input, { name: "Expected", value: want })}
    ${got ? answerFigure(problem, input, { name: "Got", value: got.value, wrong }) : nothing}
  </div>`;
}
