import { css } from "lit";

export const boardStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    container-type: inline-size;
    /* Its width where the page would shrink it to fit its content. */
    contain-intrinsic-inline-size: 480px;
    text-align: left;
  }
  .frame {
    --columns: 24;
    --rows: 14;
    --backdrop: var(--surface);
    box-sizing: border-box;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  /* The board's own shape, within reason. A host with a height stretches or squeezes it. */
  lifegate-canvas,
  .placeholder {
    flex: auto;
    height: clamp(96px, 100cqw * var(--rows) / var(--columns), min(420px, var(--rows) * 52px));
    min-height: 0;
  }
  .bounded {
    margin: 8px;
  }
  .error {
    margin: 0;
    padding: 10px 14px;
    overflow-wrap: anywhere;
  }
  .question {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    max-height: 20em;
    padding: 12px 14px;
    overflow-y: auto;
  }
  .question p {
    flex-basis: 100%;
    margin: 0;
    overflow-wrap: anywhere;
  }
  .question button {
    white-space: normal;
  }
  details {
    flex: none;
    max-height: 8em;
    padding: 4px 14px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    color: var(--muted);
    font-size: 12px;
  }
  summary {
    cursor: pointer;
  }
  details p {
    margin: 4px 0;
  }

  /* A picture the size of a word. */
  :host([inline]) {
    display: inline-block;
    container-type: normal;
    font: inherit;
    vertical-align: middle;
  }
  :host([inline]) .frame {
    border: 0;
    border-radius: 0;
    background: none;
  }
  :host([inline]) :is(lifegate-canvas, .placeholder) {
    width: calc(1.5em * var(--columns) / var(--rows));
    height: 1.5em;
  }

  .bar,
  .buttons {
    display: flex;
    align-items: center;
    gap: 0 2px;
  }
  .bar {
    flex: none;
    flex-wrap: wrap;
    padding: 6px;
  }
  .bar:first-child {
    border-bottom: 1px solid var(--line);
  }
  .bar:last-child {
    border-top: 1px solid var(--line);
  }
  .buttons {
    flex-wrap: wrap;
  }
  .spacer,
  .counts {
    flex: 1;
  }
  .play {
    min-width: 88px;
    margin-right: 4px;
  }
  [aria-disabled] svg {
    opacity: 0.35;
  }
  .counts {
    display: flex;
    gap: 12px;
    margin: 0 8px;
    color: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .counts b {
    display: inline-block;
    min-width: 3ch;
    color: var(--text);
    font-weight: 600;
  }
  .scrubber {
    display: grid;
    flex: 1 1 88px;
    min-width: 0;
    margin: 0 8px;
    color: var(--muted);
    font-size: 12px;
    line-height: 1;
    white-space: nowrap;
  }
  .scrubber > * {
    grid-area: 1 / 1;
  }
  .scrubber b {
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }
  .scrubber input {
    width: 100%;
    margin: 0;
    translate: 0 7px;
  }
  lifegate-tour {
    flex: none;
    border-top: 1px solid var(--line);
  }
  .link {
    padding: 0 8px;
    color: var(--accent);
    font-size: 13px;
  }
  .link svg {
    width: 16px;
  }
  @media not (any-pointer: coarse) {
    .touch {
      display: none;
    }
  }

  /* Captions that there is no room for are left to screen readers. */
  .icon {
    gap: 0;
  }
  .icon span {
    font-size: 0;
  }
  @container (width < 720px) {
    .buttons {
      flex: 1;
    }
    .counts {
      flex-basis: 100%;
      order: 1;
    }
  }
  @container (width < 560px) {
    .tool span,
    .play span {
      font-size: 0;
    }
    .tool,
    .play {
      gap: 0;
      min-width: var(--target);
      padding: 0;
    }
    .bar,
    .buttons {
      gap: 0;
    }
    .bar {
      padding: 4px;
    }
  }
  @container (width < 640px) {
    .rooms .link {
      gap: 0;
    }
    .rooms .link span {
      font-size: 0;
    }
  }
  @container (width < 440px) {
    .link {
      gap: 0;
    }
    .link span {
      font-size: 0;
    }
  }
`;
