import { css } from "lit";
import { theme } from "../view/theme.js";

/** For an element that fetches its view on first use, and shows an error if that fails. */
export const lazyStyles = [
  theme,
  css`
    :host(:not([hidden])) {
      display: block;
      min-width: 0;
      max-width: 100%;
    }
    p {
      color: var(--danger);
    }
  `,
];
