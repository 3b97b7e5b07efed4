// The code editor: CodeMirror, with marks for errors and for the line that a replay has reached.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit } from "@codemirror/language";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, type Extension, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { html, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../../view/define.js";
import type { Language } from "../languages.js";
import { editorStyles, editorTheme } from "./editor.styles.js";

const GRAMMARS: Record<Language, () => Extension> = {
  python,
  cpp,
  javascript,
  typescript: () => javascript({ typescript: true }),
  java,
  csharp: java,
  go,
  rust,
  other: () => [],
};

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.typeName, tags.className], color: "var(--type)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
  { tag: [tags.comment, tags.meta], color: "var(--muted)" },
]);

export interface Mark {
  line?: number;
  message: string;
  severity: "error" | "warning";
}

/** The reader changed the text. */
export type EditEvent = CustomEvent<{ code: string; pasted: boolean }>;

/** Fires `edit`, and `run` on Ctrl+Enter. Tab indents; after Escape it leaves the editor. */
@define("lifegate-code-editor")
export class CodeEditor extends LitElement {
  static override styles = editorStyles;

  @property({ attribute: false }) code = "";
  @property({ attribute: false }) language: Language = "other";
  @property({ attribute: false }) marks: Mark[] = [];
  /** The line to light, or 0. */
  @property({ attribute: false }) line = 0;

  private view?: EditorView;
  private readonly grammar = new Compartment();
  private readonly lit = new Compartment();
  private isSetting = false;

  /** Scrolls the editor, and never the page around it. */
  reveal(line: number): void {
    const { view } = this;
    if (!view || line < 1 || line > view.state.doc.lines) return;
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write: ({ top, bottom, height }) => {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isClear =
          top >= scrollTop + height && bottom <= scrollTop + clientHeight - 2 * height;
        if (!isClear) view.scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  protected override render() {
    return html`<div @keydown=${this.keepEscape}></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const view = (this.view ??= this.create());
    if (changed.has("code") && this.code !== view.state.doc.toString()) {
      this.isSetting = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: this.code } });
      this.isSetting = false;
    }
    if (changed.has("language")) {
      view.dispatch({ effects: this.grammar.reconfigure(GRAMMARS[this.language]()) });
    }
    if (["code", "marks", "line"].some((key) => changed.has(key))) this.decorate(view);
    if (changed.has("marks")) this.reveal(this.marks.find(isError)?.line ?? 0);
    if (changed.has("line")) this.reveal(this.line);
  }

  /** The first Escape frees the Tab key, and should not close a dialog around the editor too. */
  private keepEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
  }

  private decorate(view: EditorView): void {
    const { doc } = view.state;
    // An unclosed bracket is noticed only past the end.
    const lineAt = (number: number) => doc.line(Math.min(number, doc.lines));
    const placed = this.marks.filter(({ line }) => line);
    const diagnostics = placed.map(({ line, message, severity }): Diagnostic => {
      const { from, to, text } = lineAt(line!);
      return { from: from + Math.max(0, text.search(/\S/)), to, message, severity };
    });
    const shade = (number: number, name: string) =>
      Decoration.line({ class: name, attributes: { "data-line": `${number}` } }).range(
        lineAt(number).from,
      );
    const lines = placed.filter(isError).map(({ line }) => shade(line!, "faulty"));
    if (this.line) lines.push(shade(this.line, "running"));
    view.dispatch(setDiagnostics(view.state, diagnostics), {
      effects: this.lit.reconfigure(EditorView.decorations.of(Decoration.set(lines, true))),
    });
  }

  private create(): EditorView {
    const run = () => this.dispatchEvent(new Event("run"));
    const report = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || this.isSetting) return;
      const pasted = transactions.some((one) => one.isUserEvent("input.paste"));
      this.code = state.doc.toString();
      this.dispatchEvent(new CustomEvent("edit", { detail: { code: this.code, pasted } }));
    });
    return new EditorView({
      parent: this.renderRoot.querySelector("div")!,
      root: this.shadowRoot!,
      doc: this.code,
      extensions: [
        Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        [lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
        [editorTheme, syntaxHighlighting(COLOURS), this.grammar.of([]), this.lit.of([])],
        placeholder("Paste your solution, as it stands."),
        EditorView.contentAttributes.of({ "aria-label": "Your solution", tabindex: "0" }),
        report,
      ],
    });
  }
}

const isError = ({ severity }: Mark) => severity === "error";
