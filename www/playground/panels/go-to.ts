import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { spellCount } from "../../view/describe.js";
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

/** "Go to generation", which may take long and can be cancelled. */
@customElement("lifegate-go-to")
export class GoTo extends Panel {
  static override styles = [Panel.styles, nested];

  async #go(typed: string): Promise<void> {
    const { generation, origin } = this.app.board.status;
    const target = readGeneration(typed, generation);
    if (target < origin)
      throw new Error(
        `The board was last edited at generation ${spellCount(origin)}, and cannot go back past that.`,
      );
    await this.app.player.goTo(target);
  }

  override render(): TemplateResult {
    const { player, board } = this.app;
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
    `;
  }
}
