import { fileURLToPath } from "node:url";
import { checker } from "./scripts/checker-plugin.mjs";
import { engine } from "./scripts/engine-plugin.mjs";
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

/** The built site starts on the small engine. Development and tests need only the full one. */
async function firstBuild(command) {
  if (command !== "build") return "pkg";
  (await import("./scripts/wasm.mjs")).needWasm("pkg-embed");
  return "pkg-embed";
}

export default async ({ command }) => ({
  root: here("."),
  base: "./",
  publicDir: "www/public",
  plugins: [engine(await firstBuild(command)), checker(), linkPreview(process.env.SITE_URL)],
  build: {
    outDir: "dist/site",
    target: "es2022",
    license: { fileName: "licences.md" },
    // Each wasm is inside a chunk. tests/browser/size.spec.js holds the first load to its budget.
    chunkSizeWarningLimit: 1000,
  },
  test: {
    include: ["tests/library/**/*.test.js"],
    alias: { lifegate: here("www/lib/index.ts") },
    testNamePattern: TITLES,
    testTimeout: 120_000,
  },
});
