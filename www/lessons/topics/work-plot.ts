import { html, svg, type TemplateResult } from "lit";
import { workByGates } from "../../lib/lessons.js";
import { GATE, type Matrix } from "../matrix.js";
import { many } from "../words.js";

// The plotting area, inside a view box of 360 by 170.
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 348, 18, 136];

/** Rooms written by each method, against the number of gates among this board's walls. */
export function workPlot(board: Matrix): TemplateResult {
  const work = workByGates(board);
  if (work.length < 2) return html`<p class="muted">Clear some walls to see the plot.</p>`;
  const own = board.flat().filter((room) => room === GATE).length;
  const most = Math.max(1, ...work.flat());
  const x = (gates: number) => LEFT + ((gates - 1) / (work.length - 1)) * (RIGHT - LEFT);
  const y = (writes: number) => BOTTOM - (writes / most) * (BOTTOM - TOP);
  const [together, apart] = work[work.length - 1];

  const series = (method: 0 | 1, kind: string) => {
    const points = work.map((writes, index) => [x(index + 1), y(writes[method])]);
    return svg`<g class=${kind}>
      <polyline points=${points.join(" ")} />
      ${points.map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="2.5" />`)}
    </g>`;
  };
  const tick = (gates: number) =>
    svg`<text x=${x(gates)} y=${BOTTOM + 14} text-anchor="middle">${gates}</text>`;
  const every = Math.ceil(work.length / 12);

  return html`<div>
    <svg
      class="plot"
      viewBox="0 0 360 170"
      role="img"
      aria-label="Rooms written against gates. With one gate, both methods write ${work[0][0]}. With ${many(work.length, "gate")}, one queue writes ${together} and a search per gate ${apart}."
    >
      <path class="axes" d="M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}" />
      ${own > 0 ? svg`<path class="own" d="M${x(own)} ${TOP}V${BOTTOM}" />` : ""}
      ${series(0, "together")} ${series(1, "apart")}
      ${work.map((_, index) => (index % every ? "" : tick(index + 1)))}
      <text x=${LEFT - 5} y=${TOP + 4} text-anchor="end">${most}</text>
      <text x=${LEFT - 5} y=${BOTTOM + 3} text-anchor="end">0</text>
      <text x="0" y="9">rooms written</text>
      <text x=${RIGHT} y="166" text-anchor="end">gates, k (the upright line is this board)</text>
      <text class="apart" x=${RIGHT} y="10" text-anchor="end">a search per gate: O(k·mn)</text>
      <text class="together" x=${RIGHT} y=${y(together) - 9} text-anchor="end">
        one queue: O(mn)
      </text>
    </svg>
  </div>`;
}
