import { css } from "lit";
import { controls } from "../view/theme.js";

/** Colours come from the `theme` and `pageStyles` of the element around the grid. */
export const gridStyles = [
  controls,
  css`
    :host {
      --axis: 18px;
      display: block;
      flex: 1 1 calc(var(--columns) * 30px + var(--axis));
      min-width: 0;
      max-width: calc(var(--columns) * var(--largest-cell, 46px) + var(--axis));
      container-type: inline-size;
    }
    @media (pointer: coarse), (max-width: 600px) {
      :host([editable]) {
        flex-basis: calc(var(--columns) * 44px + var(--axis));
      }
    }
    table {
      --cell: calc((100cqw - var(--axis)) / var(--columns));
      width: 100%;
      border-spacing: 0;
      table-layout: fixed;
      user-select: none;
      -webkit-user-select: none;
    }
    caption {
      padding-left: var(--axis);
      font-size: 13px;
      font-weight: 600;
      text-align: left;
    }
    th {
      position: relative;
      padding: 0;
      color: var(--muted);
      font: min(11px, var(--cell) * 0.8) / 1.3 var(--mono);
      text-align: center;
    }
    th:first-child {
      width: var(--axis);
    }
    td {
      position: relative;
      padding: min(1.5px, var(--cell) * 0.04);
    }
    :host([editable]) td {
      cursor: pointer;
      touch-action: manipulation;
    }
    td:focus-visible {
      z-index: 1;
      border-radius: 6px;
      outline-width: 3px;
    }
    div {
      position: relative;
      display: grid;
      place-content: center;
      height: calc(var(--cell) - 2 * min(1.5px, var(--cell) * 0.04));
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 14%;
      background: var(--board);
      color: var(--muted);
      font: 600 calc(var(--cell) * 0.4) / 1 var(--mono);
      text-align: center;
    }
    small {
      font-size: 0.62em;
      font-weight: 400;
    }
    .dead div {
      font-weight: 400;
    }
    .live div,
    .dying div {
      border-color: var(--live);
      background: var(--live);
      color: var(--board);
    }
    .dying div {
      background: color-mix(in srgb, var(--live) 72%, var(--board));
    }
    .room div,
    .newborn div {
      border-color: color-mix(in srgb, var(--accent) 45%, var(--board));
      background: color-mix(in srgb, var(--accent) 18%, var(--board));
      color: var(--text);
    }
    .wall div {
      border-color: var(--wall);
      background: repeating-linear-gradient(135deg, #0003 0 2px, transparent 0 7px) var(--wall);
    }
    .gate div {
      border-color: var(--gate);
      border-radius: 50% 50% 14% 14%;
      background: var(--gate);
      color: var(--surface);
    }
    .unknown div {
      font-weight: 400;
    }
    .unknown div,
    .outside.dead div {
      border-style: dashed;
      background: none;
    }
    .searched:not(.wall) div {
      border: 2px solid var(--accent);
    }

    /* Rings lie on the cell's rim, badges on its top right corner. */
    td:is(.current, .near)::before {
      content: "";
      position: absolute;
      inset: 0;
      z-index: 1;
      border: 2px dashed var(--ring);
      border-radius: 16%;
    }
    td.current::before {
      inset: -1px;
      border: 4px solid var(--ring);
    }
    td:is(.queued, .changed, .wrong)::after {
      content: "";
      position: absolute;
      top: 12%;
      right: 12%;
      z-index: 1;
      width: 18%;
      aspect-ratio: 1;
      border-radius: 50%;
      background: var(--ring);
      box-shadow: 0 0 0 1.5px var(--surface);
    }
    td.wrong::after {
      content: "✕" / "";
      top: 0;
      right: 0;
      width: 36%;
      background: var(--danger);
      color: var(--surface);
      font: 700 calc(var(--cell) * 0.24) / 1.5 system-ui;
      text-align: center;
    }
    .wrong div {
      border: 2px solid var(--danger);
    }
    @media (forced-colors: active) {
      td {
        forced-color-adjust: none;
      }
    }
  `,
];
