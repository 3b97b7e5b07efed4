// `<lifegate-replay>` as pages see it. These declarations are part of `lifegate/embed`.

export interface LifegateReplayElement extends HTMLElement {
  /** The address of a recording, in place of one inside the element. */
  src?: string;
  autoplay: boolean;
  theme?: "light" | "dark" | "auto";
  /** Settles once the recording is open. It rejects if that is cut off, damaged or too new. */
  readonly ready: Promise<void>;
  /** How many steps it has. They count from 0. */
  readonly length: number;
  /** Where it stands. It may be set to `last`. */
  get step(): number;
  set step(step: string | number);
  seek(step: string | number): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-replay": LifegateReplayElement;
  }
}
