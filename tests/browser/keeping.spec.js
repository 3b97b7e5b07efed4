// The page asks before it loses anything, and what it says stays true.
import { EMPTY, GLIDER, Playground, expect, ruleFile, test } from "./page.js";

const IN_FADE = "x = 1, y = 1, rule = Fade\nA!";

async function expectNextStates(lifegate, states) {
  await lifegate.press("Step");
  await lifegate.expectCount("Generation", 1);
  expect([...(await lifegate.board()).states()]).toEqual(states);
}

async function drawOwn(lifegate, name) {
  await lifegate.open(EMPTY);
  await lifegate.click(3, 3);
  await lifegate.app((app, name) => app.apply({ type: "rename", name }), name);
  await lifegate.saved();
}

test("a rule file goes to the link that asked for it, and replaces no other's", async ({
  lifegate,
}) => {
  await drawOwn(lifegate, "Mine");
  const own = await lifegate.json();
  await lifegate.open(IN_FADE);
  await expect(lifegate.notice).toContainText("needs the rule Fade");
  await lifegate.openFile("Other.rule", ruleFile("Other", 0));
  await expect(lifegate.notice).toContainText("does not hold the rule");
  expect(await lifegate.json()).toBe(own);
  await lifegate.openFile("Fade.rule", ruleFile("Fade", 2));
  await expect.poll(async () => (await lifegate.board()).rule).toBe("Fade");
  await expectNextStates(lifegate, [0, 0, 2]);

  await lifegate.openFile("theirs.rle", `${IN_FADE}\n${ruleFile("Fade", 0)}`);
  await lifegate.expectCount("Generation", 0);
  await expectNextStates(lifegate, []);
  await lifegate.open(IN_FADE);
  await expectNextStates(lifegate, [0, 0, 2]);

  await lifegate.press("Files");
  await lifegate.page.getByRole("button", { name: /^Mine/ }).click();
  await expect.poll(() => lifegate.json()).toBe(own);
});

test("the Rule box asks before it drops cells, and its error and the size follow", async ({
  lifegate,
  page,
}) => {
  const enter = async (rule) => {
    await lifegate.type("Rule", rule);
    await lifegate.keys("Enter");
  };
  await lifegate.open("x = 3, y = 1, rule = WireWorld:P16,12\nABC!");
  await lifegate.press("Setup");
  await enter("HighLife");
  await expect(page.getByRole("alert")).not.toContainText("lossy");
  await lifegate.press("Change the rule anyway");
  await expect(lifegate.field("Rule")).toHaveValue("B36/S23");

  await lifegate.type("Rule", "B9");
  await lifegate.keys("Tab");
  await expect(page.getByRole("alert")).toContainText("It is still B36/S23");
  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "Life" });
  await expect(page.getByRole("alert")).toHaveCount(0);

  await enter("B3/S23:T30,20");
  await expect(lifegate.field("Width")).toHaveValue("30");
  await expect(lifegate.field("Height")).toHaveValue("20");
  await expect(page.getByRole("radio", { name: "Wrapping" })).toBeChecked();
});

test("a name survives a reload, Recent follows other tabs, and the bin asks", async ({
  lifegate,
  page,
  context,
}) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Setup");
  await lifegate.type("Name", "First");
  await expect(page).toHaveTitle(/^First/);
  await lifegate.reload();
  await expect(page).toHaveTitle(/^First/);

  await lifegate.press("Files");
  const other = new Playground(await context.newPage());
  await drawOwn(other, "Second");
  await other.page.close();
  await lifegate.press("Delete Second", "Delete First");
  await page.getByText("Bin (2)").click();
  await page
    .getByRole("button", { name: /^Restore/ })
    .first()
    .dblclick({ delay: 100 });
  await lifegate.press("Empty the bin");
  await expect(page.getByRole("alert")).toContainText("This deletes 1 board");
  await expect(page.getByText("Bin (1)")).toBeVisible();
  await lifegate.press("Delete for good");
  await expect(page.getByText("Bin (")).toBeHidden();
});
