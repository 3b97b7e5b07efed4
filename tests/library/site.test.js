// What can be read from the built site's files.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn } from "../../scripts/hashes.mjs";

const read = (file) => readFileSync(file, "utf8");

test("the site and the package have the notices of all that they hold", () => {
  const notices = read("dist/site/licences.txt");
  expect(read("dist/licences.txt")).toBe(notices);
  // Something of each bundle: the page, its worker, the service worker, the editor and the runner.
  const packages = ["lit-html", "comlink", "workbox-routing", "@codemirror/view", "lodash"];
  const others = ["wasm-bindgen", "num-bigint", "Pyodide", "CPython", "YoWASP Clang", "LLVM"];
  for (const name of [...packages, ...others]) {
    const [, number] = new RegExp(`^- ${name}[ ,].*: text (\\d+)`, "m").exec(notices) ?? [];
    expect(notices, name).toMatch(`= Text ${number} =`);
  }
  expect(notices).toMatch(/Life Lexicon.*Stephen Silver.*CC-BY-SA-3\.0/);
  expect(notices).not.toMatch(/^- (proptest|syn|vitest) /m);
});

test("no file of the site has a name that Jekyll or mdBook drops", () => {
  const isDropped = (file) => /(^|\/)[_.#~]|(~|\.md)$/.test(file);
  expect(filesIn("dist/site").filter(isDropped)).toEqual([]);
});

test("every `user-select` has the prefix that Safari needs", () => {
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;
  const lacking = filesIn("www").filter((file) => {
    const text = /\.(ts|css|html)$/.test(file) ? read(`www/${file}`) : "";
    return count(text, /\suser-select:/g) !== count(text, /-webkit-user-select:/g);
  });
  expect(lacking).toEqual([]);
});
