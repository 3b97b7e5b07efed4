/** The builds of the wasm, by their folder in crate/. They run the same algorithms. */
export const BUILDS = {
  pkg: { features: "js,full", optimise: 3, host: "www/entries/host.ts" },
  // Inside embed.js. A quarter smaller for the compiler's restraint, and nearly as fast.
  "pkg-embed": { features: "js", optimise: "s", host: "www/entries/embed-host.ts" },
};
