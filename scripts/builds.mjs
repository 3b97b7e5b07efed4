/** The builds of the wasm, by their folder in crate/. They run the same algorithms. */
export const BUILDS = {
  pkg: { features: "js,full", optimise: 3, host: "www/entries/host.ts" },
  // Inside embed.js. The compiler aims at size, and the hot loops are inlined by attribute.
  "pkg-embed": { features: "js", optimise: "z", host: "www/entries/embed-host.ts" },
};
