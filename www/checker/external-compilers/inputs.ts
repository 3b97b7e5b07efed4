// The inputs that a program carries, as text that is short to paste and simple for a driver to read.
//
// Each is `checksum:rows`. A row ends in `;`. In it `3a` is three of the first common value, `a` is
// one, and `12+` and `12-` are 12 and −12. A character is its code. The checksum is that of the
// right answer as JSON, and is empty where the answer may come in any order.
import { expected } from "../answers.js";
import { cases, largeCases } from "../problems/inputs.js";
import type { Problem } from "../problems/problem.js";
import type { Cell, Input } from "../run.js";

/** Compilers on the web take about 64 kB of source. */
const MOST_LARGE_CHARACTERS = 24_000;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export const checksum = (text: string): number =>
  [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 999_999_937, 0);

const codeOf = (cell: Cell) => (typeof cell === "string" ? cell.charCodeAt(0) : cell);

function commonValues(inputs: Input[]): number[] {
  const counts = new Map<number, number>();
  for (const cell of inputs.flat(2).map(codeOf)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const sorted = [...counts].sort(([, a], [, b]) => b - a);
  return sorted.slice(0, LETTERS.length).map(([value]) => value);
}

function encodeRow(row: Cell[], values: number[]): string {
  const tokens = row.map(codeOf).map((cell) => {
    return LETTERS[values.indexOf(cell)] ?? `${Math.abs(cell)}${cell < 0 ? "-" : "+"}`;
  });
  return `${tokens.join("").replace(/([a-z])\1+/g, (run, letter) => run.length + letter)};`;
}

/** The small inputs, and then as many of the large ones as are short enough to paste. */
export async function encodedInputs(problem: Problem) {
  const values = commonValues(cases(problem));
  async function encode(inputs: Input[]) {
    const encoded = [];
    for (const input of inputs) {
      const answer = await expected(problem, input);
      if (answer === undefined) continue;
      const sum = problem.signature.gives === "cells" ? "" : checksum(JSON.stringify(answer));
      encoded.push({
        input,
        line: `${sum}:${input.map((row) => encodeRow(row, values)).join("")}`,
      });
    }
    return encoded;
  }

  const small = await encode(cases(problem));
  const large = await encode(largeCases(problem));
  let room = MOST_LARGE_CHARACTERS;
  const shortestFirst = large.toSorted((a, b) => a.line.length - b.line.length);
  const fitting = shortestFirst.filter(({ line }) => (room -= line.length) >= 0);
  const all = [...small, ...large.filter((one) => fitting.includes(one))];
  return {
    values,
    inputs: all.map(({ input }) => input),
    lines: all.map(({ line }) => line),
    smallCount: small.length,
  };
}
