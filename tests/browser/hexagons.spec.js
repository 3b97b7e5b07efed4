// Hexagonal rules are drawn as hexagons, and the pointer hits the one that it is in.
import { Board, COLOURS, Cell, expect, test } from "./page.js";

const BOUNDED = "x = 0, y = 0, rule = B2/S34H:P12,10\n!";
const NEIGHBOURS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

const towards = ([x, y], degrees, length) => [
  x + length * Math.cos((degrees * Math.PI) / 180),
  y + length * Math.sin((degrees * Math.PI) / 180),
];

test("a cell's six neighbours lie evenly around it", async ({ lifegate }) => {
  await lifegate.open(BOUNDED);
  const middle = await lifegate.pointOf(5, 5);
  const side = await lifegate.app(({ view }) => view.camera.cellSide);
  for (const [index, [dx, dy]] of NEIGHBOURS.entries()) {
    await lifegate.page.mouse.click(...towards(middle, 60 * index, side));
    await lifegate.expectCells(["o"], 5 + dx, 5 + dy);
    expect(await lifegate.colourAt(5 + dx, 5 + dy)).toEqual(COLOURS.live);
  }
  await lifegate.expectCount("Population", 6);
});

for (const [shape, pattern] of [
  ["bounded board", BOUNDED],
  ["plane", "x = 0, y = 0, rule = B2/S34H\n!"],
]) {
  test(`on the ${shape}, a hexagon is hit up to its corners and no further`, async ({
    lifegate,
    page,
  }) => {
    await lifegate.open(pattern);
    await lifegate.keys("]");
    const middle = await lifegate.pointOf(4, 4);
    const side = await lifegate.app(({ view }) => view.camera.cellSide);
    const hit = async (degrees, length) => {
      await page.mouse.move(...towards(middle, degrees, length * side));
      return lifegate.app(({ view }) => [view.hovered.x - 4, view.hovered.y - 4]);
    };
    for (const [index, neighbour] of NEIGHBOURS.entries()) {
      expect(await hit(60 * index + 30, 0.53)).toEqual([0, 0]);
      expect(await hit(60 * index, 0.54)).toEqual(neighbour);
    }
  });
}

test("the whole of a hexagonal board fits, and the zoom keeps still what is under the pointer", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(BOUNDED);
  const box = await lifegate.canvas.boundingBox();
  for (const cell of [
    [0, 0],
    [11, 0],
    [0, 9],
    [11, 9],
  ]) {
    const [x, y] = await lifegate.pointOf(...cell);
    expect(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height).toBe(true);
  }
  const before = await lifegate.pointOf(2, 7);
  await page.mouse.move(...before);
  await page.mouse.wheel(0, 200);
  await lifegate.drawn();
  const after = await lifegate.pointOf(2, 7);
  expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(2);
});

test("PNG, SVG and GIF show a hexagon with six corners", async ({ lifegate, page }) => {
  const board = Board.parse("x = 0, y = 0, rule = B2/S0H:P3,3\n!");
  board.set(1, 1, 1);
  await lifegate.open(board.save("json"));
  await lifegate.press("Files");
  await lifegate.type("GIF frames", 2);
  for (const [kind, type] of [
    ["PNG", "png"],
    ["SVG", "svg+xml"],
    ["GIF", "gif"],
  ]) {
    const bytes = await lifegate.download(() => lifegate.press(kind));
    const isDark = await page.evaluate(
      async (source) => {
        const picture = Object.assign(new Image(), { src: source });
        await picture.decode();
        const { width, height } = picture;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(picture, 0, 0);
        // Three rows of three are four cells wide, and the live one is in the middle.
        const at = ([x, y]) =>
          context.getImageData(width / 2 + (x * width) / 4, height / 2 + (y * width) / 4, 1, 1);
        return [
          [0, 0.45],
          [0.36, 0.2],
          [0.34, 0.38],
          [-0.34, -0.38],
        ].map((point) => at(point).data[0] < 100);
      },
      `data:image/${type};base64,${bytes.toString("base64")}`,
    );
    expect(isDark, kind).toEqual([true, true, false, false]);
  }
});

test("the wavefront, arrows and routes take the six steps between hexagons", async ({
  lifegate,
  page,
}) => {
  const board = Board.parse(BOUNDED);
  board.set(5, 5, Cell.Gate);
  board.fill_gates();
  await lifegate.open(board.save("json"));
  await lifegate.app(({ view }) => view.wavefront.moveTo(1));
  await lifegate.drawn();
  const reached = await lifegate.app(({ view }) => {
    const { distances, arrows } = view.frame.details;
    return [...distances.keys()].filter((at) => distances[at]).map((at) => [at, arrows[at]]);
  });
  const ring = NEIGHBOURS.map(([dx, dy]) => [12 * (5 + dy) + 5 + dx, 4 - 3 * dy - dx]);
  expect(reached).toEqual(ring.sort(([one], [other]) => one - other));

  // The route from three steps down and to the right is one straight line, at 60° on the screen.
  await lifegate.app(({ view }) => view.restyle({ labels: "none", shading: "plain" }));
  await lifegate.app(({ view }) => view.wavefront.moveTo(Infinity));
  await page.mouse.move(...(await lifegate.pointOf(8, 8)));
  for (const along of [6, 6.5, 7]) {
    const [red, green] = await lifegate.colourAt(along, along);
    expect(red - green).toBeGreaterThan(80);
  }
  expect(await lifegate.colourAt(7, 6)).toEqual(COLOURS.board);
});
