import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { PROBLEMS } from "../../checker/problems/index.js";
import { writeReplay } from "../../checker/recording/stored.js";
import { checkerSnippets, lessonSnippets, replaySnippets } from "../../checker/snippets.js";
import { LESSONS } from "../../lessons/catalogue.js";
import "../../lessons/embed-code.js";
import type { Snippets } from "../../lessons/embed-code.js";
import { LANGUAGES } from "../../lessons/listing.js";
import { RUNNABLE } from "../../checker/languages.js";
import { controls } from "../../view/theme.js";
import { learnFragment } from "./learn-address.js";
import { CHECKER_PAGE, loadedChecker } from "./learn-pages.js";

const LISTED = Object.fromEntries(
  Object.entries(LANGUAGES).map(([key, { label }]) => [key, label]),
);
const NAMES = {
  lesson: Object.fromEntries(LESSONS.map(({ name, title }) => [name, title])),
  checker: Object.fromEntries(PROBLEMS.map(({ id, title }) => [id, title])),
};

/** The part of Share's Embed tab that is for a lesson, the checker, or the checker's last replay. */
@customElement("lifegate-learn-embed")
export class LearnEmbed extends LitElement {
  static override styles = [
    controls,
    css`
      :host,
      label {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      label {
        gap: 2px;
      }
      span {
        color: var(--muted);
        font-size: 13px;
      }
      p {
        margin: 0;
      }
    `,
  ];

  @property() what: "lesson" | "checker" | "replay" = "lesson";

  @state() private name = "";
  @state() private language = "";
  @state() private replay?: Snippets;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("what")) return;
    this.language = "python";
    if (this.what === "replay") void this.#writeReplay();
    else [this.name] = Object.keys(NAMES[this.what]);
  }

  async #writeReplay(): Promise<void> {
    const shown = loadedChecker()?.replay;
    this.replay =
      shown && replaySnippets(await writeReplay(shown.replay), shown.step, location.href);
  }

  #list(label: string, key: "name" | "language", options: Record<string, string>): TemplateResult {
    const choose = ({ target }: Event) => (this[key] = (target as HTMLSelectElement).value);
    return html`<label>
      <span>${label}</span>
      <select @change=${choose}>
        ${Object.entries(options).map(
          ([value, text]) =>
            html`<option value=${value} .selected=${value === this[key]}>${text}</option>`,
        )}
      </select>
    </label>`;
  }

  protected override render(): TemplateResult {
    const { what, name, language, replay } = this;
    const code = (snippets: Snippets) =>
      html`<lifegate-embed-code .snippets=${snippets}></lifegate-embed-code>`;
    if (what === "replay") {
      return html`<p>
          A replay shows your own code at work. This one is the run that is open in
          <a href=${learnFragment(CHECKER_PAGE)}>the checker</a
          >${replay ? "." : ", once you have checked a solution there."}
        </p>
        ${replay ? code(replay) : nothing}`;
    }
    const isLesson = what === "lesson";
    const site = location.href;
    return html`${this.#list(isLesson ? "Lesson" : "Problem", "name", NAMES[what])}
    ${this.#list("Language", "language", isLesson ? LISTED : RUNNABLE)}
    ${code(isLesson ? lessonSnippets(site, name, { language }) : checkerSnippets(site, name, language))}`;
  }
}
