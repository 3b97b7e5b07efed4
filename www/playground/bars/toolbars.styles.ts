import { css } from "lit";

/** For the templates in toolbars.ts. */
export const toolbarStyles = css`
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 0 20px;
    padding: 7px 12px 7px 19px;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0;
    font-size: 18px;
    letter-spacing: -0.02em;
  }
  .edit,
  nav {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  nav {
    margin-left: auto;
  }
  .rule {
    width: 1px;
    height: 22px;
    margin: 0 6px;
    background: var(--line);
  }
  .tools {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    padding: 6px;
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }
  .tools button {
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 52px;
    height: 52px;
    padding: 0;
    font-size: 11px;
  }

  /* A click that closes the menu must not draw on the board. */
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 5;
  }
  nav > [aria-expanded="true"] {
    z-index: 6;
  }
  .menu {
    position: fixed;
    top: 48px;
    right: 8px;
    z-index: 6;
    display: grid;
    gap: 6px;
    width: min(340px, 100vw - 16px);
    max-height: calc(100dvh - 56px);
    padding: 8px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: 0 12px 32px rgb(0 0 0 / 18%);
  }
  .menu [role="group"] {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .menu [role="group"] > p {
    grid-column: 1 / -1;
    margin: 4px 12px 2px;
    color: var(--muted);
    font-size: 12px;
  }
  .menu button {
    justify-content: start;
    gap: 10px;
  }
  .menu .speed {
    margin: 4px;
  }
  .menu .speed::before {
    content: "Speed" / "";
    margin: 0 8px;
    color: var(--muted);
    font-size: 12px;
  }

  @media (max-width: 1200px) {
    nav > .spare {
      padding: 0;
    }
    nav > .spare .caption {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 1000px) {
    header {
      gap: 0 8px;
    }
    nav > .spare {
      display: none;
    }
  }
`;
