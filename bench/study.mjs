// The census, and looking ahead of a floating piece.
import { Board } from "./library.mjs";
import { contest, report } from "./contest.mjs";
import { inPlayground, longestTask, open } from "./site.mjs";

const CENSUS = "Census of a 1024² soup's ash, against running the soup";
const SWEEPS = 6;

function soup(side) {
  const board = Board.unbounded();
  board.randomize({ area: { x: 0, y: 0, width: side, height: side }, seed: 1 });
  return board;
}

async function censusOfAsh() {
  const { generation, objects } = await soup(1024).census({ limit: 2 ** 24 });
  const ash = () => {
    const board = soup(1024);
    board.tick(generation);
    return board;
  };
  const times = await contest({
    running: { prepare: () => soup(1024), run: (board) => board.tick(generation) },
    census: {
      prepare: ash,
      run: (board) => board.census(),
      check(census) {
        if (JSON.stringify(census.objects) !== JSON.stringify(objects))
          throw new Error("The ash has another census than its soup.");
      },
    },
  });
  report(CENSUS, times.census / times.running, { atMost: 1, times });
}

/** Opens the ash of a small soup, and floats a glider over it. */
async function floatGlider(page) {
  const ash = soup(48);
  ash.tick(4000);
  const area = { x: -24, y: -24, width: 96, height: 96 };
  const near = Board.unbounded();
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) near.set(x, y, ash.get(x, y));
  await open(page, near.save("rle"));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("bo$2bo$3o!"));
  await page.keyboard.press("Control+v");
  await page.getByRole("button", { name: "Place" }).waitFor();
}

const IN_PAGE = {
  async "Aiming a glider at ash: longest main-thread task"(page, name) {
    await floatGlider(page);
    const outcome = page.locator(".whereabouts b").filter({ hasText: /./ });
    const waits = [];
    const longest = await longestTask(page, async () => {
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        await page.mouse.move(sweep % 2 ? 400 : 1000, 200 + 60 * sweep, { steps: 60 });
        const stopped = performance.now();
        await outcome.waitFor();
        waits.push(performance.now() - stopped);
      }
    });
    report(name, longest, { unit: " ms", atMost: 50 });
    report("The same: slowest outcome after the pointer stops", Math.max(...waits), {
      unit: " ms",
    });
  },
};

export default async function study(only) {
  if (CENSUS.includes(only)) await censusOfAsh();
  await inPlayground(IN_PAGE, only);
}
