import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./page.js";

test("the first load is at most 450 kB gzipped, all from its own host", async ({
  lifegate,
  page,
  baseURL,
}) => {
  const responses = [];
  page.on("response", (response) => response.url().startsWith("http") && responses.push(response));
  await lifegate.open();
  let bytes = 0;
  for (const response of responses) {
    expect(response.url().startsWith(baseURL)).toBe(true);
    bytes += gzipSync(await response.body()).length;
  }
  expect(bytes).toBeLessThanOrEqual(450_000);
});

test("embed.js is at most 300 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/site/embed.js")).length).toBeLessThanOrEqual(300_000);
});
