import { css } from "lit";

/** For what `figures.ts` and the topics put beside the boards. */
export const figureStyles = css`
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 16px;
  }
  .figures > :not(lifegate-grid) {
    flex: 1 0 100%;
    min-width: 0;
  }
  .figures :is(ol, ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .figures > .worlds {
    display: grid;
    flex-basis: 100%;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .figures > .beside {
    display: grid;
    flex: 1 1 180px;
    gap: 12px;
  }
  .beside .chips {
    flex-direction: column;
    min-height: 104px;
  }
  .chips,
  .chips ol,
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 4px;
  }
  .chips {
    flex-wrap: nowrap;
    min-height: 52px;
    font-size: 13px;
  }
  .chips:has(+ .chips) {
    min-height: 0;
  }
  .chips > b {
    flex: none;
    margin-right: 6px;
  }
  .chips li {
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--board);
    font: 12px/1.5 var(--mono);
    white-space: nowrap;
  }
  .legend {
    column-gap: 16px;
    color: var(--muted);
    font-size: 13px;
  }
  .legend li::before {
    content: "";
    display: inline-block;
    box-sizing: border-box;
    width: 14px;
    height: 14px;
    margin-right: 6px;
    border: 3px solid var(--ring);
    border-radius: 3px;
    vertical-align: -2px;
  }
  .legend .near::before {
    border: 2px dashed var(--ring);
  }
  .legend .searched::before {
    border: 2px solid var(--accent);
  }
  .legend .outside::before {
    border: 1px dashed var(--muted);
  }
  .legend :is(.queued, .changed)::before {
    border: none;
    background: var(--ring);
    clip-path: circle(32%);
  }
  .legend .wrong::before {
    content: "✕" / "";
    border: none;
    border-radius: 50%;
    background: var(--danger);
    color: var(--surface);
    font: 700 9px/14px system-ui;
    text-align: center;
    vertical-align: 1px;
  }
  .rules li {
    padding: 3px 10px;
    border-left: 4px solid transparent;
  }
  .rules [aria-current] {
    border-color: var(--ring);
    background: color-mix(in srgb, var(--ring) 16%, var(--surface));
  }
  .words {
    min-height: 160px;
  }
  .words table {
    border-spacing: 2px;
    font: 13px/1.6 var(--mono);
  }
  .words th {
    width: 15.5em;
    font-weight: 400;
    text-align: left;
  }
  .words thead th {
    color: var(--muted);
    font-size: 11px;
  }
  .words thead th + th {
    width: auto;
    text-align: center;
  }
  .words small {
    color: var(--muted);
    font: 12px system-ui;
  }
  .words td {
    width: 26px;
    border-radius: 4px;
    color: var(--muted);
    text-align: center;
  }
  .words td[data-value="1"] {
    background: var(--live);
    color: var(--board);
  }
  .words tfoot td[data-value="1"] {
    background: var(--accent);
  }
  .words tfoot:has(tr) {
    box-shadow: 0 -1px var(--muted);
  }
  .counters {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 10ch;
    align-items: center;
    gap: 2px 10px;
  }
  .counters label {
    display: contents;
  }
  .counters progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .counters label + label progress {
    accent-color: var(--gate);
  }
  .counters b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .plot {
    display: block;
    max-width: 360px;
    color: var(--muted);
    fill: currentColor;
    font-size: 11px;
  }
  .plot :is(path, polyline) {
    fill: none;
    stroke: currentColor;
  }
  .plot .own {
    color: var(--ring);
  }
  .plot :is(.together, .apart) {
    color: var(--accent);
    fill: currentColor;
    font-weight: 600;
    stroke-width: 2;
  }
  .plot .apart {
    color: var(--gate);
    stroke-dasharray: 5 3;
  }
`;
