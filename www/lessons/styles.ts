import { css } from "lit";

/** The frame that a lesson and the checker share. */
export const pageStyles = css`
  :host {
    --pad: var(--lifegate-padding, 20px);
    --ring: light-dark(#b85c00, #ffb454);
    display: block;
    container-type: inline-size;
    text-align: left;
  }
  .page,
  .problem {
    margin: 0;
    padding: var(--pad);
    border: var(--lifegate-frame, 1px solid var(--line));
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .heading,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 2px;
  }
  .heading {
    justify-content: space-between;
    column-gap: 16px;
  }
  h2 {
    margin: 0;
    font-size: 22px;
    letter-spacing: -0.01em;
  }
  p {
    margin: 0;
  }
  code {
    font: 0.92em var(--mono);
  }
  .prose {
    display: grid;
    gap: 8px;
    max-width: 88ch;
    font-size: 15px;
    line-height: 1.5;
  }
  .prose code {
    white-space: nowrap;
  }
  .spacer {
    flex: 1;
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  @container (width < 520px) {
    .page {
      --pad: var(--lifegate-padding, 12px);
    }
  }
`;

export const lessonStyles = css`
  .page {
    padding-bottom: 0;
  }
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px 24px;
  }
  .work > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  slot {
    display: contents;
  }
  ::slotted(*) {
    margin: 0;
  }
  .challenge {
    color: var(--muted);
  }
  .challenge b {
    color: var(--text);
  }
  .running {
    display: block;
    min-height: 1lh;
    font: 12px/1.55 var(--mono);
  }

  /* The controls stay in reach while a tall lesson scrolls. */
  lifegate-stepper {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin: 0 calc(-1 * var(--pad));
    padding: 10px var(--pad) 12px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--surface);
  }
  @media (max-height: 480px) {
    lifegate-stepper {
      position: static;
    }
  }
  .commentary {
    min-height: 2lh;
    font-size: 15px;
    font-weight: 500;
  }
  .running {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (width < 520px) {
    .commentary {
      min-height: 4lh;
      font-size: 14px;
      line-height: 1.35;
    }
  }

  /* Beside the board, the code stays in view above the controls however the page is scrolled. */
  @container (width >= 860px) {
    .work {
      grid-template-columns: minmax(0, 1fr) min(50%, 480px);
    }
    .code {
      --listing-height: max(160px, 100vh - 264px);
      position: sticky;
      top: 12px;
    }
    .running {
      display: none;
    }
    @media (max-height: 760px) {
      .figures {
        --largest-cell: 36px;
      }
      .prose {
        font-size: 14px;
        line-height: 1.45;
      }
    }
  }
`;

/** For the markup that `coloured` makes. */
export const syntaxStyles = css`
  code b {
    color: var(--accent);
    font-weight: 400;
  }
  code i {
    color: var(--muted);
    font-style: normal;
  }
`;
