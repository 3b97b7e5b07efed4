// Where a lesson opens, what it keeps, and what an author can change about it.
import { expect } from "@playwright/test";
import { test } from "./host.js";
import { button, cell, learn, values } from "./lessons-sheet.js";

const position = (within) => within.getByRole("slider", { name: "Position" });
const currentLine = (within) => within.locator('[aria-current="step"]').first();
const sheet = (page) => page.getByRole("dialog", { name: "Learn" });
const lessonTag = (attributes, content = "") =>
  `<lifegate-lesson ${attributes}>${content}</lifegate-lesson>`;

test("Learn keeps a lesson's board and step, and its link carries them", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lesson = await learn(page, "Walls and Gates");
  await cell(lesson, "Rooms", 1, 0).click();
  await position(lesson).fill("17");
  await button(lesson, "Java").click();
  const rooms = await values(lesson, "Rooms");
  expect(rooms[0][1]).toBe(-1);
  async function expectSamePlace() {
    await expect(position(lesson)).toHaveValue("17");
    await expect(button(lesson, "Java")).toHaveAttribute("aria-pressed", "true");
    expect(await values(lesson, "Rooms")).toEqual(rooms);
  }

  await page.reload();
  await expectSamePlace();
  await button(page, "Tracks").click();
  await expect(button(sheet(page), "Walls and Gates")).toContainText("At step 17");
  await button(sheet(page), "Walls and Gates").click();
  await expectSamePlace();
  await button(page, "Close lessons").click();
  await button(page, "Learn the problems").click();
  await expectSamePlace();

  await button(page, "Copy link").click();
  await expect(sheet(page)).toContainText("Copied a link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expectSamePlace();
});

test("Back closes Learn, Forward opens it, and the board beneath is left alone", async ({
  page,
}) => {
  await page.goto("./#pattern=3o!");
  await expect(page.getByText("Population 3")).toBeVisible();
  const serial = () =>
    page.locator("lifegate-playground").evaluate(({ app }) => app.board.status.serial);
  const before = await serial();
  await button(page, "Learn").click();
  await button(page, "Life in place").click();
  await expect(page).toHaveURL(/#learn=in-place$/);
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Life in place" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#pattern=3o!$/);
  expect(await serial()).toBe(before);
});

test("an address opens a lesson, and says what is wrong with it", async ({ page }) => {
  await page.goto("./#learn=sorting");
  await expect(page.getByRole("alert")).toContainText('no lesson named "sorting"');
  await page.goto("./#learn=gates&board=40o!");
  await expect(page.getByRole("alert")).toContainText("16×16");
  await button(page, "Tracks").click();
  await button(sheet(page), "Walls and Gates").click();
  await expect(position(page)).toHaveValue("0");
  await button(page, "Close lessons").click();
  await expect(page).not.toHaveURL(/#/);
  await expect(button(page, "Play")).toBeVisible();
});

test("at 1366×657 the current line is in view at every step, in every language @soak", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  for (const name of [
    "rules",
    "in-place&algorithm=two-bits",
    "infinite",
    "gates",
    "race",
    "bits",
  ]) {
    await page.goto(`./#learn=${name}`);
    const lesson = page.locator(`lifegate-lesson-view`);
    await expect(lesson).toHaveJSProperty("name", name.split("&")[0]);
    await expect(position(lesson)).toBeVisible();
    const { seen, hidden } = await lesson.evaluate(async (view) => {
      const listing = view.shadowRoot.querySelector("lifegate-listing");
      const counts = { seen: 0, hidden: 0 };
      for (const language of ["python", "cpp", "java", "javascript"]) {
        view.language = language;
        for (let step = 1; step < view.steps.length - 1; step++) {
          view.step = step;
          await view.updateComplete;
          await listing.updateComplete;
          const line = listing.shadowRoot.querySelector("[aria-current]");
          const { x, y, height } = line.getBoundingClientRect();
          const onTop = listing.shadowRoot.elementFromPoint(x + 8, y + height / 2);
          counts[line.contains(onTop) ? "seen" : "hidden"]++;
        }
      }
      return counts;
    });
    expect(hidden, name).toBe(0);
    expect(seen, name).toBeGreaterThan(80);
  }
});

test("the last step of a lesson lights the line that ends it", async ({ page, host, script }) => {
  const lessons = ['"in-place"', '"in-place" algorithm="two-bits"', '"gates"', '"race"'];
  const tags = ["python", "cpp", "java", "javascript"].flatMap((language) =>
    lessons.map((name) => lessonTag(`name=${name} language="${language}" step="last"`)),
  );
  await host.show(script + tags.join(""));
  for (const lesson of await page.locator("lifegate-lesson").all())
    await expect(currentLine(lesson)).toBeVisible();
});

test("attributes choose the language, the part and the step", async ({ page, host, script }) => {
  await host.show(
    script +
      lessonTag('name="gates" language="Python" step="3"') +
      lessonTag('name="in-place" algorithm="two-bits" language="c++" step="last"') +
      lessonTag('name="rules" language="cobol" step="-1"') +
      lessonTag('name="rules" hidden'),
  );
  const [gates, inPlace, wrong, hidden] = await page.locator("lifegate-lesson").all();
  await expect(currentLine(gates)).toContainText("popleft()");
  await expect(inPlace).toContainText("Only 0 and 1 remain");
  await expect(inPlace).toContainText("void gameOfLife(Board& board)");
  await expect(wrong.getByRole("alert")).toHaveText(/step must be .*"-1".*not "cobol"/);
  await expect(position(wrong)).toHaveValue("0");
  await expect(hidden).toBeHidden();

  await gates.evaluate((one) => Object.assign(one, { language: "java", step: 1 }));
  await expect(currentLine(gates)).toContainText("queue.add(new int[] {r, c})");
  await button(gates, "Step").click();
  await gates.evaluate((one) => one.seek(1));
  await expect(position(gates)).toHaveValue("1");
});

test("an author's words replace the lesson's, and are not its board", async ({
  page,
  host,
  script,
}) => {
  const words = '<p slot="prose">Erst das.</p>[[1,1,1]]<p slot="prose-2">Dann das.</p>';
  await host.show(script + lessonTag('name="in-place"', words));
  await expect(page.getByText("Erst das.")).toBeVisible();
  await expect(page.getByText("Can we do without a second board?")).toBeHidden();
  await expect(page.getByText("Find a board that this code")).toBeVisible();
  expect(await values(page, "Before")).toEqual([[1, 1, 1]]);
  await button(page, "2. Two bits").click();
  await expect(page.getByText("Dann das.")).toBeVisible();
  await expect(page.getByText("Erst das.")).toBeHidden();
});

test("a page with no charset shows every sign", async ({ page, host, script }) => {
  const badSize = '<lifegate-board pattern="9o!" size="3x3"></lifegate-board>';
  host.files["/"] = `<!doctype html>${script}${lessonTag('name="gates"')}${badSize}`;
  await page.goto(host.url);
  expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
  await expect(cell(page, "Rooms", 0, 0)).toContainText("∞");
  await expect(page.getByRole("alert")).toContainText("9×1");
});
