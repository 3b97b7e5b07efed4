import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each folder of www/ imports only from those before it. */
const FOLDERS = [
  "lib",
  "worker",
  "client",
  "view",
  "lessons",
  "checker",
  "embed",
  "playground",
  "entries",
];
const WITH_BINDINGS = ["lib", "worker"];

function importsOf(folder, index) {
  const later = FOLDERS.slice(index + 1).map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `${folder}/ comes before ${other}/.`,
  }));
  const bindings = { regex: "crate/pkg", message: "Only lib/ and worker/ import the bindings." };
  const patterns = WITH_BINDINGS.includes(folder) ? later : [...later, bindings];
  return {
    files: [`www/${folder}/**/*.ts`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default [
  { ignores: ["**/dist", "**/target", "crate/pkg", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  ...FOLDERS.map(importsOf),
];
