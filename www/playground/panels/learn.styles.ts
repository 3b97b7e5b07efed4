import { css } from "lit";

export const learnStyles = css`
  :host {
    display: contents;
  }
  dialog {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 260px minmax(0, 1fr);
    width: min(1360px, 100% - 32px);
    max-width: none;
    height: calc(100% - 32px);
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  .head {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px;
    padding: 4px 8px 4px 20px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    flex: 1;
    margin: 0;
    font-size: 16px;
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 8px;
    overflow: auto;
    border-right: 1px solid var(--line);
  }
  nav :is(button, .button) {
    display: grid;
    flex: none;
    justify-content: stretch;
    gap: 0;
    padding: 8px 12px;
    text-align: left;
    white-space: normal;
  }
  nav .button {
    color: var(--accent);
  }
  .remark {
    margin: 0;
    padding: 12px 24px 0;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
    font-weight: 400;
  }
  .page {
    --lifegate-frame: none;
    --lifegate-padding: 20px;
    overflow-y: auto;
  }
  /* Code and boards need the room more than the summaries do. */
  @media (max-width: 1500px) {
    dialog {
      grid-template-columns: 200px minmax(0, 1fr);
    }
    small {
      display: none;
    }
  }
  @media (max-width: 860px) {
    dialog {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
      width: 100%;
      height: 100%;
      border: 0;
      border-radius: 0;
    }
    .head button {
      gap: 0;
      padding: 0;
    }
    .head {
      grid-area: 1 / 2;
      gap: 0;
      padding: 4px;
      border-left: 1px solid var(--line);
    }
    h2,
    .head span {
      font-size: 0;
    }
    nav {
      flex-direction: row;
      padding: 4px 8px;
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .page {
      --lifegate-padding: 16px;
      grid-column: 1 / -1;
    }
  }
`;
