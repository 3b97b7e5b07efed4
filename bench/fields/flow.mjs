// A field's flow, beside the making of that field.
import { contest, report } from "../contest.mjs";
import { boardOf, cave, dice, maze, open, scattered, weighted } from "./maps.mjs";

const FLOWING = {
  "open floor 1024²": () => [open(1024, 1), "four"],
  "25% walls 1024²": () => [scattered(1024, 0.25, 1), "four"],
  "maze 1024²": () => [maze(1024, 1), "four"],
  "cave 512²": () => [cave(512, 1), "four"],
  "octile, open floor 1024²": () => [open(1024, 1), "octile"],
  "octile, cave 512²": () => [cave(512, 1), "octile"],
  "eight moves, 25% walls 1024²": () => [scattered(1024, 0.25, 1), "eight"],
  "weights 1–9, cave 1024²": () => [weighted(cave(1024, 1), 9), "four"],
};

function assertSteps(flow, field) {
  const roll = dice(9);
  for (let sample = 0; sample < 200; sample++) {
    const [x, y] = [roll(field.width), roll(field.height)];
    const [toX, toY] = field.next(x, y) ?? [x, y];
    const at = 2 * (y * field.width + x);
    if (flow[at] !== toX - x || flow[at + 1] !== toY - y) {
      throw new Error(`The flow at ${x}, ${y} is not its next step.`);
    }
  }
}

export async function flow(chosen) {
  for (const [name, make] of chosen("flow", FLOWING)) {
    const [map, moves] = make();
    const board = boardOf(map);
    const field = board.field({ moves });
    const times = await contest(
      {
        field: { run: () => board.field({ moves }) },
        flow: { run: () => field.flow(), check: (steps) => assertSteps(steps, field) },
      },
      15,
    );
    report(`${name}: flow / field`, times.flow / times.field, { atMost: 1, times });
    board.free();
  }
}
