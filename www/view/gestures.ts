// Turns mouse, pen, finger and wheel events into drawing, panning and zooming.
import type { Point } from "../worker/commands.js";
import type { Touch } from "./toolbox.js";

export interface GestureTarget {
  /** What a plain drag with this kind of pointer does. "none" leaves it to the page, and sees taps only. */
  drags(pointerType: string): "draw" | "pan" | "none";
  /** Whether a press now aims a floating piece. */
  aims(): boolean;
  /** Whether the wheel zooms without Ctrl held. */
  ownsWheel(): boolean;
  press(at: Point, touch: Touch): void;
  drag(at: Point): void;
  release(): void;
  /** The drawing gesture was not meant as one. */
  cancel(): void;
  hover(at: Point | null): void;
  pan(dx: number, dy: number): void;
  zoom(doublings: number, about: Point): void;
}

/** A pointer that moves less than this many pixels is still tapping or clicking. */
export const TAP_SLOP = 6;
/** A second finger takes back what the first drew, if that came down this lately... */
const PINCH_GRACE_MS = 300;
/** ...or has only slipped this many pixels. */
const PINCH_SLIP = 24;
const [MIDDLE_BUTTON, RIGHT_BUTTON, PEN_ERASER] = [1, 2, 5];

export function watchGestures(
  element: HTMLElement,
  target: GestureTarget,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  /** `reach` is the farthest that the pointer has been from its start. */
  let drawing: { start: Point; time: number; slop: number; reach: number } | null = null;
  let panning = false;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, passive: false });

  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const stopDrawing = (keep: boolean): void => {
    if (drawing) target[keep ? "release" : "cancel"]();
    drawing = null;
  };

  on("pointerdown", (event) => {
    const at = locate(event);
    const drags = target.drags(event.pointerType);
    pointers.set(event.pointerId, at);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    if (drawing && pointers.size > 1) {
      const wasStroke =
        !target.aims() &&
        drawing.reach > PINCH_SLIP &&
        event.timeStamp - drawing.time > PINCH_GRACE_MS;
      stopDrawing(wasStroke);
    }
    const asksToPan = pointers.size > 1 || event.button === MIDDLE_BUTTON || event.shiftKey;
    panning = drags === "pan" || (drags === "draw" && asksToPan);
    if (pointers.size > 1) return;
    // A finger cannot hover, so this is how it reads a cell without changing it.
    if (panning) return target.hover(at);
    // A click that slips must still place a piece, and not move it.
    const slop = event.pointerType === "touch" || target.aims() ? TAP_SLOP : 0;
    const erasing = event.button === RIGHT_BUTTON || event.button === PEN_ERASER;
    drawing = { start: at, time: event.timeStamp, slop, reach: 0 };
    target.press(at, { erasing });
  });

  on("pointermove", (event) => {
    const [at, before] = [locate(event), pointers.get(event.pointerId)];
    if (!before) return target.hover(at);
    pointers.set(event.pointerId, at);
    if (drawing) drawing.reach = Math.max(drawing.reach, distance(at, drawing.start));
    if (drawing && drawing.reach >= drawing.slop) {
      if (target.drags(event.pointerType) === "none") return stopDrawing(false);
      // The browser reports once a frame; these are the points in between.
      for (const between of event.getCoalescedEvents?.() ?? []) target.drag(locate(between));
      target.drag(at);
    } else if (panning) {
      target.pan((at.x - before.x) / pointers.size, (at.y - before.y) / pointers.size);
      const other = [...pointers.values()].find((point) => point !== at);
      if (!other || distance(at, other) < 1 || distance(before, other) < 1) return;
      const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
      target.zoom(Math.log2(distance(at, other) / distance(before, other)), middle);
    }
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    on(ending, (event) => {
      pointers.delete(event.pointerId);
      stopDrawing(ending === "pointerup" || (drawing !== null && drawing.reach >= drawing.slop));
    });
  }

  // A finger leaves as it lifts, and the route from the cell it tapped should stay.
  on("pointerleave", (event) => event.pointerType !== "touch" && target.hover(null));
  on("contextmenu", (event) => target.drags("mouse") === "draw" && event.preventDefault());

  on("wheel", (event) => {
    if (!event.ctrlKey && !target.ownsWheel()) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [dx, dy] = [event.deltaX * pixels, event.deltaY * pixels];
    if (Math.abs(dx) > Math.abs(dy)) return target.pan(-dx, 0);
    // A trackpad's pinch arrives as Ctrl and small steps.
    target.zoom(Math.max(-1, Math.min(1, -dy / (event.ctrlKey ? 80 : 240))), locate(event));
  });
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
