// lessons.js: what embed.js fetches when a page first uses `<lifegate-lesson>`.
import { start } from "./borrower.js";

start(() => import("../lessons/view.js"));
