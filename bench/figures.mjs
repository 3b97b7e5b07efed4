// What cell history, labels and hexagons cost in the playground, in Chromium.
import { Board } from "./library.mjs";
import { contest, report } from "./contest.mjs";
import { inPlayground, open } from "./site.mjs";

const GENERATIONS = 120;
const FRAMES = 20;

function soup(side, { rule, notes = [] } = {}) {
  const board = new Board(side, side, { edges: "wrap", rule });
  board.randomize({ seed: 1 });
  board.notes = notes;
  return board.save("json");
}

/** Spread evenly over the board, so that all are in view. */
const labels = (count, side) =>
  Array.from({ length: count }, (_, index) => ({
    kind: "label",
    x: (index * 389) % side,
    y: Math.floor((index * side) / count),
    text: `Label ${index}`,
  }));

/** Runs in the page: plays at `step` generations a frame, drawing as it goes. */
async function play({ view, player }, { history, step, generations }) {
  view.restyle({ history });
  const start = performance.now();
  await player.playTo(BigInt(generations), { rate: 60, step: BigInt(step) });
  const ms = performance.now() - start;
  const { coverage } = view.frame;
  if (history && (coverage.gap || coverage.tooLarge)) throw new Error("The history has a gap.");
  return { ms };
}

/** Runs in the page: the mean time from asking the engine for a frame until its pixels are final. */
async function frameTime({ view }, frames) {
  let total = 0;
  let start;
  const { framing } = view;
  const { update } = framing;
  framing.update = () => {
    start = performance.now();
    return update.call(framing);
  };
  // Reading a pixel makes the canvas carry out what it has only recorded.
  const flush = (context) => context.getImageData(0, 0, 1, 1);
  view.layers.add(flush);
  for (let frame = 0; frame < frames; frame++) {
    const once = new AbortController();
    view.framing.move((camera) => camera.pan(frame % 2 ? 1 : -1, 0));
    await new Promise((resolve) => view.on("frame", resolve, once.signal));
    once.abort();
    total += performance.now() - start;
  }
  view.layers.delete(flush);
  delete framing.update;
  return { ms: total / frames };
}

const frames = (page, text) => ({
  prepare: () => open(page, text),
  run: (app) => app.evaluate(frameTime, FRAMES),
});

const history = (step) => async (page, name) => {
  const playing = (history) => ({
    prepare: () => open(page, soup(1024)),
    run: (app) => app.evaluate(play, { history, step, generations: GENERATIONS * step }),
  });
  const times = await contest({ without: playing(false), with: playing(true) }, 2);
  report(name, times.without / times.with, { atLeast: 0.5, times });
};

const WORKLOADS = {
  "1024² soup with history, 1 a frame: speed": history(1),
  "1024² soup with history, 16 a frame: speed": history(16),

  async "2,000 labels on a 1024² soup: a frame's time"(page, name) {
    const labelled = soup(1024, { notes: labels(2000, 1024) });
    const times = await contest(
      { bare: frames(page, soup(1024)), labelled: frames(page, labelled) },
      3,
    );
    report(name, times.labelled / times.bare, { atMost: 2, times });
  },

  async "96² soup of hexagons: a frame's time"(page, name) {
    const hexagons = frames(page, soup(96, { rule: "B2/S34H" }));
    const times = await contest({ squares: frames(page, soup(96)), hexagons }, 2);
    report(name, times.hexagons / times.squares, { times });
  },
};

export default (only) => inPlayground(WORKLOADS, only);
