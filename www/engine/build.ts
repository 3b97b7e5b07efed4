import host from "virtual:host";
import { compileOnce } from "../lib/packed.js";
import type { Build } from "./thread.js";

/** The engine that is inside this script. */
export const build: Build = { compileOnce, host };
