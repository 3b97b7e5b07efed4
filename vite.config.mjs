import { fileURLToPath } from "node:url";
import { checker } from "./scripts/checker-plugin.mjs";
import { engine } from "./scripts/engine-plugin.mjs";
import { noteBundled } from "./scripts/licences.mjs";
import { TITLES } from "./scripts/soaks.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Link previews need their picture's whole address, which only whoever hosts the site knows. */
function linkPreview(site) {
  const picture = site ? new URL("preview.png", site.replace(/\/?$/, "/")).href : "preview.png";
  return {
    name: "lifegate-link-preview",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { property: "og:image", content: picture }, injectTo: "head" },
    ],
  };
}

/** Jekyll leaves out any file whose name starts with `_` or `.`. */
const chunkFileNames = ({ name }) => `assets/${name.replace(/^[^a-z]+/i, "") || "chunk"}-[hash].js`;

export default {
  root: here("."),
  base: "./",
  publicDir: "www/public",
  plugins: [engine(), checker(), noteBundled(), linkPreview(process.env.SITE_URL)],
  build: {
    outDir: "dist/site",
    target: "es2022",
    rolldownOptions: { output: { chunkFileNames } },
    // The wasm is inside a chunk.
    chunkSizeWarningLimit: 2000,
  },
  test: {
    include: ["tests/library/**/*.test.js"],
    alias: { lifegate: here("www/lib/index.ts") },
    setupFiles: "tests/library/support/seed.js",
    reporters: ["default", "./scripts/skips.mjs"],
    testNamePattern: TITLES,
    testTimeout: 120_000,
  },
};
