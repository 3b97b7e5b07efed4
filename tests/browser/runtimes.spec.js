// Python and C++ in a real browser: fetching them, their errors, and the depth of their recursions.
import { expect } from "@playwright/test";
import { changed, solution } from "../solutions/index.js";
import { test } from "./host.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const setCode = (checker, code) => checker.evaluate((one, code) => void (one.code = code), code);
const check = (checker, code) =>
  checker.evaluate((one, code) => Object.assign(one, { code }).check(), code);

test("TypeScript runs without fetching a runtime", async ({ page, show }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await show('<lifegate-checker problem="zeroes" language="typescript"></lifegate-checker>');
  const code = "function setZeroes(matrix: number[][]): void {\n  throw new Error('here');\n}";
  expect(await check(page.locator("lifegate-checker"), code)).toMatchObject({
    verdict: "error",
    line: 2,
  });
  expect(fetched.filter((url) => url.includes("runtimes/"))).toEqual([]);
});

test("Stop clears a stalled manifest, and the next check tries again @soak", async ({
  page,
  show,
}) => {
  await page.route("**/runtimes/manifest.json", () => {}, { times: 1 });
  await show('<lifegate-checker problem="gates"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  await setCode(checker, solution("queue", "python"));
  const asked = page.waitForRequest("**/runtimes/manifest.json");
  await button(checker, "Check").click();
  await asked;
  await button(checker, "Stop").click();
  await button(checker, "Check").click();
  await expect(checker).toContainText("Right on all", { timeout: 60_000 });
});

test("a C++ compile error names the one line that the editor marks @soak", async ({
  page,
  show,
}) => {
  await show('<lifegate-checker problem="gates"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  const code = changed(
    solution("queue", "cpp"),
    "int rows =",
    "auto one = [](int k) {};\none();\nint rows =",
  );
  const { verdict, line, message } = await check(checker, code);
  expect([verdict, line]).toEqual(["error", 5]);
  expect(message).not.toMatch(/\d/);
  await expect(checker).toContainText("Line 5: Compile error");
  await expect(checker.locator(".cm-line.faulty")).toHaveText("one();");
});

const FLOODS = {
  python: `def setZeroes(grid):
    def flood(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]): return 0
        grid[r][c] = 0
        return 1 + sum(map(flood, (r, r, r + 1, r - 1), (c + 1, c - 1, c, c)))
    grid[0][0] = flood(0, 0)`,
  cpp: `void setZeroes(vector<vector<int>>& grid) {
    function<int(uint, uint)> flood = [&](uint r, uint c) {
        if (r >= grid.size() || c >= grid[0].size() || !grid[r][c]) return 0;
        grid[r][c] = 0;
        return 1 + flood(r, c + 1) + flood(r, c - 1) + flood(r + 1, c) + flood(r - 1, c);
    };
    grid[0][0] = flood(0, 0);
  }`,
};

for (const [language, flood] of Object.entries(FLOODS)) {
  test(`a recursion in ${language} goes 40,000 calls deep @soak`, async ({ page, show }) => {
    await show('<lifegate-checker problem="zeroes"></lifegate-checker>');
    const checker = page.locator("lifegate-checker");
    await setCode(checker, flood);
    const ending = await checker.evaluate(async (one) => {
      const { output, message } = await one.trace(Array(200).fill(Array(200).fill(1)));
      return [output[0][0], message];
    });
    expect(ending).toEqual([40_000, undefined]);
  });
}
