import { css } from "lit";
import { controls } from "../view/theme.js";

/** The colour of each container whose cells are badged. */
export const slotStyles = css`
  .slot-0 {
    --slot: light-dark(#5b3fc4, #b9a8ff);
  }
  .slot-1 {
    --slot: light-dark(#1a63b8, #7db8ff);
  }
  .slot-2 {
    --slot: light-dark(#2f7a2a, #8fd98a);
  }
`;

/** Colours come from the `theme` and `pageStyles` of the element around the grid. */
export const gridStyles = [
  controls,
  slotStyles,
  css`
    :host {
      --axis: 18px;
      position: relative;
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
      color: #fff;
      font-weight: 400;
    }
    .gate div {
      border-color: var(--gate);
      border-radius: 50% 50% 14% 14%;
      background: var(--gate);
      color: var(--surface);
    }
    .land {
      --hue: light-dark(#7a9a3a, #8fb04e);
    }
    .water {
      --hue: light-dark(#a9d3f5, #2f5f8f);
    }
    .fresh {
      --hue: #ffa53d;
    }
    .rotten {
      --hue: light-dark(#6b5a45, #8a765e);
    }
    :is(.land, .water, .fresh, .rotten) div {
      border-color: var(--hue);
      background: color-mix(in srgb, var(--hue) 45%, var(--board));
      color: var(--text);
    }
    :is(.fresh, .rotten) div {
      border-radius: 50%;
    }
    td.read div {
      border: 2px solid var(--accent);
    }
    td.written div {
      border: 4px double var(--accent);
    }
    td.followed {
      border-radius: 16%;
      outline: 2px dotted var(--text);
    }
    .badge {
      position: absolute;
      top: -2%;
      left: -2%;
      z-index: 2;
      min-width: 1.3em;
      padding: 0 0.2em;
      border-radius: 0.65em;
      background: var(--slot);
      box-shadow: 0 0 0 1px var(--surface);
      color: var(--surface);
      font: 700 max(8px, var(--cell) * 0.27) / 1.3 var(--mono);
      text-align: center;
      white-space: nowrap;
    }
    .badge:empty {
      width: 0.7em;
      min-width: 0;
      height: 0.7em;
      margin: 12%;
      border-radius: 2px;
    }
    .badge.slot-1 {
      inset: auto auto -2% -2%;
    }
    .badge.slot-2 {
      inset: auto -2% -2% auto;
    }
    svg {
      position: absolute;
      right: 0;
      bottom: 0;
      z-index: 1;
      width: calc(100% - var(--axis));
      fill: var(--ring);
      opacity: 0.6;
      pointer-events: none;
    }
    polyline {
      fill: none;
      stroke: var(--ring);
      stroke-width: 0.12;
      stroke-linejoin: round;
      stroke-linecap: round;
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
