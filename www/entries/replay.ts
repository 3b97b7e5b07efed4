// replay.js: what embed.js fetches when a page first uses `<lifegate-replay>`.
import { start } from "./borrower.js";

start(() => import("../checker/debugger/replay-view.js"));
