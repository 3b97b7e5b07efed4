import { css } from "lit";

export const layoutStyles = css`
  :host {
    display: grid;
    grid-template:
      "header header" auto
      "main panel" minmax(0, 1fr)
      "footer footer" auto / minmax(0, 1fr) auto;
    height: 100%;
    overflow: hidden;
    background: var(--surface);
  }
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
  main {
    grid-area: main;
    display: flex;
    min-height: 0;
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
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  lifegate-canvas {
    flex: 1;
    min-height: 0;
  }
  aside {
    grid-area: panel;
    width: 360px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    scroll-padding: 56px 0 8px;
  }
  aside:focus-visible {
    outline: none;
  }
  .panel-head {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 8px 6px 16px;
    background: var(--surface);
  }
  h2 {
    margin: 0;
    font-size: 16px;
  }
  footer {
    grid-area: footer;
    border-top: 1px solid var(--line);
  }
  .unloaded {
    margin: 0 16px;
  }
  .obstacle {
    display: block;
    max-width: 36em;
    margin: 20vh auto;
    padding: 0 20px;
    font-size: 17px;
  }

  @media (max-width: 1140px) {
    nav button {
      padding: 0;
    }
    nav .caption {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 900px) {
    header {
      gap: 0 4px;
    }
    .edit,
    nav {
      gap: 0;
    }
    h1 span {
      position: absolute;
      clip-path: inset(50%);
      pointer-events: none;
    }
  }
`;
