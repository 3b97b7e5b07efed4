// checker.js: what embed.js fetches when a page first uses `<lifegate-checker>`.
import { start } from "./borrower.js";

start(() => import("../checker/view.js"));
