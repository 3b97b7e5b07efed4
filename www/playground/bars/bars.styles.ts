import { css } from "lit";

/** For the templates in context.ts, notices.ts and transport.ts. */
export const barStyles = css`
  .rule {
    align-self: center;
    width: 1px;
    height: 22px;
    margin: 0 6px;
    background: var(--line);
  }
  /* It has one height with and without a bar in it, wherever both fit, so that the board stays put. */
  .strip {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
    min-height: 45px;
    padding: 0 6px;
    border-bottom: 1px solid var(--line);
  }
  lifegate-states {
    max-width: 55%;
  }
  lifegate-readout {
    flex: 1 1 200px;
    min-width: 0;
    min-height: 34px;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 2px;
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
  .notices {
    display: grid;
    flex: none;
    align-content: end;
    max-height: 45%;
    overflow-y: auto;
    background: var(--backdrop);
  }
  .notices .bar {
    gap: 0 4px;
    padding: 3px 6px;
    border-top: 1px solid var(--line);
    background: color-mix(in srgb, var(--accent) 9%, var(--surface));
  }
  .notices .failed {
    border-top-color: var(--danger);
    background: color-mix(in srgb, var(--danger) 9%, var(--surface));
  }
  .notice p {
    flex: 0 1 auto;
    max-width: calc(100% - 72px);
    padding: 4px 0;
    overflow-wrap: anywhere;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .notices button:not(.quiet) {
    background: var(--surface);
  }
  .notice > .icon {
    margin-left: auto;
  }
  .job progress {
    flex: 1;
    width: 60px;
    margin-right: 8px;
    accent-color: var(--accent);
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
`;
