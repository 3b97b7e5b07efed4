import { css } from "lit";
import { slotStyles } from "../../lessons/grid-styles.js";
import { syntaxStyles } from "../../lessons/styles.js";
import { controls } from "../../view/theme.js";

const keyStyles = css`
  .key {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: 12px;
  }
  .cursors,
  .group {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 22px;
    overflow: hidden;
    white-space: nowrap;
    mask: linear-gradient(to left, transparent, #000 20px);
  }
  .cursors {
    gap: 14px;
  }
  .cursors > ::before {
    content: "";
    display: inline-block;
    box-sizing: border-box;
    width: 13px;
    height: 13px;
    margin-right: 5px;
    border: 3px solid var(--ring);
    border-radius: 3px;
    vertical-align: -2px;
  }
  .cursors .near::before {
    border: 2px dashed var(--ring);
  }
  .cursors .path::before {
    height: 3px;
    border-width: 3px 0 0;
    vertical-align: 3px;
  }
  .group > code {
    color: var(--slot);
    font-weight: 700;
  }
  .group b {
    flex: none;
    min-width: 22px;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--slot);
    color: var(--surface);
    font: 700 11px/18px var(--mono);
    text-align: center;
  }
  .group .items {
    display: flex;
    flex-wrap: nowrap;
  }
`;

const variableStyles = css`
  .variables {
    min-width: 0;
    font: 12px/1.5 var(--mono);
  }
  .calls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-bottom: 4px;
  }
  .calls li + li::before {
    content: "›" / "";
    margin: 0 4px;
    color: var(--muted);
  }
  button.name {
    --target: 24px;
    padding: 0 6px;
    border-color: transparent;
    border-radius: 5px;
    font-weight: 600;
  }
  /* Short values share a line, and a container has its own. */
  table {
    display: block;
  }
  tbody:has(tr) {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }
  tr {
    display: flex;
    align-items: baseline;
    min-width: 58px;
    padding-right: 6px;
  }
  tr.long {
    flex-basis: 100%;
  }
  th {
    padding: 0;
    white-space: nowrap;
  }
  th:not(:has(button)) {
    padding: 0 6px;
  }
  td {
    min-width: 0;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
  tr.changed {
    background: color-mix(in srgb, var(--ring) 14%, var(--surface));
    box-shadow: inset 3px 0 var(--ring);
  }
  .items {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .items li {
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--board);
    font: 12px/18px var(--mono);
  }
  .items .changed {
    border-color: var(--ring);
    font-weight: 700;
  }
`;

export const debuggerStyles = [
  controls,
  syntaxStyles,
  slotStyles,
  variableStyles,
  keyStyles,
  css`
    :host {
      display: block;
      container-type: inline-size;
    }
    p,
    ol {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    code {
      font: 12px/1.55 var(--mono);
    }
    .debugger,
    .stage,
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 6px;
    }
    .boards {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 8px 14px;
    }
    slot {
      display: contents;
    }
    .pair {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 14px;
    }
    .work {
      display: grid;
      font-size: 13px;
      font-variant-numeric: tabular-nums;
    }
    .work > * {
      width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
      accent-color: var(--gate);
    }
    section + section .work > * {
      accent-color: var(--accent);
    }
    .line {
      display: block;
      height: calc(1lh + 4px);
      margin-bottom: 4px;
      padding: 2px 8px;
      overflow: hidden;
      background: color-mix(in srgb, var(--ring) 14%, var(--surface));
      box-shadow: inset 3px 0 var(--ring);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .alone .line {
      display: var(--source-line, block);
    }
    .commentary {
      height: 2lh;
      overflow: hidden;
      font-weight: 500;
      line-height: 1.3;
    }
    /* The line and the controls stay in view with the boards, however tall those are. */
    lifegate-stepper {
      position: sticky;
      bottom: 0;
      z-index: 3;
      gap: 4px;
      padding: 4px 0;
      background: var(--surface);
    }
    @media (max-height: 480px) {
      lifegate-stepper {
        position: static;
      }
    }
    .tools,
    .following {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 2px;
      font-size: 13px;
    }
    .hint,
    .following {
      margin-left: auto;
    }
    .tools .toggle:enabled {
      padding: 0 10px 0 4px;
      border-color: transparent;
      background: none;
      color: inherit;
    }
    .following button {
      padding: 0 8px;
      color: var(--accent);
    }
    [aria-disabled="true"] {
      opacity: 0.4;
      cursor: default;
    }
    .code {
      --listing-height: 280px;
    }
    @container (width < 560px) {
      .code .pair,
      .pair:has(.variables) {
        grid-template-columns: minmax(0, 1fr);
      }
      .pair {
        gap: 8px;
      }
      .work {
        font-size: 12px;
      }
    }
    @container (width < 420px) {
      .work span {
        height: 2lh;
        line-height: 1.25;
        white-space: normal;
      }
    }
    @container (width >= 760px) {
      :host([listing]) .alone {
        --source-line: none;
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        gap: 20px;
      }
      .alone .code {
        --listing-height: min(560px, 100vh - 90px);
        order: -1;
      }
    }
  `,
];
