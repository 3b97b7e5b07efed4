// How long Check takes in each language, beside the last release: the first time on a page, and
// again with other code. The time is that to the verdict, after which recording and measuring start.
// Then how long a replay takes to jump to a far step.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { needBrowser, ROOT } from "../scripts/tools.mjs";
import { RUNNABLE, solution } from "../tests/solutions/index.js";
import { contest, report } from "./contest.mjs";
import { releaseDist } from "./release.mjs";

const PAGE =
  '<script src="embed.js"></script><lifegate-checker problem="gates"></lifegate-checker>';

async function timeCheck(checker, code) {
  checker.code = code;
  const start = performance.now();
  const { verdict } = await checker.check();
  if (verdict !== "right") throw new Error(`The verdict is ${verdict}.`);
  return { ms: performance.now() - start };
}

async function untilMeasured(checker) {
  const view = checker.shadowRoot.querySelector("lifegate-checker-view");
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (view.checking.measuring);
}

/** A checker from the site in `dist`, on a page of its own. Each check is of code that is new to it. */
async function openChecker(browser, dist, code) {
  const page = (_, response) => response.setHeader("content-type", "text/html").end(PAGE);
  const server = createServer(sirv(join(dist, "site"), { onNoMatch: page })).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const tab = await browser.newPage();
  await tab.goto(`http://127.0.0.1:${server.address().port}/post`);
  const checker = tab.locator("lifegate-checker");
  let edits = 0;
  const run = () => checker.evaluate(timeCheck, `${code}${"\n".repeat(++edits)}`);
  const check = () => checker.evaluate(untilMeasured);
  return { run, check, checker };
}

async function compare(browser, language) {
  const code = solution("queue", language);
  const now = await openChecker(browser, join(ROOT, "dist"), code);
  const release = { ...(await openChecker(browser, releaseDist(), code)), rival: true };
  const atMost = language === "cpp" ? 0.5 : 1;
  const show = (what, times, atMost) => report(what, times.now / times.release, { atMost, times });

  show(`Check in ${language}, against the release: the first`, await contest({ now, release }, 1));
  show("  a later one", await contest({ now, release }, 3), atMost);
  const atOnce = (one) => ({ ...one, prepare: one.run });
  const times = await contest({ now: atOnce(now), release: atOnce(release) }, 2);
  show("  one straight after a verdict", times, atMost);
}

/** The median of 41 jumps about a search of over 200,000 steps, each with its layout. */
async function timeJumps(checker, code) {
  const rooms = Array.from({ length: 110 }, () => Array(110).fill(2 ** 31 - 1));
  rooms[0][0] = 0;
  const { body } = checker.ownerDocument;
  body.innerHTML = await Object.assign(checker, { code }).embed(rooms);
  const replay = body.firstElementChild;
  await replay.ready;
  const times = [];
  for (let jump = 1; jump <= 41; jump++) {
    const start = performance.now();
    await replay.seek((jump * 104_729) % replay.length);
    await new Promise((resolve) => setTimeout(resolve));
    replay.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[20];
}

const JUMP = "A jump to any of a replay's 200,000 steps";

async function jump(browser) {
  const code = solution("queue", "javascript");
  const { checker } = await openChecker(browser, join(ROOT, "dist"), code);
  report(JUMP, await checker.evaluate(timeJumps, code), { unit: " ms", atMost: 33 });
}

async function inBrowser(use) {
  const browser = await chromium.launch({ executablePath: await needBrowser() });
  await use(browser).finally(() => browser.close());
}

export default async function (only) {
  for (const language of RUNNABLE.filter((one) => `Check in ${one}`.includes(only))) {
    await inBrowser((browser) => compare(browser, language));
  }
  if (JUMP.includes(only)) await inBrowser(jump);
}
