import { css } from "lit";

const UPRIGHT = css`(max-width: 559px), (max-width: 720px) and (min-height: 501px)`;
const SIDEWAYS = css`(min-width: 560px) and (max-height: 500px)`;

/** How the page and its bars differ on a phone. Every target stays 44 px. */
export const phoneStyles = css`
  @media ${UPRIGHT}, ${SIDEWAYS} {
    .edit,
    nav {
      gap: 0;
    }
    nav .caption {
      position: static;
      width: auto;
      clip-path: none;
    }
    nav button,
    .tools button {
      flex: none;
      flex-direction: column;
      gap: 1px;
      width: 44px;
      height: 44px;
      padding: 0;
      font-size: 10px;
    }
    .edit {
      justify-content: space-between;
    }
    .panel-head {
      padding-block: 0;
    }
    .rule {
      display: none;
    }
    .strip {
      gap: 0;
      padding: 0 2px;
    }
    .strip > button {
      flex-direction: column;
      gap: 1px;
      padding: 0;
      font-size: 10px;
    }
    .strip .folded .caption {
      display: none;
    }
    .bar {
      gap: 0;
    }
    .bar :is(.slider, .field) {
      gap: 4px;
      margin: 0 4px;
      font-size: 13px;
    }
    .bar .slider input,
    .bar input[type="number"] {
      width: 60px;
    }
    .notices {
      font-size: 13px;
    }
    .notice:has(.offers button) p {
      max-width: none;
    }
    .transport {
      justify-content: space-between;
      gap: 0;
    }
    .play {
      width: 84px;
      padding: 0;
    }
    .transport button.switch.switch {
      margin: 0;
      padding: 0 2px;
    }
    .time {
      gap: 8px;
    }
    .counts {
      font-size: 12px;
    }
  }

  /* The bars stack, and a panel takes the timeline's place and part of the board's. */
  @media ${UPRIGHT} {
    :host {
      grid-template:
        "header" auto
        "main" minmax(0, 1fr)
        "panel" auto
        "footer" auto / minmax(0, 1fr);
    }
    header {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0;
      padding: 2px 2px 0;
    }
    h1 {
      overflow: hidden;
    }
    h1 img {
      margin-left: 9px;
    }
    .edit {
      grid-area: 2 / 1 / 3 / 3;
    }
    main {
      flex-direction: column-reverse;
    }
    .tools {
      flex-direction: row;
      justify-content: space-between;
      gap: 0;
      padding: 2px;
      border-top: 1px solid var(--line);
      border-right: 0;
    }
    aside {
      width: auto;
      height: 36dvh;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
    /* A bar or a notice takes its room from the panel, and not all from the board. */
    main:has(.bar, lifegate-states) + aside {
      height: 27dvh;
    }
    :host([paneled]) .time {
      display: none;
    }
    .strip {
      order: 1;
      border-top: 1px solid var(--line);
      border-bottom: 0;
    }
    .strip .bar {
      flex-basis: 100%;
      justify-content: center;
      order: -1;
    }
    lifegate-states {
      flex-basis: 100%;
      justify-content: center;
      order: -1;
      max-width: none;
    }
    .place {
      padding: 0;
    }
    .place .caption {
      position: absolute;
      clip-path: inset(50%);
    }
    footer {
      flex-direction: column;
      align-items: stretch;
      padding: 4px 6px 2px;
    }
    .time {
      margin-top: 4px;
    }
    .counts {
      grid-auto-flow: column;
      justify-content: space-between;
      padding: 2px 4px;
    }
  }

  /* Height is what is short, so the tools and the panels' buttons run down the sides. */
  @media ${SIDEWAYS} {
    :host {
      grid-template:
        "tools edit      edit      counts nav" auto
        "tools strip     strip     strip  nav" auto
        "tools board     board     board  nav" minmax(0, 1fr)
        "tools notices   notices   notices nav" auto
        "tools transport transport time   nav" auto
        / auto minmax(0, 1fr) 76px minmax(0, 214px) auto;
    }
    header,
    main,
    .stage,
    footer {
      display: contents;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
    .tools,
    nav {
      flex-direction: column;
      justify-content: space-evenly;
      gap: 0;
      padding: 0 2px;
      overflow-y: auto;
    }
    .tools {
      grid-area: tools;
    }
    nav {
      grid-area: nav;
      border-left: 1px solid var(--line);
    }
    .edit {
      grid-area: edit;
      overflow-x: auto;
    }
    .counts {
      grid-area: counts;
      align-self: center;
      min-width: 0;
      padding-right: 10px;
      text-align: right;
    }
    .strip {
      grid-area: strip;
      border-top: 1px solid var(--line);
    }
    lifegate-canvas {
      grid-area: board;
    }
    .notices {
      grid-area: notices;
      max-height: 30dvh;
    }
    .transport {
      grid-area: transport;
      padding: 2px;
    }
    .time {
      grid-area: time;
      padding: 2px 4px;
    }
    :host([paneled]) lifegate-canvas {
      grid-column: 2;
    }
    aside {
      grid-area: 3 / 3 / 4 / 5;
      width: auto;
      border-bottom: 1px solid var(--line);
    }
    /* A bar takes the readout's place, since a second row would take the board's. */
    .strip {
      flex-wrap: nowrap;
    }
    /* What will come of a piece is worth the row. */
    .strip:has([aria-label="Piece to place"]) {
      flex-wrap: wrap;
    }
    [aria-label="Piece to place"] ~ lifegate-readout {
      flex-basis: 100%;
    }
    lifegate-readout {
      flex-basis: 0;
      padding: 0;
      margin-left: 6px;
      overflow: hidden;
    }
  }
`;
