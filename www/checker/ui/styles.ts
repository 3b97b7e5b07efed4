import { css } from "lit";
import { controls } from "../../view/theme.js";
import { pageStyles } from "../../lessons/styles.js";

/** For everything that tells a result. */
const resultStyles = css`
  p,
  pre,
  figure,
  ul {
    margin: 0;
    padding: 0;
  }
  pre,
  textarea,
  code {
    font: 12px/1.5 var(--mono);
  }
  pre {
    max-height: 140px;
    margin-top: 4px;
    padding: 8px 10px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--board);
    white-space: pre-wrap;
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .headline {
    display: flex;
    gap: 8px;
  }
  .headline svg {
    flex: none;
  }
  .headline .muted {
    display: inline-block;
  }
  .headline b {
    margin-right: 4px;
    font-size: 17px;
  }
  .headline.right {
    color: var(--accent);
  }
  .headline.waiting {
    color: var(--muted);
  }
  .headline.wrong {
    color: var(--danger);
  }
  .headline:is(.wasteful, .slow) {
    color: light-dark(#9a4d00, #ffb454);
  }
  .remarks {
    display: grid;
    gap: 2px;
    font-size: 13px;
  }
  .more summary {
    font-size: 13px;
    font-weight: 400;
  }
  .remarks li {
    display: flex;
    gap: 6px;
  }
  .remarks svg {
    flex: none;
    width: 15px;
    height: 1lh;
  }
  button.link {
    min-height: 24px;
    margin: -2px 0;
    padding: 0;
    border: none;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .segments {
    display: inline-flex;
    border-radius: 8px;
    background: var(--hover);
  }
  .segments button {
    padding: 0 10px;
    border-color: transparent;
    font-size: 13px;
  }
  .segments button[aria-pressed="true"]:enabled {
    border-color: var(--muted);
    background: var(--surface);
    color: var(--text);
  }
  @media (pointer: fine) and (min-width: 601px) {
    .segments button,
    .row input {
      --target: 30px;
    }
  }
  .boards {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 14px;
  }
  figcaption {
    margin-bottom: 4px;
    font-size: 13px;
    font-weight: 600;
  }
  .answer {
    max-width: 100%;
  }
  .answer code {
    font-size: 15px;
  }
  .small {
    font-size: 13px;
  }
`;

const stack = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
`;

export const boardEditorStyles = [
  controls,
  resultStyles,
  css`
    :host {
      display: block;
      padding-bottom: 10px;
      border-bottom: 1px solid var(--line);
    }
    /* The run is what matters, so a mouse draws on a small copy of its board. */
    @media (pointer: fine) {
      lifegate-diagram {
        --smallest-cell: 20px;
        --largest-cell: clamp(20px, 150px / var(--rows), 28px);
        --overview: 110px;
      }
    }
    .beside {
      display: grid;
      flex: 1 1 220px;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    label {
      font-size: 13px;
    }
    textarea {
      resize: vertical;
      word-break: break-all;
    }
    .row label input[type="number"] {
      width: 62px;
      padding: 2px 2px 2px 8px;
    }
  `,
];

export const externalCompilerStyles = [
  controls,
  resultStyles,
  stack,
  css`
    textarea {
      resize: vertical;
    }
    code {
      white-space: nowrap;
    }
    .result {
      display: grid;
      gap: 8px;
    }
  `,
];

const chartStyles = css`
  .work {
    --once: color-mix(in srgb, var(--accent) 35%, var(--board));
    --warm: light-dark(#ffd48a, #8a5a1e);
    --hot: light-dark(#b3123c, #ff6f8f);
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 20px;
  }
  .measures {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
    margin: 0;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
  }
  .work > figure {
    flex: 1 1 200px;
    max-width: 280px;
  }
  .plots {
    display: grid;
    flex: 1 1 230px;
    gap: 2px;
    max-width: 260px;
  }
  figure svg {
    display: block;
  }
  .heat {
    margin-bottom: 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    shape-rendering: crispEdges;
  }
  .chart {
    overflow: visible;
    fill: var(--muted);
    font-size: 10px;
  }
  .rule {
    stroke: var(--line);
  }
  .own {
    --ink: var(--gate);
  }
  .usual {
    --ink: var(--accent);
  }
  .chart g {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  /* Wider and paler, so that it still shows under a solution that does the same work. */
  .chart .usual {
    opacity: 0.55;
    stroke-width: 4;
  }
  polyline {
    fill: none;
  }
  .reads polyline {
    stroke-dasharray: 4 3;
  }
  circle.slow {
    fill: var(--surface);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    color: var(--muted);
    font-size: 12px;
  }
  .key li {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .key i {
    width: 12px;
    height: 12px;
    border: 1px solid var(--line);
    border-radius: 3px;
  }
  .key s {
    width: 14px;
    border-top: 2px solid var(--ink, currentColor);
  }
  .key .reads s {
    border-top-style: dashed;
  }
  .key u {
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
  }
`;

export const viewStyles = [
  controls,
  pageStyles,
  resultStyles,
  chartStyles,
  css`
    .columns,
    .column,
    .status {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 10px;
    }
    .columns {
      gap: 16px 24px;
    }
    .side {
      container-type: inline-size;
      scroll-margin-top: 12px;
    }
    lifegate-code-editor {
      height: clamp(200px, 42vh, 360px);
    }
    .row select {
      flex: 0 1 auto;
    }
    .go {
      min-width: 104px;
    }
    .top {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
    }
    .top .status {
      flex: 1 1 260px;
    }
    progress {
      width: 100%;
      accent-color: var(--accent);
    }
    .findings {
      display: grid;
    }
    .findings:not(:has(*)) {
      position: absolute;
    }
    .more .finding {
      margin-top: 6px;
    }
    lifegate-debugger[inert] {
      opacity: 0.6;
    }
    .row .drafts {
      width: 112px;
      margin-left: auto;
    }
    slot {
      display: contents;
    }
    ::slotted(*) {
      margin: 0;
    }
    @container (width >= 820px) {
      .columns {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        align-items: start;
      }
      .code {
        position: sticky;
        top: 12px;
      }
      .side {
        --source-line: none;
      }
      lifegate-code-editor {
        height: clamp(280px, 100vh - 232px, 560px);
      }
    }
    /* A phone zooms in on smaller text when it is tapped. */
    @supports (-webkit-touch-callout: none) {
      lifegate-code-editor:focus-within {
        --code-size: 16px;
      }
    }
  `,
];
