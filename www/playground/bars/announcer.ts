import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { controls } from "../../view/theme.js";
import type { App } from "../app.js";
import { Part } from "../controls/part.js";
import { speedLabel } from "../commands/speeds.js";

/** A selection that is being dragged out is told once it rests. */
const REST_MS = 150;

function describeSelection({ selection, board }: App): string {
  const area = selection.floating?.area ?? selection.area;
  if (!area) return "Nothing selected";
  const { x, y, width, height } = area;
  if (selection.floating) return `Holding a piece of ${width} by ${height} cells`;
  const corner = board.status.size ? `row ${y + 1}, column ${x + 1}` : `x ${x}, y ${y}`;
  return `Selected ${width} by ${height} cells from ${corner}`;
}

/** What a key can change without moving the focus. The counts under the board tell of steps. */
function facts(app: App): string[] {
  const { tool } = app.toolbox.brush;
  return [
    `${tool[0].toUpperCase()}${tool.slice(1)} tool`,
    describeSelection(app),
    app.player.running ? "Playing" : "Paused",
    `Speed ${speedLabel(app.player.speed)}`,
    app.board.status.fill ? "Distances shown" : "Distances hidden",
  ];
}

/** Tells screen readers of each fact that changes. */
@customElement("lifegate-announcer")
export class Announcer extends Part {
  static override styles = controls;

  @state() private words = "";
  #told: string[] = [];
  #latest = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  override firstUpdated(): void {
    this.#told = facts(this.app);
  }

  override updated(): void {
    const now = facts(this.app);
    if (now.join() === this.#latest) return;
    this.#latest = now.join();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const news = now.filter((fact) => !this.#told.includes(fact));
      this.#told = now;
      if (news.length > 0) this.words = `${news.join(". ")}.`;
    }, REST_MS);
  }

  override render(): TemplateResult {
    return html`<span class="spoken" aria-live="polite">${this.words}</span>`;
  }
}
