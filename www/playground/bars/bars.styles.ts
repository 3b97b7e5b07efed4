import { css } from "lit";

/** For the templates in context.ts and transport.ts. */
export const barStyles = css`
  .rule {
    align-self: center;
    width: 1px;
    height: 22px;
    margin: 0 6px;
    background: var(--line);
  }
  .over {
    position: absolute;
    inset: 8px 4px auto;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
    max-width: min(100%, 760px);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: 0 4px 18px #0003;
    pointer-events: auto;
  }
  .bar :is(p, .slider) {
    margin: 0 10px;
  }
  .bar .field {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0 10px;
    white-space: nowrap;
  }
  .bar input[type="number"] {
    width: 72px;
  }
  .notice {
    gap: 4px;
  }
  .notice p {
    flex: 1 1 auto;
    max-width: calc(100% - 72px);
    max-height: 30vh;
    padding: 6px 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .notice.failed {
    border-color: var(--danger);
  }

  footer {
    display: flex;
    align-items: center;
    gap: 0 20px;
    padding: 8px 16px 8px 12px;
  }
  .transport,
  .time {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .play {
    width: 96px;
  }
  .play svg {
    fill: currentColor;
  }
  .time {
    flex: 1;
    gap: 16px;
    min-width: 0;
  }
  lifegate-timeline {
    flex: 1;
  }
  .counts {
    display: grid;
    min-width: 150px;
    margin: 0;
    color: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .counts b {
    color: var(--text);
    font-weight: 600;
  }
  .transport button.switch.switch {
    margin-left: 8px;
    padding: 0 8px;
    border-color: transparent;
    background: none;
    color: inherit;
  }
  .switch::before {
    content: "";
    width: 32px;
    height: 18px;
    border-radius: 9px;
    background: radial-gradient(circle, var(--surface) 6px, transparent 7px) left / 18px no-repeat
      var(--wall);
  }
  .switch[aria-pressed="true"]::before {
    background-color: var(--accent);
    background-position: right;
  }

  @media (max-width: 860px) {
    footer {
      gap: 0 8px;
    }
  }
  @media (max-width: 720px) {
    .rule {
      display: none;
    }
    footer {
      flex-direction: column;
      align-items: stretch;
      padding: 4px 6px 2px;
    }
    .transport {
      justify-content: space-between;
      gap: 0;
    }
    .play {
      width: 84px;
      padding: 0;
    }
    .transport button.switch.switch {
      margin: 0;
      padding: 0 2px;
    }
    .time {
      gap: 10px;
      margin-top: 4px;
    }
    .counts {
      grid-auto-flow: column;
      justify-content: space-between;
      padding: 2px 4px;
      font-size: 12px;
    }
  }
`;
