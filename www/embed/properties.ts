import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { ParseOptions } from "../lib/options.js";
import type { Theme } from "./types.js";

/** `<lifegate-board>`'s attributes, as they were given. `attributes.ts` and `display.ts` read them. */
export class BoardProperties extends LitElement {
  // Changing one of these opens the board afresh.
  @property() src?: string;
  @property() pattern?: string;
  @property() as?: string;
  @property({ type: Boolean }) partial = false;
  @property() options?: string | ParseOptions;
  @property() rule?: string;
  @property() edges?: string;
  @property() moves?: string;
  @property() size?: string;
  @property({ type: Boolean }) fill = false;
  @property() exercise?: string;

  @property() speed?: string | number;
  @property() loop?: string | number;
  @property() controls?: string;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) readonly = false;
  @property({ type: Boolean, reflect: true }) inline = false;

  /** The property `generation` is where the board has got to; this is where it was sent. */
  @property({ attribute: "generation" }) givenGeneration?: string | number;
  @property() view?: string;
  @property() wavefront?: string | number;
  @property() show?: string;
  @property() palette?: string;
  @property() grid?: string | boolean;
  @property() history?: string | boolean;

  @property({ reflect: true }) theme?: Theme;
  @property() label?: string;
  @property() playground?: string;
}
