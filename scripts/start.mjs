// `npm start` serves the page as soon as it is built, and builds the rest behind it.
import { run, runAlongside } from "./tools.mjs";

const BUILD = ["scripts/build.mjs", "--outdated"];

run(process.execPath, [...BUILD, "site", "scripts", "offline", "licences"]);
// The packages may have been installed only a moment ago.
const { readPort, serve } = await import("./server.mjs");
serve(readPort(), runAlongside(process.execPath, BUILD));
