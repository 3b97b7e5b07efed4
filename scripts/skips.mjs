// A reporter for both Vitest and Playwright. It notes each skipped test, with its reason, in the
// file that test.mjs prints at the end.
import { appendFileSync } from "node:fs";
import { basename } from "node:path";
import { TITLES } from "./soaks.mjs";

function note(file, title, reason = "No reason is given.") {
  const list = process.env.LIFEGATE_SKIPS;
  if (list)
    appendFileSync(list, `${JSON.stringify({ reason, name: `${basename(file)}: ${title}` })}\n`);
}

export default class Skips {
  /** Vitest's. It also skips the tests that belong to the other of `npm test` and `npm run soak`. */
  onTestCaseResult(test) {
    const { state, note: reason } = test.result();
    if (state === "skipped" && TITLES?.test(test.fullName))
      note(test.module.moduleId, test.fullName, reason);
  }

  /** Playwright's. */
  onTestEnd(test, { status }) {
    const reason = test.annotations.find(({ type }) => type === "skip")?.description;
    if (status === "skipped") note(test.location.file, test.title, reason);
  }

  printsToStdio() {
    return false;
  }
}
