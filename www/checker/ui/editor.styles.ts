import { EditorView } from "@codemirror/view";
import { css } from "lit";

export const editorStyles = css`
  :host {
    --keyword: light-dark(#7a35b8, #cfa6ff);
    --number: light-dark(#9a4200, #ffbf80);
    --string: light-dark(#1d6b30, #93dd9f);
    --type: var(--accent);
    display: block;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--board);
  }
  :host(:focus-within) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  :host > div {
    height: 100%;
  }
`;

const tint = (colour: string, share: number) =>
  `color-mix(in srgb, var(${colour}) ${share}%, var(--board))`;

export const editorTheme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size, 12.5px)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-placeholder": { color: "var(--muted)", whiteSpace: "normal" },
  ".cm-gutters": { border: "none", background: "var(--board)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "32px", paddingRight: "6px" },
  ".faulty": { background: tint("--danger", 12), boxShadow: "inset 3px 0 var(--danger)" },
  ".running": { background: tint("--ring", 16), boxShadow: "inset 3px 0 var(--ring)" },
  ".cm-tooltip": {
    maxWidth: "420px",
    overflow: "hidden",
    border: "1px solid var(--line)",
    borderRadius: "6px",
    background: "var(--surface)",
  },
});
