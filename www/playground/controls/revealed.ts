import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";

function scrollTo(element?: Element): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

/** Scrolls an element of a template into view when it appears, and whenever `content` changes. */
export const revealed = (content: unknown): unknown =>
  guard([content], () => ref((element) => scrollTo(element)));
