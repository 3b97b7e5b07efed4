import { BROWSERS } from "../lib/packed.js";

/** Throws where the elements would have no colours. The library alone runs in older browsers. */
export function checkBrowser(): void {
  if (!CSS.supports("color", "light-dark(white, black)")) {
    throw new Error(`This browser is too old to show Lifegate: ${BROWSERS}.`);
  }
}
