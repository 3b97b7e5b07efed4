// How long Check takes in each language: the first time on a page, and again with other code.
import { readFileSync } from "node:fs";
import { COMPILE_FLAGS } from "../scripts/runtimes.mjs";
import { RUNNABLE, solution } from "../tests/solutions/index.js";
import { contest, report } from "./contest.mjs";
import { inPlayground } from "./site.mjs";

const PRELUDE = new URL("../www/checker/runners/cpp/prelude.hpp", import.meta.url);

/** In the page: the time to a verdict, and how many sandboxes were started on the way. */
async function timeCheck(view, code) {
  let sandboxes = 0;
  const watch = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    sandboxes += added.filter((node) => node.localName === "iframe").length;
  });
  watch.observe(document.documentElement, { childList: true });
  view.open({ problem: "gates", code });
  const start = performance.now();
  const { verdict } = await view.check();
  const ms = performance.now() - start;
  watch.disconnect();
  if (verdict !== "right") throw new Error(`The verdict is ${verdict}.`);
  // The measurement of work goes on after the verdict, and must not slow the next contestant.
  while (view.checking.measuring) await new Promise((resolve) => setTimeout(resolve, 50));
  return { ms, sandboxes };
}

/** The same Clang on the same solution, with no precompiled header. It neither links nor runs. */
async function compileAfresh(code) {
  const { runClang } = await import("@yowasp/clang");
  await runClang(null, {}, { fetchProgress() {} });
  const files = { "a.cpp": `${readFileSync(PRELUDE, "utf8")}\n${code}` };
  return () => runClang(["clang++", "-c", ...COMPILE_FLAGS, "a.cpp"], files);
}

const workload = (language) => async (page, name) => {
  await page.goto(`${page.url()}#learn=check`);
  const view = page.locator("lifegate-checker-view");
  const code = solution("queue", language);
  const first = await view.evaluate(timeCheck, code);
  report(`${name}: the first`, first.ms, { unit: " ms" });

  let edits = 0;
  let restarts = 0;
  const later = {
    run: () => view.evaluate(timeCheck, "\n".repeat(++edits) + code),
    check: ({ sandboxes }) => (restarts += sandboxes),
  };
  const afresh = language === "cpp" && { afresh: { run: await compileAfresh(code) } };
  const times = await contest({ later, ...afresh }, 3);
  report("  a later one", times.later, { unit: " ms" });
  if (language === "python")
    report("  starts of Python in those", restarts, { unit: "", atMost: 0 });
  if (afresh)
    report("  against a compile that parses the headers", times.later / times.afresh, {
      atMost: 0.333,
      times,
    });
};

const WORKLOADS = RUNNABLE.map((language) => [`Check in ${language}`, workload(language)]);

export default (only) => inPlayground(Object.fromEntries(WORKLOADS), only);
