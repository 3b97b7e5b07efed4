// The system's Firefox and WebKitGTK, which Playwright cannot drive, behind one small interface:
// `goto`, `reload`, `evaluate`, `click`, `type`, `thrown` and `close`.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { findFirefox, which } from "../../scripts/tools.mjs";

const [WIDTH, HEIGHT] = [1280, 800];

/**
 * Firefox reports these as errors, though nothing throws: a download that leaving the page cut off,
 * and the sandbox's refusal of Pyodide's probe for `data:` modules.
 */
const NOTICES =
  /A ServiceWorker intercepted the request|blocked a script .* at data:text\/javascript, /;

async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const firefox = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    protocolTimeout: 0,
  });
  const tab = await firefox.newPage();
  await tab.setViewport({ width: WIDTH, height: HEIGHT });
  const thrown = [];
  tab.on("pageerror", ({ message }) => NOTICES.test(message) || thrown.push(message));
  return {
    goto: (url) => tab.goto(url),
    reload: () => tab.reload(),
    evaluate: (script) => tab.evaluate(script),
    click: (x, y) => tab.mouse.click(x, y),
    type: (text) => tab.keyboard.type(text),
    thrown: async () => thrown.splice(0),
    close: () => firefox.close(),
  };
}

/** Runs in the page. WebDriver tells of no errors, so those before the page has loaded are missed. */
function noteErrors() {
  window.thrown = [];
  addEventListener("error", ({ message }) => window.thrown.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(String(reason)));
}

async function launchWebKit() {
  const { Builder, Key } = await import("selenium-webdriver");
  const { findFreePort } = await import("selenium-webdriver/net/portprober.js");
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const screen = `--server-args=-screen 0 ${WIDTH}x${HEIGHT}x24`;
  // In a group of its own, so that the screen, the driver and the browser can be ended together.
  const server = spawn(
    "xvfb-run",
    ["--auto-servernum", screen, "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      // Without a graphics card, WebKit's compositing is slower than none.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stop = () => process.kill(-server.pid);
  process.once("exit", stop);
  await expect(() => fetch(`${address}/status`)).toPass({ intervals: [100], timeout: 30_000 });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 300_000 } })
    .build();
  await driver.manage().window().setRect({ width: WIDTH, height: HEIGHT });

  const thrown = [];
  const collect = async () =>
    thrown.push(...(await driver.executeScript("return window.thrown?.splice(0) ?? []")));
  async function navigate(go) {
    await collect();
    await go();
    await driver.executeScript(noteErrors);
  }
  return {
    goto: (url) => navigate(() => driver.get(url)),
    reload: () => navigate(() => driver.navigate().refresh()),
    evaluate: (script) => driver.executeScript(`return ${script}`),
    click: (x, y) =>
      driver
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .click()
        .perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    thrown: () => collect().then(() => thrown.splice(0)),
    async close() {
      await driver.quit();
      process.off("exit", stop);
      stop();
    },
  };
}

export const BROWSERS = {
  Firefox: { isInstalled: findFirefox(), launch: launchFirefox },
  WebKitGTK: { isInstalled: which("WebKitWebDriver") && which("xvfb-run"), launch: launchWebKit },
};

/** Runs in the page: the first element on show that matches, in any shadow tree. */
function find(selector, root = document) {
  for (const element of root.querySelectorAll("*")) {
    if (element.matches(selector) && element.checkVisibility()) return element;
    const inside = element.shadowRoot && find(selector, element.shadowRoot);
    if (inside) return inside;
  }
}

/** A tab of one of these browsers, which finds elements by selectors and waits for them. */
export class Tab {
  constructor(browser) {
    this.browser = browser;
  }

  async visit(url) {
    await this.browser.goto("about:blank");
    await this.browser.goto(url);
  }

  /** Calls `call(element, given)` in the page. */
  async with(selector, call, given = null) {
    const element = `(${find})(${JSON.stringify(selector)})`;
    await expect.poll(() => this.browser.evaluate(`Boolean(${element})`), selector).toBe(true);
    return this.browser.evaluate(`(${call})(${element}, ${JSON.stringify(given)})`);
  }

  read(selector, key) {
    return this.with(selector, (element, key) => element[key], key);
  }

  /** With the pointer, `dx` pixels to the right of the element's middle. */
  async click(selector, dx = 0) {
    const [x, y] = await this.with(selector, async (element) => {
      element.scrollIntoView({ block: "center", behavior: "instant" });
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    await this.browser.click(x + dx, y);
  }

  press(title) {
    return this.click(`button[title^="${title}"]:enabled`);
  }

  /** From the playground's More menu. */
  async choose(title) {
    await this.press("More");
    await this.click(`#menu button[title^="${title}"]`);
  }
}
