import { css } from "lit";

/**
 * The colours and controls that every Lifegate element shares.
 *
 * Hosts set the public `--lifegate-*` properties; our own styles read the short names.
 * Light or dark follows `color-scheme`, which the `theme` attribute can pin.
 */
export const theme = css`
  :host {
    color-scheme: light dark;
    --board: var(--lifegate-background, light-dark(#fbfaf7, #11151c));
    --live: var(--lifegate-live, light-dark(#16202e, #f4f7fb));
    --wall: var(--lifegate-wall, light-dark(#7d8594, #737d90));
    --gate: var(--lifegate-gate, light-dark(#c2185b, #ff6f9f));
    --accent: var(--lifegate-accent, light-dark(#0b6e75, #5fd4cf));
    --surface: var(--lifegate-surface, light-dark(#ffffff, #1a202a));
    --text: var(--lifegate-text, light-dark(#1b2430, #e7ecf3));
    --line: var(--lifegate-border, light-dark(#d9dde3, #323b49));
    --radius: var(--lifegate-radius, 10px);
    --backdrop: light-dark(#e9ebee, #0a0d12);
    --muted: light-dark(#55606f, #a3aebd);
    --danger: light-dark(#b3261e, #ff9a90);
    --on-accent: var(--surface);
    --hover: color-mix(in srgb, var(--text) 7%, transparent);
    --tint: color-mix(in srgb, var(--accent) 12%, transparent);
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    color: var(--text);
    font:
      14px/1.45 Inter,
      system-ui,
      sans-serif;
  }
  :host([theme="light"]) {
    color-scheme: light;
  }
  :host([theme="dark"]) {
    color-scheme: dark;
  }
`;

/** Buttons and form fields. Needs `theme` on this element or one around it. */
export const controls = css`
  * {
    box-sizing: border-box;
  }
  [hidden],
  :host([hidden]) {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  button,
  .button,
  input,
  select,
  textarea {
    --target: 36px;
    min-height: var(--target);
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--target);
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: none;
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  :is(button, .button) svg {
    flex: none;
    width: 18px;
    height: 18px;
  }
  .quiet {
    border-color: transparent;
  }
  .icon {
    padding: 0;
  }
  @media (hover: hover) {
    :is(button:enabled, .button):where(:hover) {
      background: var(--hover);
    }
  }
  button:is([aria-pressed="true"], [aria-selected="true"], [aria-expanded="true"]):enabled {
    border-color: var(--accent);
    background: var(--tint);
    color: var(--accent);
  }
  button.primary:enabled {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  input:not([type="range"], [type="checkbox"], [type="radio"]),
  select,
  textarea {
    min-width: 0;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
  }
  a:not(.button) {
    color: var(--accent);
  }
  .error {
    color: var(--danger);
  }
  .muted {
    color: var(--muted);
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (pointer: coarse), (max-width: 600px) {
    button,
    .button,
    input,
    select,
    textarea {
      --target: 44px;
    }
  }
`;
