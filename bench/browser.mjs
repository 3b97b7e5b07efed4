// The playground in Chromium: the main thread's longest task, and what a frame costs.
import { Board } from "./library.mjs";
import { contest, report } from "./contest.mjs";
import { inPlayground, longestTask, open } from "./site.mjs";

const PLAY_MS = 5000;

function soup(side, plane) {
  const board = plane ? Board.unbounded() : new Board(side, side, { edges: "wrap" });
  board.randomize({ area: { x: 0, y: 0, width: side, height: side }, seed: 1 });
  return board.save("json");
}

async function play(app, ms) {
  app.player.play();
  await new Promise((resolve) => setTimeout(resolve, ms));
  app.player.pause();
}

async function frameTime(app) {
  const FRAMES = 20;
  const { view, board } = app;
  const request = {
    viewport: view.camera.layout().viewport,
    history: false,
    style: {
      palette: view.colours.palette,
      shading: "plain",
      wavefront: Infinity,
      counts: false,
      fromAfar: true,
      gateRadius: 0,
      detailed: false,
    },
  };
  const start = performance.now();
  for (let frame = 0; frame < FRAMES; frame++) await board.ask("frame", request);
  return { ms: (performance.now() - start) / FRAMES };
}

async function pauseTime(app, ms) {
  const journey = app.player.goTo(2n ** 30n);
  await new Promise((resolve) => setTimeout(resolve, ms));
  if (!app.player.journey) throw new Error("The jump ended before it could be paused.");
  const start = performance.now();
  app.player.pause();
  await journey;
  return performance.now() - start;
}

const WORKLOADS = {
  async "2048² soup at full speed: longest main-thread task"(page, name) {
    let longest = 0;
    for (const step of [1n, 2n ** 64n]) {
      const app = await open(page, soup(2048));
      await app.evaluate(({ player }, step) => void (player.speed = { rate: 60, step }), step);
      longest = Math.max(longest, await longestTask(page, () => app.evaluate(play, PLAY_MS)));
    }
    report(name, longest, { unit: " ms", atMost: 50 });
  },

  async "2048² soup on its way to 2^30: slowest Pause"(page, name) {
    const times = [];
    for (const ms of [50, 100, 200, 400])
      times.push(await (await open(page, soup(2048, true))).evaluate(pauseTime, ms));
    report(name, Math.max(...times), { unit: " ms" });
  },

  async "Frame of the whole pattern: 16× the population"(page, name) {
    const whole = (side) => ({
      prepare: () => open(page, soup(side, true)),
      run: (app) => app.evaluate(frameTime),
    });
    const times = await contest({ "1024²": whole(1024), "4096²": whole(4096) }, 2);
    report(name, times["4096²"] / times["1024²"], { times });
  },
};

export default (only) => inPlayground(WORKLOADS, only);
