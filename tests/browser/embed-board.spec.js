// What `<lifegate-board>` does for the page around it, and for the reader.
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import init, { Board, INF } from "../../dist/lifegate.js";
import { GLIDER, board, expectWorking, pixelsOf, test } from "./host.js";
import { button, expectAccessible } from "./lessons-sheet.js";

await init();

const TALL = '<div style="height: 3000px"></div>';

const save = (element, format) => element.evaluate((one, format) => one.save(format), format);
const generation = (element) => element.evaluate((one) => one.generation);

/** Counts what the page sends to its worker, in `window.messages`, and takes over its clock. */
async function countMessages(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.messages = 0;
    Worker.prototype.postMessage = function (...message) {
      window.messages++;
      postMessage.apply(this, message);
    };
  });
}

async function expectSilence(page) {
  const sentInAWhile = async () => {
    const before = await page.evaluate("messages");
    await page.clock.runFor(1200);
    return (await page.evaluate("messages")) - before;
  };
  await expect.poll(sentInAWhile).toBe(0);
}

test("takes its pattern from a file, an attribute, a script or its text", async ({
  page,
  host,
  show,
}) => {
  host.files["/a.rle.gz"] = gzipSync("x = 4, y = 1\r\n4o!");
  await show(
    board('src="a.rle.gz" pattern="o!"') +
      board('pattern="2o!"', "o!") +
      board("", 'Needs scripts.<script type="text/plain">\n  #C <b>\n  3o!\n</script>') +
      board("", "\n    .O.\n    ..O\n    OOO\n  ") +
      board('size="4 X 3"'),
  );
  const counts = [4, 2, 3, 5, 0].map((count) => new RegExp(`Population ${count}\\s`));
  await expect(page.locator("lifegate-board")).toContainText(counts);
});

test("its methods agree with the library, in the order they are called", async ({ show }) => {
  const text = "x = 3, y = 3, rule = B36/S23\nb2o$2o$bo!";
  const element = await show(board('pattern="b2o$2o$bo!" rule="b36/s23"'));
  const saved = await element.evaluate((one) => {
    one.tick(40);
    one.tick(2n);
    return one.save("rle");
  });
  const expected = Board.parse(text);
  expected.tick(42);
  expect(saved).toBe(expected.save("rle"));
  await expect(element).toHaveJSProperty("population", expected.population);

  const distances = await element.evaluate(async (one) => {
    await one.load("G.#.\n..#.");
    return [...(await one.fill_gates({ moves: "eight" }))];
  });
  expect(distances).toEqual([0, 1, -1, INF, 1, 1, -1, INF]);
  await expect(element.evaluate((one) => one.tick(1.5))).rejects.toThrow("whole number");
});

test("saves every format, and runs HashLife, with the wasm that embed.js keeps", async ({
  show,
}) => {
  const element = await show(board('pattern="bo$2bo$3o!"'));
  await element.evaluate((one) => one.tick(2n ** 40n));
  await expect(element).toContainText("Generation 1,099,511,627,776");
  await element.evaluate((one) => Object.assign(one, { size: "5x5" }).ready);
  for (const format of "rle cells macrocell matrix csv json".split(" ")) {
    expect(Board.parse(await save(element, format)).population, format).toBe(5);
  }
  await element.evaluate((one) => one.load("G.#\n..."));
  for (const format of ["maze", "csv"]) {
    expect(Board.parse(await save(element, format)).save("maze"), format).toContain("G.#");
  }
});

test("attributes shape the board, and changing one opens it afresh", async ({ show }) => {
  const element = await show(board('pattern="[[0,1],[1,1]]" as="Life" edges="wrap" size="4x2"'));
  expect(await save(element, "rle")).toContain(":T4,2");
  await element.evaluate((one) => one.tick());
  await element.evaluate((one) => (one.setAttribute("size", "6x6"), one.ready));
  expect([await generation(element), await save(element, "rle")]).toEqual([
    0,
    expect.stringContaining(":T6,6"),
  ]);
});

test("shows what is wrong in place, and recovers", async ({ page, show }) => {
  const element = await show(
    board('pattern="[[0,1],[1]]"') +
      board('src="<b>gone.rle"') +
      board('pattern="9o!" size="3x3"') +
      board('pattern="o!" edges="round"') +
      board('pattern="o!" size="big"') +
      board('pattern="o!" speed="-1"') +
      board('pattern="o!" rule="B9"'),
  );
  await expect(page.getByRole("alert")).toHaveText([
    /row 2/i,
    /<b>gone.rle: .*404/,
    /does not fit/,
    /edges must be/,
    /size must be/,
    /speed must be/,
    /9/,
  ]);
  await expect(element.evaluate((one) => one.ready)).rejects.toThrow(/row 2/i);
  await expect(element.evaluate((one) => one.tick())).rejects.toThrow(/row 2/i);
  await element.evaluate((one) => one.load("3o!"));
  await expect(element.getByRole("alert")).toHaveCount(0);

  const heard = await element.evaluate(async (one) => {
    const events = [];
    for (const type of ["change", "error"]) one.addEventListener(type, () => events.push(type));
    await one.load("[[0,1],[1]]").catch(({ line }) => events.push(line));
    await one.ready;
    await one.tick();
    return [...events, one.population];
  });
  expect(heard).toEqual(["error", 1, "change", 3]);
});

test("the reader draws, steps, goes back and restores", async ({ page, show }) => {
  const element = await show(board('controls="edit" size="5x5" pattern="obo!"'));
  const canvas = element.getByRole("application", { name: "Board" });
  await expect.poll(() => pixelsOf(element, [0x16, 0x20, 0x2e])).toBeGreaterThan(100);
  await canvas.click();
  await expect(element).toContainText("Population 3");
  for (const name of ["Step", "Step", "Step", "Back"]) await button(element, name).click();
  await expect(element).toContainText("Generation 2");
  await button(element, "Reset").click();
  await expect(element).toContainText("Generation 0");

  await button(element, "Gate").click();
  await canvas.focus();
  for (const key of ["ArrowUp", "ArrowUp", "d"]) await page.keyboard.press(key);
  await button(element, "Fill gates").click();
  await canvas.press("ArrowLeft");
  await canvas.press("ArrowUp");
  await expect(element.getByRole("status")).toHaveText("row 2, column 3, gate");
  await canvas.press("ArrowUp");
  await expect(element.getByRole("status")).toHaveText("row 1, column 3, room, distance 1");
  await expectAccessible(page);

  await button(element, "Clear").click();
  await expect(element).toContainText("Population 0");
  await button(element, "Undo").click();
  await expect(element).toContainText("Population 3");
  await button(element, "Restore the original").click();
  await expect(element).toContainText("Population 2");
  await expect(element.getByRole("alert")).toHaveCount(0);
});

test("a readonly board takes no drawing, and controls=none has no buttons", async ({ show }) => {
  const element = await show(board(`${GLIDER} readonly controls="none" label="Glider"`));
  const before = await save(element, "rle");
  await element.getByRole("application", { name: "Glider" }).click();
  await element.getByRole("application").press("d");
  expect(await save(element, "rle")).toBe(before);
  await expect(element.getByRole("button")).toHaveCount(0);
});

test("it loops, and autoplay yields to reduced motion", async ({ page, show }) => {
  const html = board(`${GLIDER} autoplay speed="60" loop="3"`);
  const element = await show(html);
  const seen = await element.evaluate(
    (one) =>
      new Promise((resolve) => {
        const generations = [];
        one.addEventListener(
          "change",
          () => generations.push(one.generation) > 7 && resolve(generations),
        );
      }),
  );
  expect(seen.join("")).toMatch(/^[012]*012012[012]*$/);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(html);
  await expectWorking(page);
  await element.getByRole("application").press("Enter");
  await expect(button(element, "Pause")).toBeVisible();
});

test("the wheel, Space and Tab stay the page's", async ({ page, show }) => {
  const element = await show(board() + TALL);
  const canvas = element.getByRole("application");
  const scrolled = () => page.evaluate(() => scrollY);
  await canvas.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(scrolled).toBe(100);
  await canvas.press("Space");
  await expect.poll(scrolled).toBeGreaterThan(400);
  await canvas.press("Tab");
  await expect(button(element, "Play")).toBeFocused();
});

test("Open in playground carries the board as it is", async ({ page, show }) => {
  const element = await show(board());
  const link = element.getByRole("link", { name: "Open in playground" });
  const first = await link.getAttribute("href");
  await element.evaluate((one) => one.tick(12));
  await expect(link).not.toHaveAttribute("href", first);
  const [playground] = await Promise.all([page.waitForEvent("popup"), link.click()]);
  await expect(playground.getByText("Generation 12")).toBeVisible();
});

test("off screen or removed, a playing board costs nothing, and then carries on", async ({
  page,
  show,
}) => {
  await countMessages(page);
  const element = await show(board(`${GLIDER} autoplay speed="60"`) + TALL);
  const expectPlayingFrom = (start) =>
    expect.poll(() => generation(element)).toBeGreaterThan(start + 5);
  await expectPlayingFrom(0);
  await page.evaluate(() => scrollTo(0, 2000));
  await expectSilence(page);
  const hidden = await generation(element);
  await page.evaluate(() => scrollTo(0, 0));
  await expectPlayingFrom(hidden);

  const handle = await element.elementHandle();
  await handle.evaluate((one) => one.remove());
  await expectSilence(page);
  const [removed, back] = await handle.evaluate(async (one) => {
    const before = one.generation;
    document.body.prepend(one);
    await new Promise((resolve) => one.addEventListener("change", resolve));
    return [before, one.generation];
  });
  expect(back).toBe(removed + 1);
  await expect.poll(() => pixelsOf(element, [0x16, 0x20, 0x2e])).toBeGreaterThan(100);
});

test("it works before it is in the page, and pause ends a long run", async ({ page, show }) => {
  await show("");
  const result = await page.evaluate(async () => {
    const one = Object.assign(document.createElement("lifegate-board"), { size: "4000x4000" });
    await one.load("bo$2bo$3o!");
    await one.tick(3);
    const early = one.generation;
    document.body.append(one);
    const run = one.tick(1e15);
    one.addEventListener("change", () => one.pause());
    await run;
    return [early, one.generation > 3 && one.generation < 1e15];
  });
  expect(result).toEqual([3, true]);
});

test("adding and removing a board 1,000 times leaves nothing behind @soak", async ({
  page,
  show,
}) => {
  test.slow();
  // Without workers the engine runs in the page, where its memory can be watched.
  await page.addInitScript(() => {
    window.Worker = undefined;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      if (made.exports?.memory_used) window.engine = made.exports;
      return made;
    };
  });
  await show("");
  const devtools = await page.context().newCDPSession(page);
  async function churn(times) {
    await page.evaluate(async (times) => {
      for (let done = 0; done < times; done += 10) {
        const html = '<lifegate-board pattern="3o!" size="64x64" autoplay></lifegate-board>';
        document.body.innerHTML = html.repeat(10);
        await Promise.all([...document.body.children].map((one) => one.ready));
        await new Promise(requestAnimationFrame);
      }
      document.body.replaceChildren();
    }, times);
    // Read before collecting, so that the engine's memory is seen to be freed at once.
    await expect.poll(() => page.evaluate("engine.memory_used()")).toBe(0);
    await page.evaluate(() => new Promise(requestIdleCallback));
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize };
  }
  const [before, after] = [await churn(200), await churn(1000)];
  expect(after.nodes - before.nodes).toBeLessThan(500);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(100);
  expect(after.usedSize - before.usedSize).toBeLessThan(500_000);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("it fits, with targets of 44 px; a tap draws and a drag scrolls", async ({ page, show }) => {
    const element = await show(board('size="9x9" controls="edit"') + TALL);
    const canvas = element.getByRole("application");
    await expect(element.getByRole("link")).toBeVisible();
    const boxes = await element
      .locator("button, a")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThan(43.5);
    expect(Math.max(...boxes.map((box) => box.right))).toBeLessThan(360);
    await canvas.tap();
    await expect(element).toContainText("Population 1 ");

    const devtools = await page.context().newCDPSession(page);
    async function toggleAndDrag() {
      // Chromium takes a tap that soon follows a drag for the end of a fling.
      await button(element, "Drag to draw").press("Enter");
      // The compositor learns of the new `touch-action` with a later frame.
      for (let frame = 0; frame < 3; frame++)
        await page.evaluate("new Promise(requestAnimationFrame)");
      const { x, y } = await canvas.boundingBox();
      const touch = (type, up) =>
        devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: up === undefined ? [] : [{ x: x + 100, y: y + 200 - up }],
        });
      await touch("touchStart", 0);
      for (let up = 10; up <= 90; up += 10) await touch("touchMove", up);
      await touch("touchEnd");
    }
    await toggleAndDrag();
    await expect(element).toContainText(/Population [45]\s/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const drawn = await save(element, "rle");
    await toggleAndDrag();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    expect(await save(element, "rle")).toBe(drawn);
  });
});
