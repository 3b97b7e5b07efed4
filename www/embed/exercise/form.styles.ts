import { css } from "lit";

export const formStyles = css`
  :host {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }
  p {
    margin: 0;
  }
  .prompt {
    padding: 10px 14px 2px;
  }
  .scroller,
  .board {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }
  .scroller {
    padding: 8px;
    overflow: auto;
  }
  .board {
    position: relative;
    overflow: clip;
    overflow-clip-margin: 2px;
  }
  .cells {
    position: absolute;
    top: var(--top);
    left: var(--left);
    display: grid;
    grid-auto-rows: var(--pitch);
    grid-template-columns: repeat(var(--across), var(--cell));
  }
  .cells > div {
    position: relative;
    translate: calc(-1 * var(--row) * var(--lean));
  }
  .squares .cells {
    outline: 1px solid var(--wall);
  }
  .squares .cells > div {
    box-shadow: 0 0 0 0.5px var(--line);
  }
  .board .cells :is(button, input):enabled {
    display: block;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    font-size: min(max(16px, var(--cell) * 0.4), (var(--cell) - 4px) * 1.2 / var(--length));
    font-weight: 600;
    text-align: center;
    outline-offset: -2px;
    touch-action: manipulation;
  }
  /* A ring, so that a count or a label on the cell still reads. */
  .board .cells [aria-pressed="true"]::after {
    content: "";
    position: absolute;
    inset: 0;
    width: calc(var(--cell) * 0.78);
    height: calc(var(--cell) * 0.78);
    margin: auto;
    box-sizing: border-box;
    border: max(2.5px, var(--cell) * 0.11) solid var(--accent);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  @media (hover: hover) {
    .board .cells :is(button, input:not([readonly])):enabled:hover {
      background: var(--hover);
    }
  }
  .cells input {
    color: var(--accent);
  }
  .cells input[readonly] {
    color: var(--muted);
  }
  .wrong::before {
    content: "";
    position: absolute;
    inset: 1px;
    border: 2px solid var(--danger);
    border-radius: 4px;
    pointer-events: none;
  }
  .badge {
    flex: none;
    min-width: 16px;
    border-radius: 4px;
    background: var(--danger);
    color: var(--surface);
    font-size: 11px;
    line-height: 16px;
    text-align: center;
  }
  .cells .badge {
    position: absolute;
    top: 1px;
    left: 1px;
    pointer-events: none;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    padding: 6px;
    border-top: 1px solid var(--line);
  }
  .bar p:not(:empty) {
    padding: 4px 8px;
    font-weight: 600;
  }
  .bar .right {
    color: var(--accent);
  }
  ul {
    position: relative;
    flex: none;
    max-height: 10.5em;
    margin: 0;
    padding: 2px 14px 10px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 2px 0;
  }
`;
