// `npm run build [-- PART…]` builds the parts in parts.mjs: all, or those named. With `--outdated`
// it leaves those that are up to date.
import { parseArgs } from "node:util";
import "./wasm.mjs";

// The packages may have been installed only a moment ago.
const { ALL_PARTS, buildParts, outdated } = await import("./parts.mjs");

const options = { outdated: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const names = positionals.length > 0 ? positionals : ALL_PARTS;
await buildParts(values.outdated ? outdated(names) : names);
