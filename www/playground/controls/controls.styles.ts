import { css } from "lit";

/** For the templates in controls.ts and box.ts. */
export const controlStyles = css`
  .icon .caption {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  button {
    position: relative;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 4px;
    padding: 0;
    color: var(--muted);
    font-size: 13px;
  }
  .segments div {
    display: flex;
    border-radius: 8px;
    background: var(--hover);
  }
  .segments label {
    display: grid;
    flex: auto;
  }
  .segments label > * {
    grid-area: 1 / 1;
  }
  .segments input {
    z-index: 1;
    width: 100%;
    min-width: var(--target);
    margin: 0;
    border-radius: 8px;
    appearance: none;
    cursor: pointer;
  }
  .segments span {
    display: grid;
    place-items: center;
    margin: 2px;
    padding: 0 8px;
    border-radius: 6px;
    white-space: nowrap;
  }
  .segments :checked + span {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  lifegate-box {
    display: contents;
  }
  .refusal {
    flex-basis: 100%;
    order: 1;
    margin: 0;
  }
  [aria-invalid="true"] {
    border-color: var(--danger) !important;
  }
  .check,
  .slider {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .check input {
    width: 18px;
    margin: 0;
  }
  .slider input {
    flex: 1;
    width: 80px;
    margin: 0;
  }
  .slider .value {
    min-width: 3.5ch;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
`;
