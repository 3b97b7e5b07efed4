import { test } from "vitest";

/** `test`, for what needs something that may not be installed. `npm test` lists the reason. */
export function testIf(isThere, reason) {
  const skipping = ({ skip }) => skip(reason);
  return isThere ? test : test.extend({ skipping: [skipping, { auto: true }] });
}
