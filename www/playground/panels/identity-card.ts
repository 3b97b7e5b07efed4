// What Identify found, as a card.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Identified } from "../../worker/studies.js";

export const cardStyles = css`
  .card {
    display: grid;
    gap: 6px;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--hover);
  }
  .card strong::first-letter,
  .objects .name::first-letter {
    text-transform: uppercase;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
    margin: 0;
    font-size: 13px;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
  }
  code {
    font: 12px var(--mono);
    overflow-wrap: anywhere;
  }
  dd code {
    display: block;
    max-height: 4.5em;
    overflow-y: auto;
    -webkit-user-select: all;
    user-select: all;
  }
  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    background: var(--accent);
  }
  .swatch.rotor {
    background: var(--gate);
  }
`;

const rounded = (value: number | null): string | null =>
  value === null ? null : String(Math.round(100 * value) / 100);

function part(pairs: Float64Array, name: string, meaning: string): TemplateResult {
  return html`<span class="swatch ${name}"></span>${pairs.length / 2} ${meaning}`;
}

export function identityCard(identity: Identified): TemplateResult {
  const {
    kind,
    name,
    description,
    apgcode,
    leastPopulation: least,
    greatestPopulation: most,
  } = identity;
  const changes = kind === "oscillator" || kind === "spaceship";
  const oscillates = kind === "oscillator";
  const facts: [string, unknown][] = [
    ["Apgcode", apgcode && html`<code>${apgcode}</code>`],
    ["Population", least === most ? least : `${least} to ${most}`],
    ["Heat", changes && rounded(identity.heat)],
    ["Volatility", oscillates && rounded(identity.volatility)],
    ["Mod", changes && identity.mod],
    ["Rotor", oscillates && part(identity.rotor, "rotor", "cells change")],
    ["Stator", oscillates && part(identity.stator, "stator", "cells stay live")],
  ];
  const known = facts.filter(([, value]) => value);
  return html`<div class="card">
    ${name ? html`<strong>${name}</strong>` : nothing}
    <p>${description}</p>
    ${
      known.length > 0
        ? html`<dl>
            ${known.map(
              ([term, value]) =>
                html`<dt>${term}</dt>
                  <dd>${value}</dd>`,
            )}
          </dl>`
        : nothing
    }
  </div>`;
}
