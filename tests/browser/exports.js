// Checks every way out of the playground against what its screen shows.
import { Board, COLOURS, Cell, expect } from "./page.js";

const INF = 2147483647;

/** Runs in the page: from now on downloads are kept in `window.files`, which is far quicker. */
export function catchDownloads() {
  window.files = [];
  URL.createObjectURL = new Proxy(URL.createObjectURL, {
    apply(create, _, [blob]) {
      window.lastBlob = blob;
      return create(blob);
    },
  });
  HTMLAnchorElement.prototype.click = () => window.files.push(window.lastBlob);
}

/** Presses a button, and gives the text of its file, or null if the panel says why there is none. */
async function exported(lifegate, button) {
  const { page } = lifegate;
  await page.evaluate(() => (window.files = []));
  await lifegate.tap(button);
  await lifegate.app(({ board }) => board.ask("status").then(() => board.ask("status")));
  return page.evaluate(() => window.files[0]?.text() ?? null);
}

/** Runs in the page: `[x, y, isLive]` by the colour in the middle of each cell of a picture. */
async function readCells({ view }, { kind, live }) {
  const ratio = { canvas: view.camera.ratio, PNG: Math.max(2, devicePixelRatio), SVG: 1 }[kind];
  let { viewport, lattice, left, top, texel } = view.camera.copy(ratio).layout();
  const { lean, pitch, tall } = lattice;
  const root = document.querySelector("lifegate-playground").shadowRoot;
  let picture = root.querySelector("lifegate-canvas").shadowRoot.querySelector("canvas");
  if (kind !== "canvas") {
    const type = kind === "SVG" ? "image/svg+xml" : "image/png";
    picture = new Image();
    picture.src = URL.createObjectURL(new Blob([window.files[0]], { type }));
    await picture.decode();
    // The backdrop around a bounded board is cut away.
    left -= Math.round(Math.max(0, left - lean * (viewport.rows - 0.5) * texel));
    top -= Math.round(Math.max(0, top - ((tall - pitch) / 2) * texel));
  }
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const cells = [];
  for (let row = 0; row < viewport.rows; row++) {
    for (let column = 0; column < viewport.columns; column++) {
      const x = Math.floor(left + (column + 0.5 - lean * (row + 0.5)) * texel);
      const y = Math.floor(top + (row + 0.5) * pitch * texel);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const isLive = live.every((part, index) => data[4 * (y * width + x) + index] === part);
      cells.push([Number(viewport.x) + column, Number(viewport.y) + row, isLive]);
    }
  }
  return cells;
}

async function expectPicture(lifegate, kind, board) {
  const cells = await lifegate.app(readCells, { kind, live: COLOURS.live });
  const wrong = cells.filter(([x, y, isLive]) => isLive !== (board.get(x, y) === Cell.Live));
  expect([cells.length > 0, wrong], kind).toEqual([true, []]);
}

/** The counts, speed, camera, and the marks and numbers of the cells in view. */
async function screenOf(lifegate) {
  // A board that has just opened has its title under it, which takes some of the canvas's height.
  await lifegate.app((app) => app.update({ introducing: false }));
  await lifegate.drawn();
  const seen = await lifegate.app(({ view }) => ({
    layout: view.camera.layout(),
    look: view.look,
    marks: [...view.frame.details.marks],
    distances: [...view.frame.details.distances],
  }));
  const speed = await lifegate.field("Speed").inputValue();
  return { ...seen, speed, counts: await lifegate.counts.textContent() };
}

/** Puts away what is drawn over the cells, and zooms until each has a shape of its own. */
async function uncover(lifegate) {
  await lifegate.app((app) => app.apply({ type: "deselect" }));
  await lifegate.tap("Cell");
  await lifegate.app(({ view }) => {
    view.restyle({ history: false, counts: false });
    view.cursor = view.hovered = null;
  });
  await lifegate.app((app) => app.update({ notice: null, brushOpen: false, panel: "files" }));
  await lifegate.drawn();
  while (await lifegate.app(({ view }) => view.camera.zoom < 3.5)) await lifegate.tap("Zoom in");
}

/** The panel gives the library's own reason. */
async function expectRefusal(lifegate, save) {
  const alert = lifegate.page.getByRole("complementary").getByRole("alert");
  let message = "The library saves what the panel refused.";
  try {
    save();
  } catch (error) {
    message = error.reason ?? error.message;
  }
  await expect(alert).toContainText(message);
}

async function expectFiles(lifegate) {
  const menu = lifegate.page.getByRole("combobox", { name: "Format" });
  await menu.selectOption("json");
  const board = Board.parse(await exported(lifegate, "Download"));
  await lifegate.expectCount("Generation", board.generation);
  await lifegate.expectCount("Population", board.population);
  await lifegate.drawn();
  await expectPicture(lifegate, "canvas", board);

  for (const format of await menu.evaluate(({ options }) =>
    [...options].map(({ value }) => value),
  )) {
    await menu.selectOption(format);
    const text = await exported(lifegate, "Download");
    if (text !== null) expect(text, format).toBe(board.save(format));
    else await expectRefusal(lifegate, () => board.save(format));
  }
  for (const kind of ["PNG", "SVG"]) {
    await lifegate.page.evaluate(() => (window.files = []));
    await lifegate.tap(kind);
    await lifegate.page.waitForFunction(() => window.files.length > 0);
    await expectPicture(lifegate, kind, board);
  }
  return board;
}

/** The numbers follow from the Field panel's controls, and are those on the board. */
async function expectDistances(lifegate, board, limit) {
  const { page } = lifegate;
  await lifegate.tap("Field");
  await lifegate.type("Limit", limit);
  const csv = (await exported(lifegate, "Download CSV")).trim().split(/[\n,]/).map(Number);
  const moves = page.getByRole("group", { name: "Moves" }).locator(":checked + span");
  const corners = lifegate.field("Cut corners");
  const options = {
    moves: (await moves.textContent()).toLowerCase(),
    live: (await lifegate.field("Live cells block").isChecked()) ? "block" : "pass",
    cutCorners: (await corners.count()) > 0 && (await corners.isChecked()),
    limit,
  };
  const inFile = (distance) => (distance === Infinity ? INF : distance);
  expect(csv).toEqual([...board.fill_gates(options)].map(inFile));

  const { layout, distances } = await screenOf(lifegate);
  const { x, y, columns } = layout.viewport;
  const place = (index) =>
    (Number(y) + Math.floor(index / columns)) * board.width + Number(x) + (index % columns);
  const differs = (distance, index) =>
    distance > 0 && distance < INF && distance !== csv[place(index)];
  expect(distances.filter(differs)).toEqual([]);
}

async function expectLink(lifegate, reader) {
  await lifegate.tap("Share");
  await lifegate.page.getByRole("tab", { name: "Link" }).waitFor();
  await lifegate.page.getByRole("button", { name: /^(Copy|Download the file)$/ }).waitFor();
  if ((await lifegate.button("Copy").count()) === 0) return false;
  await lifegate.press("Copy");
  await expect(lifegate.page.getByText("Copied.")).toBeVisible();
  const link = await lifegate.page.evaluate(() => navigator.clipboard.readText());
  await expect(lifegate.field("Link")).toHaveValue(link);
  // A tab in the background draws about one frame a second.
  await reader.page.bringToFront();
  await reader.visit(link);
  await reader.tap("Share");
  const opened = await screenOf(reader);
  await lifegate.page.bringToFront();
  expect(opened).toEqual(await screenOf(lifegate));
  return true;
}

/** `reader` is another tab, where the link is opened. Says which of the checks applied. */
export async function expectExportsMatchScreen(lifegate, reader, limit) {
  await uncover(lifegate);
  const board = await expectFiles(lifegate);
  if (board.edges) await expectDistances(lifegate, board, limit);
  return { distances: board.edges !== null, link: await expectLink(lifegate, reader) };
}
