// Drafts are never lost, and those that each release stored still open.
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { readSolution, writeSolution } from "../../../www/checker/link.js";
import { OpenDraft } from "../../../www/checker/open-draft.js";
import { problemNamed } from "../../../www/checker/problems/index.js";
import { fragmentKeys } from "../../../www/lib/link.js";
import { solution } from "../../solutions/index.js";

const frozen = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8");
const [LIFE, GATES] = [solution("overwrite", "python"), solution("queue", "python")];

function storage(fields = {}) {
  const items = new Map(Object.entries(fields));
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}

function newTab() {
  vi.stubGlobal("sessionStorage", storage());
  return new OpenDraft(() => {}, true);
}

const shown = ({ problem, language, code }) => [problem.id, language, code];

function draftsOf(problem) {
  const tab = newTab();
  tab.chooseProblem(problemNamed(problem));
  return tab.all.map(({ code }) => code);
}

beforeEach(() => void vi.stubGlobal("localStorage", storage()));

test("the first release's drafts open whole, at the last problem, every time", () => {
  const drafts = JSON.parse(frozen("checker-drafts-v1.json"));
  vi.stubGlobal("localStorage", storage(drafts));
  for (const tab of [newTab(), newTab()]) {
    expect(shown(tab)).toEqual(["gates", "cpp", drafts["lifegate-solution-rooms"]]);
    tab.chooseProblem(problemNamed("life"));
    expect(shown(tab)).toEqual(["life", "python", drafts["lifegate-solution-life"]]);
    expect(tab.all).toHaveLength(1);
  }
});

test("drafts that have a key each open whole", () => {
  const drafts = JSON.parse(frozen("checker-drafts-v2.json"));
  vi.stubGlobal("localStorage", storage(drafts));
  const tab = newTab();
  expect(shown(tab)).toEqual(["oranges", "python", "def orangesRotting(grid):\n    pass  # ∞"]);
  expect(tab.all.map(({ language, linked }) => [language, linked])).toEqual([
    ["python", false],
    ["cpp", true],
  ]);
});

test("the frozen links open whole, and a new one says the same", async () => {
  const read = (name) => readSolution(fragmentKeys(frozen(name).trim()));
  const code = JSON.parse(frozen("checker-drafts-v1.json"))["lifegate-solution-life"];
  const first = { problem: "life", language: "python", code };
  const second = { ...first, input: "[[0,1],[1,1]]", step: "7" };
  expect(await read("checker-link-v1.txt")).toEqual(first);
  expect(await read("checker-link-v2.txt")).toEqual(second);
  expect(await readSolution(new URLSearchParams(await writeSolution(second)))).toEqual(second);
});

test("typing keeps one draft", () => {
  const tab = newTab();
  for (let length = 1; length <= LIFE.length; length += 7) tab.edit(LIFE.slice(0, length), false);
  tab.edit(LIFE, false);
  expect(draftsOf("life")).toEqual([LIFE]);
});

test("a friend's link and a keystroke leave the reader's draft, which opens first", () => {
  newTab().edit(LIFE, true);
  const tab = newTab();
  tab.open({ problem: "life", code: `# A friend's\n${LIFE}` });
  tab.edit(`${tab.code} `, false);
  expect(draftsOf("life")).toEqual([LIFE, tab.code]);
});

test("pasted code goes to the problem of its function, and to its language", () => {
  const tab = newTab();
  const cpp = solution("queue", "cpp");
  for (const code of [LIFE, GATES, cpp]) tab.edit(code, true);
  expect(shown(tab)).toEqual(["gates", "cpp", cpp]);
  tab.chooseLanguage("python");
  expect(tab.code).toBe(GATES);
  expect([draftsOf("life"), draftsOf("gates").sort()]).toEqual([[LIFE], [GATES, cpp].sort()]);
});

test("an older tab does not overwrite a newer one's work", () => {
  newTab().edit(LIFE, true);
  const [older, newer] = [newTab(), newTab()];
  newer.edit(`${LIFE}# an hour's work`, false);
  older.edit(`${LIFE} `, false);
  expect(draftsOf("life").sort()).toEqual([older.code, newer.code].sort());
});

test("emptying the editor keeps the draft", () => {
  const tab = newTab();
  tab.edit(LIFE, true);
  tab.edit("", false);
  expect(draftsOf("life")).toEqual([LIFE]);
});
