import { LitElement, css, html, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Point } from "../worker/commands.js";
import { readTheme } from "./colours.js";
import { handleKey } from "./cursor.js";
import { define } from "./define.js";
import { watchGestures, type GestureTarget } from "./gestures.js";
import { SpokenNotes } from "./notes/spoken.js";
import type { BoardView } from "./board-view.js";
import { controls } from "./theme.js";
import { watch } from "./watch.js";

/** The canvas of a view: its size, theme, visibility, pointers and keys. It sits under a `theme`. */
@define("lifegate-canvas")
export class BoardCanvas extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: block;
        position: relative;
        background: var(--backdrop);
      }
      canvas {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        -webkit-user-select: none;
        user-select: none;
        -webkit-tap-highlight-color: transparent;
      }
      canvas:focus-visible {
        outline-offset: -2px;
      }
      :host([editable]) canvas {
        cursor: var(--cursor, crosshair);
      }
      :host(:not([embedded])) canvas,
      :host([fingers]) canvas {
        touch-action: none;
      }
      .coverage {
        position: absolute;
        top: 6px;
        left: 6px;
        max-width: calc(100% - 12px);
        padding: 1px 8px;
        border: 1px solid var(--line);
        border-radius: 6px;
        background: var(--surface);
        font-size: 12px;
        pointer-events: none;
      }
      /* Ends a transition whenever the theme's colours change, however that came about. */
      .sentinel {
        color: var(--live);
        background-color: var(--board);
        border-color: var(--wall) var(--gate) var(--accent) var(--backdrop);
        transition: all 1ms;
      }
    `,
  ];

  @property({ attribute: false }) view!: BoardView;
  @property() label = "Board";
  @property({ type: Boolean, reflect: true }) editable = false;
  /** In someone else's page, the wheel and fingers scroll that page: fingers only tap. */
  @property({ type: Boolean, reflect: true }) embedded = false;
  /** Lets fingers draw and pinch on an embedded board all the same. */
  @property({ type: Boolean, reflect: true }) fingers = false;

  @state() private announcement = "";
  @query("canvas") private canvas!: HTMLCanvasElement;
  @query(".probe") private probe!: HTMLElement;
  readonly #spokenNotes = new SpokenNotes(this);

  constructor() {
    super();
    watch(
      this,
      () => this.view,
      (view, signal) => this.#watch(view, signal),
    );
  }

  #watch(view: BoardView, signal: AbortSignal): void {
    const { canvas } = this;
    const measure = (): void => {
      const { clientWidth, clientHeight } = this;
      if (clientWidth > 0 && clientHeight > 0)
        view.framing.resize(clientWidth, clientHeight, devicePixelRatio);
    };
    // The observer measures, since doing so here would lay the page out once for each board on it.
    const size = new ResizeObserver(measure);
    const watchDensity = (): void => {
      size.disconnect();
      size.observe(this);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
        once: true,
        signal,
      });
    };
    const visibility = new IntersectionObserver((entries) => {
      const visible = entries.at(-1)!.isIntersecting;
      if (visible) this.#recolour();
      view.attach(visible ? canvas : null);
    });
    watchDensity();
    visibility.observe(this);
    this.#spokenNotes.watch(view, signal);
    watchGestures(canvas, this.#gestures(), signal);
    signal.addEventListener("abort", () => {
      size.disconnect();
      visibility.disconnect();
      view.attach(null);
    });
  }

  #recolour(): void {
    this.view.setTheme(readTheme(this.probe));
  }

  #gestures(): GestureTarget {
    const { view } = this;
    const { toolbox, camera } = view;
    const hover = (at: Point | null): Point | null => {
      view.pointer = at;
      view.hovered = at && camera.cellAt(at);
      if (at) view.cursor = null;
      view.redraw();
      return view.hovered;
    };
    const canDraw = (): boolean => {
      const { tool } = toolbox.brush;
      const near = !view.framing.isTooFarToDraw;
      return (
        this.editable &&
        (toolbox.selection.floating !== null || tool === "select" || (near && tool !== "pan"))
      );
    };
    return {
      drags: (pointerType) => {
        if (this.embedded && (pointerType === "touch" ? !this.fingers : !this.editable))
          return "none";
        return canDraw() ? "draw" : "pan";
      },
      aims: () => toolbox.selection.floating !== null,
      ownsWheel: () => !this.embedded,
      press: (at, touch) => {
        const cell = hover(at);
        if (cell && canDraw()) toolbox.press(cell, touch);
      },
      drag: (at) => {
        const cell = hover(at);
        if (cell) toolbox.drag(cell);
      },
      release: () => toolbox.release(),
      cancel: () => toolbox.cancel(),
      hover: (at) => toolbox.selection.follow(hover(at)),
      pan: (dx, dy) => view.framing.move(() => camera.pan(dx, dy)),
      zoom: (doublings, about) => view.framing.move(() => camera.zoomBy(doublings, about)),
    };
  }

  /** Takes the cursor's keys. The playground also passes on those pressed with nothing focused. */
  readonly onKey = (event: KeyboardEvent): void => {
    if (handleKey(this.view, event, this.editable, (text) => (this.announcement = text)))
      event.preventDefault();
  };

  override focus(options?: FocusOptions): void {
    this.canvas.focus(options);
  }

  #hideCursor(): void {
    this.view.cursor = null;
    this.view.redraw();
  }

  override render(): TemplateResult {
    return html`
      <canvas
        part="canvas"
        tabindex="0"
        role="application"
        aria-label=${this.label}
        aria-describedby="keys"
        @keydown=${this.onKey}
        @blur=${this.embedded ? this.#hideCursor : null}
      ></canvas>
      <span id="keys" hidden
        >Arrow keys move the cursor${this.editable ? ", and D draws" : ""}.</span
      >
      <span class="spoken" role="status">${this.announcement}</span>
      ${this.#spokenNotes.render()}
      <span class="spoken probe"></span>
      <span class="spoken sentinel" @transitionend=${this.#recolour}></span>
    `;
  }
}
