// What `<lifegate-checker>` must say of the same solutions in each language, in any browser.
import { expect } from "@playwright/test";
import { crashing, endless, lineOf, solution, wrong } from "../solutions/index.js";

const INF = 2147483647;

/** `inChecker(call, given)` runs `call(element, given)` in the page. */
export async function expectVerdicts(language, inChecker) {
  const check = (code) =>
    inChecker((checker, code) => Object.assign(checker, { problem: "gates", code }).check(), code);
  const writesOn = async (board) => {
    const { steps } = await inChecker((checker, board) => checker.trace(board), board);
    return steps.filter(({ kind }) => kind === "write");
  };
  const queue = solution("queue", language);
  const rooms = [
    [0, INF, INF],
    [INF, INF, 0],
  ];

  expect(await check(queue)).toEqual({ verdict: "right", passed: 222, total: 222 });
  const writes = await writesOn(rooms);
  expect(writes.map(({ line }) => line)).toEqual(Array(4).fill(lineOf(queue, "write")));

  const mistaken = await check(wrong(language));
  expect([mistaken.verdict, mistaken.input.flat().sort()]).toEqual(["wrong", [0, INF]]);
  const crash = { verdict: "error", input: [[0]], line: lineOf(queue, "look") };
  expect(await check(crashing(language))).toMatchObject(crash);
  expect(await check(endless(language))).toMatchObject({ verdict: "slow", input: [[0]] });

  expect((await check(solution("depth", language))).verdict).toBe("right");
  expect(await writesOn(rooms)).toHaveLength(DEPTH_FIRST_WRITES);
}

/** On the board above, in every language. */
const DEPTH_FIRST_WRITES = 10;
