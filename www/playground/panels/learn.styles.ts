import { css } from "lit";

const trackStyles = css`
  .tracks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    align-content: start;
    gap: clamp(14px, 3vh, 28px) 48px;
    max-width: 1040px;
    margin: 0 auto;
    padding: var(--lifegate-padding);
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 8px 24px;
    font-size: 15px;
  }
  .lead p {
    flex: 1 1 320px;
  }
  .tracks :is(p, ol, h3) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .tracks h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--line);
    font-size: 17px;
  }
  .tracks ol {
    margin: 4px -10px;
  }
  li button {
    gap: 12px;
    width: 100%;
    padding: clamp(3px, 3vh - 17px, 8px) 10px;
    line-height: 1.3;
    text-align: left;
    white-space: normal;
  }
  li svg {
    color: var(--muted);
  }
  li span {
    display: grid;
    flex: 1;
  }
  li b {
    font-weight: 600;
  }
  small,
  li em {
    color: var(--muted);
    font-size: 12.5px;
    font-style: normal;
    font-weight: 400;
  }
  :is(.done, .next) :is(svg, em) {
    color: var(--accent);
    font-weight: 600;
  }
  .next button {
    background: var(--tint);
  }
`;

export const learnStyles = css`
  ${trackStyles}
  :host {
    display: contents;
  }
  dialog {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    width: min(1280px, 100% - 32px);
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
    align-items: center;
    gap: 4px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    margin: 0 auto 0 12px;
    font-size: 16px;
  }
  .back {
    margin-right: auto;
    padding-left: 6px;
  }
  .onward {
    gap: 0;
  }
  .notes > * {
    margin: 0;
    padding: 10px 20px;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .remark {
    max-height: 30vh;
    overflow-y: auto;
  }
  .page {
    --lifegate-frame: none;
    --lifegate-padding: 20px;
    overflow-y: auto;
    outline: none;
  }
  @media (max-width: 860px) {
    dialog {
      width: 100%;
      height: 100%;
      border: 0;
      border-radius: 0;
    }
    .head {
      gap: 0;
      padding: 4px;
    }
    .head button {
      gap: 0;
      padding: 0 8px;
    }
    .head span {
      font-size: 0;
    }
    .page {
      --lifegate-padding: 16px;
    }
  }
`;
