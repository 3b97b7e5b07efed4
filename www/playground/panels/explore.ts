import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { spellCount } from "../../canvas/describe.js";
import { Panel, field, nested } from "./panel.js";

/** A generation as people type it: "1,000,000", "2^30", "1e9", or "+100" from the present one. */
function readGeneration(typed: string, present: bigint): bigint {
  const parts = /^([+-]?)(\d{1,400})(?:(\^|\*\*|e)(\d{1,4}))?$/i.exec(typed.replace(/[\s,_]/g, ""));
  if (!parts) throw new Error("Type a whole number, such as 1000, 2^30, 1e9 or +100.");
  const [, sign, digits, operator, power] = parts;
  const base = BigInt(digits);
  const amount = !operator
    ? base
    : /e/i.test(operator)
      ? base * 10n ** BigInt(power)
      : base ** BigInt(power);
  if (amount > 2n ** 1000n) throw new Error("Too large: the limit is generation 2^1000.");
  return sign === "+" ? present + amount : sign === "-" ? present - amount : amount;
}

/** "Go to generation" and "Identify": both may take long, and both can be cancelled. */
@customElement("lifegate-explore")
export class Explore extends Panel {
  static override styles = [Panel.styles, nested];

  @state() private identifying: AbortController | null = null;

  /** What the search under way, or the answer on show, is about. */
  #identified = "";
  #edits = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.app.board.on("change", (command) => command && this.#edits++, this.signal);
  }

  get #subject(): string {
    const { board, selection } = this.app;
    return [this.#edits, board.status.generation, JSON.stringify(selection.area)].join();
  }

  protected override willUpdate(): void {
    if (this.#subject === this.#identified) return;
    this.identifying?.abort();
    this.retract("identify");
  }

  async #go(typed: string): Promise<void> {
    const { generation, origin } = this.app.board.status;
    const target = readGeneration(typed, generation);
    if (target < origin)
      throw new Error(
        `The board was last edited at generation ${spellCount(origin)}, and cannot go back past that.`,
      );
    await this.app.player.goTo(target);
  }

  async #identify(): Promise<string> {
    const { board, selection, player } = this.app;
    // The answer is about one generation. A slice of running may still be on its way.
    player.pause();
    await board.ask("status");
    this.#identified = this.#subject;
    const search = (this.identifying = new AbortController());
    try {
      await board.ask("startIdentifying", selection.area);
      for (;;) {
        const identity = await board.ask("identify");
        for (const signal of [search.signal, this.signal]) signal.throwIfAborted();
        if (identity) return identity.description;
      }
    } finally {
      this.identifying = null;
      await board.ask("stopIdentifying");
    }
  }

  override render(): TemplateResult {
    const { player, board, selection } = this.app;
    const { identifying } = this;
    const journey = player.running ? player.journey : null;
    const done =
      journey && journey.to > journey.from
        ? ((board.status.generation - journey.from) * 1000n) / (journey.to - journey.from)
        : 0n;
    return html`
      <form class="row" @submit=${this.submits("go", ({ target }) => this.#go(target))}>
        ${field("Go to generation", html`<input name="target" required placeholder="1000, 2^30 or +100" autocomplete="off" />`)}
        <button>Go</button>
      </form>
      ${
        journey
          ? html`<div class="row">
              <progress
                aria-label="Progress of the jump"
                max="1000"
                value=${done > 0n ? Number(done) : nothing}
              ></progress>
              <button @click=${() => player.pause()}>Cancel</button>
            </div>`
          : nothing
      }
      ${this.remarkAt("go")}
      <div class="row">
        ${
          identifying
            ? html`<progress aria-label="Identifying"></progress
                ><button @click=${() => identifying.abort()}>Stop identifying</button>`
            : this.action("identify", selection.area ? "Identify the selection" : "Identify", () =>
                this.#identify(),
              )
        }
      </div>
      ${this.remarkAt("identify")}
    `;
  }
}
