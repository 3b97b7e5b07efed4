import { test } from "vitest";

/** `test`, for those that need a program. Unlike `skipIf`, it gives a skipped test its reason. */
export function testWith(program, isInstalled) {
  async function installed({ skip }, use) {
    skip(!isInstalled, `${program} is not installed.`);
    await use();
  }
  return test.extend({ installed: [installed, { auto: true }] });
}
