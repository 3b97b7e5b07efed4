import { Board, COLOURS, GLIDER, expect, test } from "./page.js";

const SMALL = `x = 3, y = 3, rule = B3/S23:P12,12\n${GLIDER}`;
const MARKUP = `</title><img src=x onerror="throw 1"><script>throw 2</script>&amp;`;

/** Decodes a picture in the page: its number of frames, and the live pixels of the first. */
function inspect(page, bytes, type) {
  const decode = async ([base64, type, live]) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([data], { type }));
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height).data;
    const share = pixels.filter((red, i) => i % 4 === 0 && Math.abs(red - live[0]) < 12).length;
    const decoder = type === "image/gif" && new ImageDecoder({ data, type });
    await Promise.all([decoder.completed, decoder.tracks?.ready]);
    const frames = decoder.tracks?.selectedTrack.frameCount ?? 1;
    return { frames, liveShare: share / (image.width * image.height) };
  };
  return page.evaluate(decode, [bytes.toString("base64"), type, COLOURS.live]);
}

test("every text format downloads, or says what it would lose", async ({ lifegate, page }) => {
  await lifegate.open(SMALL);
  await lifegate.press("Files");
  const select = page.getByRole("combobox", { name: "Format" });
  const expectSaves = async (...formats) => {
    for (const format of formats) {
      await select.selectOption(format);
      const file = await lifegate.download(() => lifegate.press("Download"));
      expect(String(file)).toBe((await lifegate.board()).save(format));
    }
  };
  await expectSaves("json", "cells", "macrocell", "matrix", "csv");
  await select.selectOption("life106");
  const plain = await lifegate.download(() => lifegate.press("Download", "Save anyway"));
  expect(String(plain)).toBe((await lifegate.board()).save("life106", { lossy: true }));
  await expectSaves("rle");
  await lifegate.openFile("room.txt", "###\n#G.\n###");
  await lifegate.expectCells(["###"]);
  await lifegate.press("Download");
  await expect(page.getByRole("alert")).toContainText("walls");
  await expectSaves("maze", "tiled");
});

for (const [name, type, frames] of [
  ["PNG", "image/png", 1],
  ["SVG", "image/svg+xml", 1],
  ["GIF", "image/gif", 4],
]) {
  test(`the ${name} shows the glider's five cells`, async ({ lifegate, page }) => {
    await lifegate.open(SMALL);
    await lifegate.press("Files");
    await page.getByLabel("GIF frames").fill("4");
    const picture = await inspect(page, await lifegate.download(() => lifegate.press(name)), type);
    expect(picture.frames).toBe(frames);
    expect(picture.liveShare * 144).toBeGreaterThan(2.8);
    expect(picture.liveShare * 144).toBeLessThan(5);
    await lifegate.expectCount("Generation", 0);
  });
}

test("a GIF shows its progress and can be cancelled", async ({ lifegate, page }) => {
  await lifegate.open(SMALL);
  await lifegate.press("Files");
  await page.getByLabel("GIF frames").fill("1000");
  await lifegate.press("GIF");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lifegate.press("Cancel");
  await expect(lifegate.button("GIF")).toBeEnabled();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a name and comments that hold HTML stay text", async ({ lifegate, page }) => {
  const board = Board.parse(SMALL);
  [board.name, board.comments] = [MARKUP, [`Comment ${MARKUP}`]];
  await lifegate.open(board.save("json"));
  await lifegate.press("Step", "Setup");
  await expect(page).toHaveTitle(`${MARKUP} · Lifegate`);
  await expect(page.getByText(`Comment ${MARKUP}`, { exact: true })).toBeVisible();
  await lifegate.press("Files");
  await expect(page.getByText(`${MARKUP} (open)`)).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  const svg = String(await lifegate.download(() => lifegate.press("SVG")));
  const parsed = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [picture.title, picture.querySelectorAll("script, img, parsererror").length];
  }, svg);
  expect(parsed).toEqual([MARKUP, 0]);
});

/** For each frame of a GIF: its size, how many pixels are dark, and where their middle is. */
function filmOf(page, bytes) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, width, height).data;
      const frame = { width, height, dark: 0, x: 0 };
      for (let i = 0; i < width * height; i++) {
        if (pixels[4 * i] > 60) continue;
        frame.dark++;
        frame.x += i % width;
      }
      frames.push({ ...frame, x: frame.x / frame.dark });
    }
    return frames;
  }, bytes.toString("base64"));
}

test("a followed glider stays in the GIF, which outlives its panel", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.setSpeed("2^8/frame");
  await lifegate.press("Follow", "Files");
  await page.getByLabel("GIF frames").fill("4");
  const frames = await filmOf(page, await lifegate.download(() => lifegate.press("GIF", "Setup")));
  expect(frames[0].dark).toBeGreaterThan(100);
  expect(frames).toEqual(Array(4).fill(frames[0]));
});

test("a GIF loops over one period, of the selection alone", async ({ lifegate, page }) => {
  const loop = () => lifegate.press("GIF that loops over one period");
  await lifegate.open("bo10b3o$2bo$3o!");
  await lifegate.press("Files");
  await loop();
  await expect(page.getByRole("alert")).toContainText("Only an oscillator or a spaceship");

  await lifegate.press("Select");
  await lifegate.drag([-2, -2], [5, 5]);
  const frames = await filmOf(page, await lifegate.download(loop));
  expect(frames.map(({ width, height }) => [width, height])).toEqual(Array(4).fill([256, 256]));
  // The glider's five cells have their middles at these columns, less the camera's quarter a frame.
  const columns = [1.2, 1.2 - 0.25, 1.4 - 0.5, 1.8 - 0.75];
  frames.forEach(({ x }, index) => expect(x / 32 - 2.5).toBeCloseTo(columns[index], 1));
});

test("notes are in every kind of picture, as text", async ({ lifegate, page }) => {
  const board = Board.parse("x = 0, y = 0, rule = B3/S23:P12,12\n!");
  board.notes = [
    { kind: "label", x: 5, y: 5, text: MARKUP, colour: `rgb(${COLOURS.live[0] - 14} 0 0)` },
  ];
  await lifegate.open(board.save("json"));
  await lifegate.press("Files");
  await page.getByLabel("GIF frames").fill("2");
  for (const [name, type] of [
    ["PNG", "image/png"],
    ["GIF", "image/gif"],
    ["SVG", "image/svg+xml"],
  ]) {
    const file = await lifegate.download(() => lifegate.press(name));
    expect((await inspect(page, file, type)).liveShare, name).toBeGreaterThan(0.01);
    if (name === "SVG") expect(String(file)).toContain("&lt;script&gt;");
  }
});

test("in a looping GIF of a glider, labels stay where the screen has them", async ({
  lifegate,
  page,
}) => {
  const glider = Board.parse(GLIDER);
  glider.notes = [
    { kind: "label", x: 1, y: -3, text: "fixed", colour: "#0f0" },
    { kind: "label", x: 1, y: 6, dx: 0.25, dy: 0.25, text: "along", colour: "#0f0" },
  ];
  await lifegate.open(glider.save("json"));
  // Only the labels have little red in them.
  await lifegate.app(({ view }) => view.restyle({ tints: { live: "#f00" } }));
  await lifegate.press("Files");
  const gif = await lifegate.download(() => lifegate.press("GIF that loops over one period"));
  const frames = await filmOf(page, gif);
  expect(frames).toHaveLength(4);
  for (const { x, dark } of frames) {
    expect(dark).toBeGreaterThan(200);
    expect(x).toBeCloseTo(frames[0].x, 0);
  }
});
