// engine.js: the full engine, which embed.js fetches for a board that needs what it leaves out.
import { build } from "../client/build.js";

Object.assign(document.currentScript!, { build });
