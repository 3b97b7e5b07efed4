import type { Command } from "../../engine/commands.js";

/** Whether a command does the same to a freshly opened copy of the board. */
export const replays = ({ type }: Command): boolean =>
  ["paint", "randomize", "clearOutside", "bound", "rule", "rename", "fill"].includes(type);
