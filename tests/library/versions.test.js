import { expect, test } from "vitest";
import { faultOfNode, faultOfRust } from "../../scripts/versions.mjs";

test.each(["v20.19.0", "v20.20.2", "v22.12.0", "v23.1.0", "v100.0.0"])(
  "Node %s will do",
  (name) => {
    expect(faultOfNode(name)).toBeUndefined();
  },
);

test.each(["v18.20.4", "v20.9.0", "v21.7.3", "v22.0.0", "v22.2.0", "v22.11.0"])(
  "Node %s is refused, with what to install",
  (name) => expect(faultOfNode(name)).toMatch(`this is ${name.slice(1)}. Install one`),
);

test("Rust must be there, and as new as the crate asks", () => {
  expect(faultOfRust("rustc 1.95.0 (59807616e 2026-04-14)")).toBeUndefined();
  expect(faultOfRust("rustc 1.100.0-nightly")).toBeUndefined();
  expect(faultOfRust("rustc 1.94.1")).toMatch("1.95 or later; this is 1.94.1. Run `rustup update`");
  expect(faultOfRust("")).toMatch("Install Rust");
});
