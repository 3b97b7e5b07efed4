// `exercise="marks"`: the author's own question, whose answer is a grid of marks or of numbers.
import type { RemoteBoard } from "../../client/remote-board.js";
import type { Rect } from "../../lib/options.js";
import { describeKind } from "../../view/describe.js";
import { cellsOf } from "../cells.js";
import { readAnswer } from "./answer.js";
import { MARKED, numberIn, reportsOn, type Blank, type Exercise } from "./exercise.js";

function markBlank(marked: boolean): Partial<Blank> {
  const answer = marked ? MARKED : "";
  const reason = marked ? "This cell needs a mark." : "This cell should have no mark.";
  return { answer, fault: (entry) => (entry === answer ? "" : reason) };
}

function numberBlank(number: number): Partial<Blank> {
  return {
    answer: number === Infinity ? "∞" : String(number),
    fault(entry) {
      const typed = numberIn(entry);
      if (typed === number) return "";
      if (!entry.trim()) return "This cell needs a number.";
      return Number.isNaN(typed) ? `"${entry}" is not a number.` : `Not ${entry}.`;
    },
  };
}

export async function askMarks(board: RemoteBoard, area: Rect, text: string): Promise<Exercise> {
  const answer = readAnswer(text, area);
  const cells = cellsOf(area);
  const reports = await reportsOn(board, cells);
  const blanks = cells.map((cell, index): Blank => {
    const report = reports[index];
    const shown = { ...cell, says: report ? describeKind(report, board.status) : "off the board" };
    if ("marks" in answer) return { ...shown, ...markBlank(answer.marks[index]) };
    const number = answer.numbers[index];
    // A program's output has its walls and gates in it, and the board shows those already.
    const isShown = report?.kind === "wall" ? number === -1 : report?.kind === "gate" && !number;
    return number === null || isShown ? shown : { ...shown, ...numberBlank(number) };
  });
  if ("marks" in answer) return { takes: "marks", prompt: "Mark the cells.", area, blanks };
  return { takes: "numbers", prompt: "Type each cell's number.", area, blanks };
}
