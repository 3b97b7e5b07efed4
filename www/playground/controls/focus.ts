/** Controls that are done with once a pointer has pressed or set them. Text boxes are not. */
const PRESSED = "button, summary, input:is([type=checkbox], [type=radio], [type=range])";

/**
 * Hands the keyboard back to the board when a pointer has used a control, so that Enter, Space, the
 * arrows and paste go on working. Whoever came to a control by keyboard stays on it.
 */
export function returnFocusAfterPointer(focusBoard: () => void, signal: AbortSignal): void {
  let byKeyboard = false;
  const on = (name: string, listener: (event: Event) => void): void =>
    addEventListener(name, listener, { signal, capture: true });

  /** By the time of the next task the control has acted, and may have moved the focus itself. */
  const release = (selector: string): void => {
    if (byKeyboard) return;
    const control = focused();
    if (control?.matches(selector) && !isInOwnWorld(control))
      setTimeout(() => [control, document.body].includes(focused()!) && focusBoard());
  };

  on("keydown", () => (byKeyboard = true));
  on("pointerdown", () => (byKeyboard = false));
  on("click", () => release(PRESSED));
  on("pointerup", () => release("input[type=range]"));
  // Unlike `change`, this event leaves the shadow tree that it starts in.
  on("input", () => release("select"));
}

export function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** A dialog and an embedded board have keys of their own. */
function isInOwnWorld(element: Element): boolean {
  if (element.closest("dialog, lifegate-board")) return true;
  const root = element.getRootNode();
  return root instanceof ShadowRoot && isInOwnWorld(root.host);
}
