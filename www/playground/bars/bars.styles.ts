import { css } from "lit";

/** For the templates in context.ts, notices.ts, speed.ts and transport.ts. */
export const barStyles = css`
  /* It has one height with and without a bar in it, wherever both fit, so that the board stays put. */
  .strip {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
    border-bottom: 1px solid var(--line);
  }
  lifegate-states {
    max-width: 55%;
  }
  /* What is said lies over this line and takes no room of its own, so it never moves the board. */
  .status {
    position: relative;
    flex: 1 1 340px;
    align-self: stretch;
    min-width: 0;
    min-height: 44px;
  }
  lifegate-readout,
  .notices {
    position: absolute;
    top: 0;
    right: 0;
    left: 0;
    z-index: 3;
  }
  lifegate-readout {
    min-height: 100%;
    background: var(--surface);
    pointer-events: none;
  }
  lifegate-readout[brief] {
    top: 100%;
    z-index: 2;
    min-height: 0;
    background: none;
  }
  .strip > :first-child:not(.status) {
    margin-left: 6px;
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
  .bar .refusal,
  .speed .refusal {
    position: absolute;
    z-index: 4;
    width: max-content;
    max-width: 260px;
    margin: 0;
    padding: 6px 10px;
    border: 1px solid var(--danger);
    border-radius: 8px;
    background: var(--surface);
    font-size: 13px;
    pointer-events: none;
  }
  .strip > .bar,
  .speed {
    position: relative;
  }
  .bar .refusal {
    top: 100%;
  }
  .story {
    flex: none;
  }
  .story .bar {
    gap: 0 4px;
    padding: 3px 6px;
    border-top: 1px solid var(--line);
  }
  .notices {
    max-height: 40dvh;
    overflow-y: auto;
  }
  .notices .bar {
    gap: 0 4px;
    min-height: 44px;
    padding: 0 6px;
    background: color-mix(in srgb, var(--accent) 9%, var(--surface));
  }
  .notices .failed {
    background: color-mix(in srgb, var(--danger) 9%, var(--surface));
  }
  .notices .bar p {
    padding: 4px 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .notices .notice {
    padding-right: 48px;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 4px 0;
  }
  .offers button {
    background: var(--surface);
    white-space: normal;
  }
  .notice {
    position: relative;
  }
  .notice > .icon {
    position: absolute;
    top: 0;
    right: 0;
    width: 44px;
    height: 44px;
  }
  /* Its words change as it walks, and its height must not. */
  .crowd p {
    flex: 1;
    align-content: center;
    height: 2.5em;
    line-height: 1.25;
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
    min-height: 61px;
    padding: 8px 16px 8px 12px;
  }
  .transport,
  .speed,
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
  .speed select {
    flex: none;
    width: 116px;
  }
  .speed .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  .speed input {
    width: 104px;
  }
  .speed .refusal {
    bottom: 100%;
  }
  lifegate-timeline {
    flex: 1;
  }
  .counts {
    display: grid;
    min-width: 150px;
    margin: 0 0 0 auto;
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
