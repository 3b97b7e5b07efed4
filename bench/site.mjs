// The built site in Chromium, for the suites that measure the page.
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { ROOT, needBrowser } from "../scripts/tools.mjs";

/** Calls each `measure(page, name)` whose name contains `only`, on a fresh playground. */
export async function inPlayground(workloads, only) {
  const chosen = Object.entries(workloads).filter(([name]) => name.includes(only));
  if (chosen.length === 0) return;
  const server = createServer(sirv(`${ROOT}/dist/site`)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: await needBrowser() });
  try {
    for (const [name, measure] of chosen) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      // A link opens past the welcome, with the board at rest.
      await page.goto(`http://127.0.0.1:${server.address().port}/#pattern=3o!`);
      await measure(page, name);
      await page.close();
    }
  } finally {
    await browser.close();
    server.close();
  }
}

/** Opens a board, and returns a handle to the page's app. */
export async function open(page, text) {
  await page.getByRole("button", { name: "Play" }).waitFor();
  const app = await page.evaluateHandle(() => document.querySelector("lifegate-playground").app);
  await app.evaluate((app, text) => app.open({ text }), text);
  await page.waitForTimeout(1000);
  return app;
}

/** The longest that the main thread is kept from a timer that is always due, while `act` runs. */
export async function longestTask(page, act) {
  const watch = await page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now() };
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    return watch;
  });
  await act();
  return watch.evaluate(({ timer, longest }) => {
    clearInterval(timer);
    return longest;
  });
}
