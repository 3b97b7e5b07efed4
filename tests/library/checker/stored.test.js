// Drafts and links, as each release stored them.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { readSolution } from "../../../www/checker/link.js";
import { PROBLEMS } from "../../../www/checker/problems.js";
import { Sheet } from "../../../www/checker/sheet.js";
import { fragmentKeys } from "../../../www/lib/link.js";

const frozen = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8");
const DRAFTS = JSON.parse(frozen("checker-drafts-v1.json"));

test("the frozen drafts open whole, at the last problem", () => {
  vi.stubGlobal("localStorage", { getItem: (key) => DRAFTS[key] ?? null });
  const sheet = new Sheet(() => {});
  const shown = () => [sheet.problem.id, sheet.language, sheet.code];
  sheet.useDrafts();
  expect(shown()).toEqual(["gates", "cpp", DRAFTS["lifegate-solution-rooms"]]);
  sheet.chooseProblem(PROBLEMS[0]);
  expect(shown()).toEqual(["life", "python", DRAFTS["lifegate-solution-life"]]);
});

test("the frozen link opens whole", async () => {
  expect(await readSolution(fragmentKeys(frozen("checker-link-v1.txt").trim()))).toEqual({
    problem: "life",
    language: "python",
    code: DRAFTS["lifegate-solution-life"],
  });
});
