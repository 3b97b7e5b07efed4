// Keyboards, phones, screen readers and both themes.
import AxeBuilder from "@axe-core/playwright";
import { EMPTY, GLIDER, PHONE, expect, test } from "./page.js";

const PANELS = ["Library", "Study", "Setup", "Field", "Learn", "Files", "Share", "Help"];

async function openPanel(lifegate, name) {
  await lifegate.press(name);
  const panel = lifegate.page.locator(`lifegate-${name.toLowerCase()}-panel`);
  await panel.locator("button, kbd").first().waitFor();
}

test("Golly's keys run the board and move the view", async ({ lifegate, page }) => {
  const view = () => lifegate.app(({ view }) => view.camera.pose);
  await lifegate.open(GLIDER);
  await lifegate.keys("Space", "Space", "Space");
  await lifegate.expectCount("Generation", 3);
  await lifegate.keys("b");
  await lifegate.expectCount("Generation", 2);
  await lifegate.keys("Enter");
  await expect(lifegate.button("Pause")).toBeVisible();
  await lifegate.keys("Enter", "r");
  await lifegate.expectCount("Generation", 0);
  await lifegate.keys("+", "+", "-");
  await expect(lifegate.field("Speed").locator(":checked")).toHaveText("20/s");

  const fitted = await view();
  await lifegate.keys("[", "[", "]", "Shift+ArrowRight");
  expect((await view()).zoom).toBeCloseTo(fitted.zoom - 1);
  expect(Number((await view()).x)).toBeGreaterThan(Number(fitted.x));
  await lifegate.keys("f");
  await expect.poll(view).toEqual(fitted);

  const file = await lifegate.download(() => lifegate.keys("Control+s"));
  expect(String(file)).toBe(await lifegate.json());
  await lifegate.keys("Control+a");
  await expect(lifegate.button("Cut")).toBeEnabled();
  await lifegate.keys("Delete", "?");
  await lifegate.expectCount("Population", 0);
  await expect(page.getByRole("heading", { name: "Help" })).toBeVisible();
});

test("the browser and focused controls keep their own keys", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  const taken = await page.evaluate(() =>
    [{ key: "Tab" }, { key: "F5" }, { key: "r", ctrlKey: true }, { key: "f" }].map((key) => {
      const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
      return !document.body.dispatchEvent(event);
    }),
  );
  expect(taken).toEqual([false, false, false, true]);
  await (await lifegate.reach("Setup")).focus();
  await lifegate.keys("Space");
  await lifegate.field("Name").pressSequentially("n b");
  await expect(lifegate.field("Name")).toHaveValue("n b");
  await lifegate.expectCount("Generation", 0);
  await lifegate.expectCount("Population", 5);
});

test("after a pointer has used a control, the keys are the board's", async ({ lifegate, page }) => {
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await lifegate.open(GLIDER);
  await lifegate.press("Study", "Step");
  for (const use of [
    () => lifegate.press("Erase"),
    () => lifegate.press("Identify"),
    () => lifegate.press("Census"),
    () => timeline.click(),
    async () => {
      await lifegate.field("Speed").focus();
      await lifegate.field("Speed").dispatchEvent("pointerdown");
      await lifegate.field("Speed").selectOption("5/s");
    },
  ]) {
    await use();
    await lifegate.drawn();
    const before = await lifegate.generation();
    await lifegate.keys("Space");
    await lifegate.expectCount("Generation", before + 1);
  }
});

test("after Clear or Stamp by keyboard, Enter does not press it again", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.button("Clear").press("Enter");
  await expect(lifegate.canvas).toBeFocused();
  await lifegate.press("Library");
  await lifegate.button("Stamp Blinker").press("Enter");
  await expect(lifegate.canvas).toBeFocused();
  await lifegate.keys("ArrowUp", "ArrowUp", "Enter");
  await lifegate.expectCells([".ooo."], 6, 4);

  await lifegate.button("Undo").focus();
  await lifegate.keys("ArrowUp", "Enter");
  await expect(lifegate.button("Pause")).toBeVisible();
});

test("shortcuts work on a Russian layout", async ({ lifegate }) => {
  const press = (key, code, more) =>
    lifegate.canvas.dispatchEvent("keydown", { key, code, ...more });
  await lifegate.open(EMPTY);
  await press("в", "KeyD");
  await lifegate.expectCount("Population", 1);
  await press("я", "KeyZ", { ctrlKey: true });
  await lifegate.expectCount("Population", 0);
  await press("Я", "KeyZ", { ctrlKey: true, shiftKey: true });
  await lifegate.expectCount("Population", 1);
  const zoom = () => lifegate.app(({ view }) => view.camera.zoom);
  const before = await zoom();
  await press("х", "BracketLeft");
  expect(await zoom()).toBeCloseTo(before - 1);
});

test("steps, tools and selections are announced", async ({ lifegate, page }) => {
  const said = (text) =>
    expect(page.locator("[aria-live=polite]", { hasText: text })).toHaveCount(1);
  await lifegate.open(EMPTY);
  await lifegate.keys("Space");
  await said("Generation 1");
  await lifegate.keys("2");
  await said("Wall tool");
  await lifegate.keys("Control+a");
  await said("Selected 16 by 12 cells from row 1, column 1");
  await lifegate.keys("Enter");
  await said("Playing");
  await expect(lifegate.counts).toHaveAttribute("aria-live", "off");
});

test("the keyboard's cursor draws, and announces its cell", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.canvas.focus();
  await lifegate.keys("3", "ArrowUp", "d", "g");
  await expect(lifegate.button("Fill gates")).toHaveAttribute("aria-pressed", "true");
  await lifegate.keys("ArrowUp", "ArrowLeft", "ArrowLeft");
  await expect(page.getByRole("status")).toHaveText("row 6, column 7, room, distance 3");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme @soak`, async ({ lifegate, page }) => {
    const violations = async () =>
      (await new AxeBuilder({ page }).analyze()).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
    await page.emulateMedia({ colorScheme });
    await lifegate.openScene();
    const [red] = await lifegate.colourAt(1, 7);
    expect(red > 128).toBe(colorScheme === "light");
    await lifegate.press("Note", "Notes and tour");
    await lifegate.button("Add stop").waitFor();
    expect(await violations()).toEqual([]);
    await lifegate.press("Close panel", "Weight", "Brush");
    expect(await violations()).toEqual([]);
    for (const name of PANELS) {
      await openPanel(lifegate, name);
      expect(await violations(), name).toEqual([]);
      await lifegate.keys("Escape");
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with Pan, a tap reads a room and changes nothing", async ({ lifegate, page }) => {
    await lifegate.open("G....\n.....");
    await lifegate.press("Pan");
    await page.touchscreen.tap(...(await lifegate.pointOf(3, 1)));
    await expect(page.getByText("row 2, column 4, room, distance 4")).toBeVisible();
    await expect(lifegate.button("Undo")).toBeDisabled();
  });

  test("one finger draws; two pinch and draw nothing", async ({ lifegate, page, context }) => {
    const device = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await lifegate.open(EMPTY);
    const [a, b] = [await lifegate.pointOf(6, 5), await lifegate.pointOf(9, 5)];
    await touch("touchStart", a);
    await touch("touchMove", b);
    await touch("touchEnd");
    await lifegate.expectCells([".oooo."], 5, 5);

    const spread = (b[0] - a[0]) / 2;
    await touch("touchStart", a, b);
    await touch("touchMove", [a[0] - spread, a[1]], [b[0] + spread, b[1]]);
    await touch("touchEnd");
    const width = async () => (await lifegate.pointOf(9, 5))[0] - (await lifegate.pointOf(6, 5))[0];
    await expect.poll(width).toBeCloseTo(4 * spread, -1);
    await lifegate.expectCells([".oooo."], 5, 5);
  });
});
