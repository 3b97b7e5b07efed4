// Embedded boards: how soon they show, and how fast they step.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { Board } from "./library.mjs";
import { ROOT, needBrowser } from "../scripts/tools.mjs";
import { contest, report } from "./contest.mjs";
import { releaseDist } from "./release.mjs";

const SITE = join(ROOT, "dist/site");
const EMBED = join(SITE, "embed.js");
const GLIDER = '<lifegate-board pattern="bo$2bo$3o!" size="20x12" edges="wrap"></lifegate-board>';
const SLOW_LINK = {
  offline: false,
  latency: 20,
  downloadThroughput: 10e6 / 8,
  uploadThroughput: 10e6 / 8,
};

/** What the server sends besides the site, gzipped, by path. */
const files = new Map();

/** Publishes a page of these boards, and returns its path. */
function publish(boards, script = EMBED) {
  const path = `/${files.size}`;
  const html = `<!doctype html>${boards}<script src="${path}.js"></script>`;
  files.set(`${path}.html`, gzipSync(html)).set(`${path}.js`, gzipSync(readFileSync(script)));
  return `${path}.html`;
}

function serve() {
  const site = sirv(SITE);
  return createServer((request, response) => {
    const body = files.get(request.url);
    if (!body) return site(request, response);
    const type = request.url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  }).listen(0, "127.0.0.1");
}

/** In the page: notes when the engine's pixels first reach a canvas. */
function watchForPicture() {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { putImageData } = prototype;
  window.firstPicture = new Promise((resolve) => {
    prototype.putImageData = function (image, ...place) {
      putImageData.call(this, image, ...place);
      resolve({ ms: performance.now(), columns: image.width });
    };
  });
}

/** In the page: the time from the start of the navigation until every board is ready. */
async function allReady() {
  const boards = [...document.querySelectorAll("lifegate-board")];
  await Promise.all(boards.map((board) => board.ready));
  return { ms: performance.now(), cells: boards.reduce((sum, board) => sum + board.population, 0) };
}

/** In the page: opens a board in the playground or the element, and times steps of it. */
async function timeSteps({ text, steps, each }) {
  const element = document.querySelector("lifegate-board");
  const app = document.querySelector("lifegate-playground")?.app;
  await (app ? app.open({ text }) : element.load(text));
  // Opening ends with a picture and a snapshot. They are no part of the steps, as parsing is not.
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  await (app ? app.board.ask("status") : element.get(0, 0));
  const start = performance.now();
  for (let step = 1; step <= steps; step++) {
    await (app ? app.player.goTo(BigInt(step * each)) : element.tick(each));
  }
  const population = Number(app ? app.board.status.population : element.population);
  return { ms: performance.now() - start, population };
}

async function compareSteps(name, newPage, steps, each) {
  const soup = Board.unbounded();
  soup.randomize({ area: { x: 0, y: 0, width: 256, height: 256 }, seed: 1 });
  const text = soup.save("json");
  soup.tick(steps * each);
  const contestant = (path) => ({
    async prepare() {
      const page = await newPage();
      await page.addInitScript(watchForPicture);
      await page.goto(path);
      await page.evaluate("firstPicture");
      return page;
    },
    run: (page) => page.evaluate(timeSteps, { text, steps, each }),
    async check({ population }, page) {
      await page.close();
      if (population !== soup.population) throw new Error(`The soup has ${population} cells.`);
    },
  });
  const embed = contestant(publish('<lifegate-board pattern="3o!"></lifegate-board>'));
  const times = await contest({ embed, playground: contestant("/") });
  report(name, times.embed / times.playground, { atMost: 1.25, times });
}

/** In the page: the library's time for the same work as `timeSteps`. */
async function timeLibrary({ text, each }) {
  const { init, Board } = await import("/lifegate.js");
  await init();
  const board = Board.parse(text);
  const start = performance.now();
  board.tick(each);
  return { ms: performance.now() - start, population: board.population };
}

async function compareWithLibrary(name, newPage, soup) {
  const generations = 8000;
  soup.randomize({ area: { x: 0, y: 0, width: 1024, height: 1024 }, seed: 1 });
  const text = soup.save("json");
  soup.tick(generations);
  const contestant = (path, time) => ({
    async prepare() {
      const page = await newPage();
      await page.goto(path);
      return page;
    },
    run: (page) => page.evaluate(time, { text, steps: 1, each: generations }),
    async check({ population }, page) {
      await page.close();
      if (population !== soup.population) throw new Error(`The soup has ${population} cells.`);
    },
  });
  const board = '<lifegate-board pattern="3o!"></lifegate-board>';
  const times = await contest({
    embed: contestant(publish(board), timeSteps),
    library: contestant("/icon.svg", timeLibrary),
    "the release's embed": contestant(
      publish(board, join(releaseDist(), "site/embed.js")),
      timeSteps,
    ),
  });
  report(name, times.embed / times.library, { atMost: 2, times });
}

const WORKLOADS = {
  async "30 embedded boards ready, against one"(name, newPage) {
    const contestant = (count, path = publish(GLIDER.repeat(count))) => ({
      prepare: newPage,
      async run(page) {
        await page.goto(path);
        return page.evaluate(allReady);
      },
      async check({ cells }, page) {
        await page.close();
        if (cells !== 5 * count) throw new Error(`${count} gliders have ${cells} cells.`);
      },
    });
    const times = await contest({ one: contestant(1), thirty: contestant(30) }, 7);
    report(name, times.thirty / times.one, { atMost: 2, times });
  },

  // Chromium slows the page's thread only, and leaves workers at full speed.
  async "First picture, 10 Mbit/s, CPU ÷ 4, against the release"(name, newPage) {
    const contestant = (path) => ({
      async prepare() {
        const page = await newPage();
        await page.addInitScript(watchForPicture);
        const devTools = await page.context().newCDPSession(page);
        await devTools.send("Network.enable");
        await devTools.send("Network.emulateNetworkConditions", SLOW_LINK);
        await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        return page;
      },
      async run(page) {
        await page.goto(path);
        return page.evaluate("firstPicture");
      },
      async check({ columns }, page) {
        await page.close();
        if (columns !== 20) throw new Error(`The first picture has ${columns} columns, not 20.`);
      },
    });
    const now = contestant(publish(GLIDER));
    const release = contestant(publish(GLIDER, join(releaseDist(), "site/embed.js")));
    const times = await contest({ now, release }, 9);
    report(name, times.now / times.release, { atMost: 1.5, times });
  },

  "1024² soup, bounded, tick(8000): embed against library": (name, newPage) =>
    compareWithLibrary(name, newPage, new Board(1024, 1024)),

  "1024² soup on the plane, tick(8000): embed against library": (name, newPage) =>
    compareWithLibrary(name, newPage, Board.unbounded()),

  "256² soup, 300 single steps: embed against playground": (name, newPage) =>
    compareSteps(name, newPage, 300, 1),

  "256² soup, one run to 2^20: embed against playground": (name, newPage) =>
    compareSteps(name, newPage, 1, 2 ** 20),
};

export default async function embeds(only) {
  const server = serve();
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: await needBrowser() });
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  try {
    for (const [name, measure] of Object.entries(WORKLOADS)) {
      if (name.includes(only)) await measure(name, () => browser.newPage({ baseURL }));
    }
  } finally {
    await browser.close();
    server.close();
  }
}
