import { css } from "lit";

/** For the templates in bars.ts. */
export const noteBarStyles = css`
  .note-kinds {
    display: contents;
  }
  .note-text input {
    width: 240px;
  }
  lifegate-tour {
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .story .title {
    flex-wrap: nowrap;
    background: var(--surface);
  }
  .title div {
    flex: 1;
    min-width: 0;
  }
  .title p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  @media (max-width: 900px) {
    .note-kinds {
      display: none;
    }
    .note-text input {
      width: 190px;
    }
    .to-notes {
      flex-direction: column;
      gap: 1px;
      padding: 0 2px;
      font-size: 10px;
    }
    .bar .note-hint {
      max-width: 7.5em;
      margin: 0 4px;
      font-size: 12px;
      line-height: 1.2;
    }
  }
`;
