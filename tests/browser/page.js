// The playground as a visitor handles it, for the browser tests.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import init, { Board, Cell } from "../../dist/lifegate.js";

await init();
export { Board, Cell, expect };

export const EMPTY = "x = 0, y = 0, rule = B3/S23:P16,12\n!";
export const GLIDER = "bo$2bo$3o!";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };
export const LAPTOP = { viewport: { width: 1366, height: 657 } };

/** A rule under which every cell in state 1 goes to state `next`. */
export const ruleFile = (name, next) => `@RULE ${name}
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b=a
var c=a
var d=a
1,a,b,c,d,${next}`;

/** The light theme's colours. */
export const COLOURS = {
  board: [0xfb, 0xfa, 0xf7],
  live: [0x16, 0x20, 0x2e],
  wall: [0x7d, 0x85, 0x94],
  gate: [0xc2, 0x18, 0x5b],
};

/** The buttons that are in the More menu until they have been used. */
const FOLDED = [
  ...["Library", "Setup", "Field", "Study", "Files", "Help"],
  ...["Weight", "Select", "Pan", "Note", "Brush", "Redo", "Random fill"],
  ...["Zoom out", "Zoom in", "Fit", "Follow"],
];

const PICTURE = { [Cell.Empty]: ".", [Cell.Live]: "o", [Cell.Wall]: "#", [Cell.Gate]: "G" };

export class Playground {
  constructor(page) {
    this.page = page;
    // Catching file choosers takes a moment to begin.
    page.on("filechooser", () => {});
    this.canvas = page.getByRole("application", { name: "Board", exact: true });
    this.counts = page.locator("footer .counts");
    this.notice = page.locator(".notice");
  }

  /** Opens the page on a pattern, or with none as a plain visit would. */
  async open(pattern) {
    await this.visit(pattern === undefined ? "./" : `./#pattern=${encodeURIComponent(pattern)}`);
  }

  /** Opens the scene of a first visit, at rest and without the welcome. */
  async openScene() {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.open();
    await this.page.emulateMedia({ reducedMotion: null });
    await this.app((app) => app.update({ welcoming: false }));
    await this.drawn();
  }

  async visit(url) {
    // Without leaving first, an address that differs only in its fragment would not load again.
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.drawn();
  }

  async reload() {
    await this.page.reload();
    await this.drawn();
  }

  /** Calls `read(app, argument)` in the page. */
  async app(read, argument) {
    const app = await this.page.evaluateHandle(
      () => document.querySelector("lifegate-playground").app,
    );
    return app.evaluate(read, argument).finally(() => app.dispose());
  }

  /** Waits until the canvas shows the board as it is now. */
  async drawn() {
    await this.canvas.waitFor();
    await this.app(async ({ view, board }) => {
      await board.ask("status");
      for (let frames = 0; frames < 2; frames++) {
        const once = new AbortController();
        view.redraw();
        await new Promise((resolve) => view.on("frame", resolve, once.signal));
        once.abort();
      }
    });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true }).and(this.page.locator(":not(div)"));
  }

  /** A button, with the More menu opened if it is folded away there. */
  async reach(name) {
    const button = this.button(name);
    if (!FOLDED.includes(name)) return button;
    // The bars are drawn from the engine's answers to all that has been asked.
    await this.app(({ board }) => board.ask("status"));
    if ((await button.count()) === 0) await this.button("More").dispatchEvent("click");
    return button;
  }

  async press(...names) {
    for (const name of names) await (await this.reach(name)).click();
  }

  /** Sets any speed, as "25" or "2^8/frame". */
  async setSpeed(speed) {
    await this.field("Speed").selectOption("Other…");
    await this.field("Generations a second").fill(speed);
    await this.keys("Enter");
    await this.canvas.focus();
  }

  /** Types over a box's text and stays in the box, as people do before they press something else. */
  async type(name, text) {
    await this.field(name).focus();
    await this.keys("Control+a", "Delete");
    await this.page.keyboard.type(String(text));
  }

  /** Presses a button as Safari and phones do: the focus stays where it is. */
  async tap(name) {
    const button = await this.reach(name);
    await button.dispatchEvent("pointerdown");
    await button.dispatchEvent("click");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The page's point at the middle of a cell. */
  async pointOf(x, y) {
    const box = await this.canvas.boundingBox();
    const cell = await this.app(
      async ({ view }, [x, y]) => {
        // A bar that has just come or gone changes the canvas's size, and the board is fitted to that.
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        return view.camera.place(x, y);
      },
      [x, y],
    );
    return [box.x + cell.x + cell.width / 2, box.y + cell.y + cell.height / 2];
  }

  async click(x, y, options) {
    await this.page.mouse.click(...(await this.pointOf(x, y)), options);
  }

  /** Drags through `[x, y]` cells, with a single mouse event for each. */
  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.pointOf(...first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.pointOf(...cell)));
    await mouse.up();
  }

  /** The canvas's `[red, green, blue]` in a cell, `up` of a cell's side above its middle. */
  async colourAt(x, y, up = 0) {
    await this.drawn();
    const [[left, top], box] = [await this.pointOf(x, y - up), await this.canvas.boundingBox()];
    return this.canvas.evaluate(
      (canvas, point) => {
        const [x, y] = point.map((at) => at * devicePixelRatio);
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      },
      [left - box.x, top - box.y],
    );
  }

  json() {
    return this.app(({ board }) => board.ask("save", "json"));
  }

  /** Waits until the board as it is now is in IndexedDB. */
  async saved() {
    const stored = () =>
      this.app(async ({ autosave, board }) => {
        const result = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const records = (await result(indexedDB.open("lifegate"))).transaction("boards");
        const record = await result(records.objectStore("boards").get(`board:${autosave.id}`));
        return record?.text === (await board.ask("save", "json"));
      });
    await expect.poll(stored).toBe(true);
  }

  /** A copy of the page's board. */
  async board() {
    return Board.parse(await this.json());
  }

  /** Waits for the cells from `(x, y)` to be these rows of `.`, `o`, `#` and `G`. */
  async expectCells(rows, x = 0, y = 0) {
    const picture = async () => {
      const board = await this.board();
      return rows.map((row, j) =>
        [...row].map((_, i) => PICTURE[board.get(x + i, y + j)]).join(""),
      );
    };
    await expect.poll(picture).toEqual(rows);
  }

  async expectCount(name, value) {
    await expect(this.page.getByText(`${name} ${value}`, { exact: true })).toBeVisible();
  }

  generation() {
    return this.app(({ board }) => Number(board.status.generation));
  }

  /** The bytes of the file that `action` downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFile(await file.path());
  }

  async openFile(name, content) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.keys("Control+o"),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Drops files, by name. A picture is given as its one colour. */
  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle(async (files) => {
      const data = new DataTransfer();
      for (const [name, content] of Object.entries(files)) {
        if (!name.endsWith(".png")) {
          data.items.add(new File([content], name));
          continue;
        }
        const picture = new OffscreenCanvas(80, 80);
        Object.assign(picture.getContext("2d"), { fillStyle: content }).fillRect(0, 0, 80, 80);
        data.items.add(new File([await picture.convertToBlob()], name, { type: "image/png" }));
      }
      return data;
    }, files);
    await this.canvas.dispatchEvent("drop", { dataTransfer });
  }

  /** Pastes from the system clipboard. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }
}

/** Sends touches, each `[x, y]` on the page. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      // Chromium takes a finger that lifts at speed for a fling, and swallows the next tap.
      timestamp: Date.now() / 1000 + (type === "touchEnd" ? 0.2 : 0),
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export const test = base.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],

  /** The playground, not yet opened. The test fails if the page throws. */
  async lifegate({ page }, use) {
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error.stack));
    await use(new Playground(page));
    expect(thrown).toEqual([]);
  },
});
