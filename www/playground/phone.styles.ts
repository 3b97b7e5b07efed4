import { css } from "lit";

const UPRIGHT = css`(max-width: 559px), (max-width: 820px) and (min-height: 501px)`;
const SIDEWAYS = css`(min-width: 560px) and (max-height: 500px)`;

/** How the page and its bars differ on a phone. Every target stays 44 px. */
export const phoneStyles = css`
  @media ${UPRIGHT}, ${SIDEWAYS} {
    main,
    .stage,
    footer {
      display: contents;
    }
    lifegate-canvas {
      grid-area: board;
    }
    .story {
      grid-area: story;
    }
    .strip {
      grid-area: strip;
      gap: 0;
      padding: 0;
    }
    .tools {
      grid-area: tools;
      gap: 0;
    }
    .transport {
      grid-area: transport;
      justify-content: space-between;
      gap: 0;
    }
    .time {
      grid-area: time;
      gap: 8px;
    }
    .counts {
      grid-area: counts;
      align-content: center;
      min-width: 0;
      padding-right: 10px;
      font-size: 12px;
      line-height: 1.25;
      text-align: right;
      white-space: normal;
    }
    .edit,
    nav {
      gap: 0;
    }
    :is(.edit, nav, .tools, .strip) > .spare,
    .rule {
      display: none;
    }
    nav > button,
    .tools button,
    .strip > button {
      flex: none;
      flex-direction: column;
      gap: 1px;
      width: auto;
      height: 44px;
      padding: 0;
      font-size: 10px;
    }
    .strip .folded .caption {
      display: none;
    }
    .panel-head {
      padding-block: 0;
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
    .story,
    .notices {
      font-size: 13px;
    }
    /* What is too long for the line grows upwards. */
    lifegate-readout,
    .notices {
      top: auto;
      bottom: 0;
    }
    .offers {
      padding: 0;
    }
    .play {
      width: 84px;
      padding: 0;
    }
    .transport button.switch.switch {
      margin: 0;
      padding: 0 2px;
    }
    .welcome {
      gap: 8px;
      width: auto;
      padding: 10px 12px;
      border-right: 0;
    }
    .welcome h2 {
      padding-right: 32px;
      font-size: 17px;
    }
    .welcome .close {
      top: 0;
      right: 0;
    }
    .welcome p,
    .starts small {
      display: none;
    }
    .starts {
      gap: 6px;
    }
    .starts button {
      display: flex;
      gap: 6px;
      padding: 0 10px;
      border-radius: 10px;
      font-size: 13px;
      line-height: 1.2;
      text-align: center;
    }
  }

  @media ${UPRIGHT} {
    :host {
      grid-template:
        "header    header" auto
        "welcome   welcome" auto
        "board     board" var(--board-row, minmax(0, 1fr))
        "story     story" auto
        "strip     strip" auto
        "tools     counts" auto
        "panel     panel" var(--panel-row, auto)
        "transport transport" auto
        "time      time" auto / auto minmax(0, 1fr);
    }
    /* Beside a panel the board has a fixed share, and each bar takes its room from the panel. */
    :host([paneled]) {
      --board-row: 41dvh;
      --panel-row: minmax(0, 1fr);
    }
    :host([paneled]) :is(.time, .title) {
      display: none;
    }
    header {
      gap: 0;
      padding: 1px 2px 1px 12px;
    }
    .edit {
      margin-left: auto;
    }
    nav {
      margin-left: 0;
    }
    @media (max-width: 420px) {
      header:has(.edit > button:nth-child(3):not(.spare)) h1 span {
        position: absolute;
        clip-path: inset(50%);
      }
      h1 {
        gap: 6px;
        font-size: 16px;
      }
      .starts button svg {
        display: none;
      }
    }
    .starts {
      grid-template-columns: 6fr 5fr 4fr;
    }
    .tools {
      flex-direction: row;
      padding: 2px 4px;
      border-right: 0;
    }
    .strip {
      justify-content: center;
      border-top: 1px solid var(--line);
    }
    .strip > .bar {
      justify-content: center;
    }
    .status {
      flex-basis: 100%;
      order: -1;
    }
    .notice:has(.offers button) p {
      align-content: center;
      min-height: 44px;
    }
    .offers:has(button) {
      flex-basis: calc(100% + 42px);
      margin: 0 -42px 4px 0;
    }
    .notices {
      max-height: 26dvh;
    }
    :host([paneled]) .notices {
      position: static;
    }
    :host([paneled]) .notices:not(:has([aria-live] .offers button)) {
      max-height: 15dvh;
    }
    lifegate-readout[brief] {
      position: fixed;
      top: 46px;
      bottom: auto;
    }
    lifegate-states {
      flex-basis: 100%;
      justify-content: center;
      max-width: 100%;
    }
    .crowd p {
      height: 5em;
      font-size: 12px;
    }
    .place {
      padding: 0;
    }
    .place .caption {
      position: absolute;
      clip-path: inset(50%);
    }
    aside {
      width: auto;
      border-block: 1px solid var(--line);
      border-left: 0;
    }
    .transport,
    .time {
      padding: 2px 6px;
    }
  }

  /* Height is what is short, so the tools and the panels' buttons run down the sides. */
  @media ${SIDEWAYS} {
    :host {
      grid-template:
        "tools edit      edit      counts nav" auto
        "tools strip     strip     strip  nav" auto
        "tools board     board     board  nav" minmax(0, 1fr)
        "tools story     story     story  nav" auto
        "tools transport transport time   nav" auto
        / auto minmax(0, 1fr) 76px minmax(0, 214px) auto;
    }
    header {
      display: contents;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
    .tools,
    nav {
      flex-direction: column;
      justify-content: start;
      padding: 2px;
    }
    nav {
      grid-area: nav;
      border-left: 1px solid var(--line);
    }
    .menu {
      top: 8px;
      right: 52px;
      grid-template-columns: 1fr 1fr;
      align-items: start;
      width: min(600px, 100vw - 60px);
      max-height: calc(100dvh - 16px);
    }
    .edit {
      grid-area: edit;
    }
    .transport,
    .time {
      padding: 2px 4px;
    }
    :host([paneled]) lifegate-canvas {
      grid-column: 2;
    }
    .welcome ~ main lifegate-canvas {
      grid-column: 2 / 4;
    }
    aside {
      grid-area: 3 / 3 / 4 / 5;
      width: auto;
      border-bottom: 1px solid var(--line);
    }
    .welcome {
      grid-area: 3 / 4;
      padding-block: 4px;
    }
    .welcome h2 {
      font-size: 14px;
    }
    .notices {
      max-height: 88px;
    }
    .strip {
      border-top: 1px solid var(--line);
    }
    .status {
      flex-basis: 240px;
    }
  }
`;
