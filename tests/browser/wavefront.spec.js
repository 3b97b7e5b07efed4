// The wavefront and the gates, as they are drawn, shared and toured.
import { Board, COLOURS, Cell, expect, test } from "./page.js";

const CORRIDOR = `[[0${",INF".repeat(9)}]]`;

/** How many rooms show their distance. */
async function roomsReached(lifegate) {
  await lifegate.drawn();
  return lifegate.app(({ view }) => view.frame.details.distances.filter(Boolean).length);
}

/** How many of the canvas's pixels are about the gate's colour. */
async function gatePixels(lifegate) {
  await lifegate.drawn();
  return lifegate.canvas.evaluate((canvas, gate) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
      count += gate.every((part, channel) => Math.abs(data[i + channel] - part) < 50);
    return count;
  }, COLOURS.gate);
}

const slide = (lifegate, distance) =>
  lifegate.page.getByRole("slider", { name: "Wavefront" }).fill(String(distance));

test("stops and links keep the wavefront", async ({ lifegate, page }) => {
  await lifegate.open(CORRIDOR);
  for (const distance of [2, 4, 9]) {
    await lifegate.app((app) => app.update({ panel: "field" }));
    await slide(lifegate, distance);
    await lifegate.app((app) => app.update({ panel: "notes" }));
    await lifegate.press("Add stop");
  }
  await expect
    .poll(async () => (await lifegate.board()).tour.map((stop) => stop.wavefront))
    .toEqual([2, 4, undefined]);
  await lifegate.press("2. Wavefront 4", "Share");
  await expect.poll(() => roomsReached(lifegate)).toBe(4);
  await lifegate.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();

  await lifegate.visit(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await roomsReached(lifegate)).toBe(4);
  for (const rooms of [2, 4, 9]) {
    await lifegate.press("Next stop");
    await expect.poll(() => roomsReached(lifegate)).toBe(rooms);
  }
});

test("a heavy room fills as the wavefront crosses it, and gates show from afar", async ({
  lifegate,
}) => {
  const corridor = Board.parse(CORRIDOR);
  corridor.weigh(2, 0, 9);
  corridor.fill_gates();
  await lifegate.open(corridor.save("json"));
  const filled = [];
  for (const distance of [3, 4, 5, 9]) {
    await lifegate.app(({ view }, to) => view.wavefront.moveTo(to), distance);
    filled.push(await gatePixels(lifegate));
  }
  expect(filled.slice(1).map((pixels, index) => pixels > filled[index])).not.toContain(false);

  const level = new Board(1000, 700);
  level.set(333, 333, Cell.Gate);
  await lifegate.open(level.save("json"));
  expect(await gatePixels(lifegate)).toBeGreaterThan(30);
  await lifegate.press("Zoom out", "Zoom out");
  expect(await gatePixels(lifegate)).toBeGreaterThan(30);
});
