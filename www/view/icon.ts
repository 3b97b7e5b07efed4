import { createElement, type IconNode } from "lucide";
import { guard } from "lit/directives/guard.js";

/** A decorative icon for a Lit template. */
export const icon = (node: IconNode): unknown =>
  guard([node], () => createElement(node, { "aria-hidden": "true" }));

export const CellIcon: IconNode = [
  ["rect", { x: 4, y: 4, width: 16, height: 16, rx: 4.5, fill: "currentColor" }],
];
export const WallIcon: IconNode = [["path", { d: "M3 3h18v18H3zM3 12l9-9M3 21 21 3M12 21l9-9" }]];
export const GateIcon: IconNode = [
  ["path", { d: "M4 21V11a8 8 0 0 1 16 0v10h-5v-9a3 3 0 0 0-6 0v9z" }],
];
