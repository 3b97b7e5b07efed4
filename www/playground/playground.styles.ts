import { css } from "lit";

export const layoutStyles = css`
  :host {
    display: grid;
    grid-template:
      "header  header header" auto
      "welcome main   panel" minmax(0, 1fr)
      "footer  footer footer" auto / auto minmax(0, 1fr) auto;
    height: 100%;
    overflow: hidden;
    background: var(--surface);
  }
  main {
    grid-area: main;
    display: flex;
    min-height: 0;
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
  lifegate-announcer {
    position: absolute;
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
  .failure {
    display: block;
    max-width: 36em;
    margin: 20vh auto;
    padding: 0 20px;
    font-size: 17px;
  }
`;
