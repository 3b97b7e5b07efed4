// A solution's work: a heat map of its writes, and its counts beside the usual solution's.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Problem } from "../problems/problem.js";
import { count } from "../run.js";
import type { Assessment, Sample, Work } from "../work.js";

// The plotting area, inside a view box of 240 by 150.
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 232, 8, 118];
const SHADES = 6;

const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

/** One path for each shade. A cell that was written once gets the calm one, whatever the most is. */
function heatMap(sample: Sample): TemplateResult {
  const { side, heat } = sample;
  const most = heat.reduce((a, b) => Math.max(a, b), 0);
  const shadeOf = (writes: number) =>
    writes <= 1 ? writes : 1 + Math.ceil((SHADES * (writes - 1)) / Math.max(most - 1, SHADES));
  const paths = Array.from({ length: SHADES + 2 }, () => "");
  heat.forEach((writes, cell) => {
    paths[shadeOf(writes)] += `M${cell % side} ${Math.floor(cell / side)}h1v1h-1z`;
  });
  const fill = (shade: number) => {
    if (shade <= 1) return shade ? "var(--once)" : "var(--board)";
    return `color-mix(in oklab, var(--hot) ${((shade - 2) * 100) / (SHADES - 1)}%, var(--warm))`;
  };
  const key = (shade: number, text: string) =>
    html`<li><i style="background: ${fill(shade)}"></i>${text}</li>`;
  const label = `Writes to each cell of the ${side}×${side} board. The most is ${count(most)}.`;
  return html`<figure>
    <figcaption>Writes to each cell, ${side}×${side}</figcaption>
    <svg class="heat" viewBox="0 0 ${side} ${side}" role="img" aria-label=${label}>
      ${paths.map((path, shade) => svg`<path d=${path} style="fill: ${fill(shade)}" />`)}
    </svg>
    <ul class="key">
      ${key(0, "0")} ${key(1, "1")} ${most > 2 ? key(2, "2") : nothing}
      ${most > 1 ? key(shadeOf(most), count(most)) : nothing}
    </ul>
  </figure>`;
}

interface Axis {
  title: string;
  name: string;
  value(sample: Sample): number;
}

/** Reads and writes on a scale of powers of ten, since the two solutions can be far apart. */
function plot(problem: Problem, all: Sample[], axis: Axis) {
  const samples = all.filter(({ outcome }) => outcome === "right" || outcome === "slow");
  if (samples.every(({ reads, writes }) => reads + writes === 0)) return nothing;
  const hasUsual = samples.every(({ usual }) => usual);
  const values = samples
    .flatMap((one) => [one, one.usual ?? one])
    .flatMap(({ reads, writes }) => [reads, writes]);
  const widest = Math.max(...samples.map(axis.value));
  const low = Math.floor(Math.log10(Math.max(1, Math.min(...values))));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const x = (sample: Sample) => LEFT + (axis.value(sample) / widest) * (RIGHT - LEFT);
  const y = (value: number) =>
    BOTTOM - ((Math.log10(Math.max(1, value)) - low) / (high - low)) * (BOTTOM - TOP);

  const series = (who: "own" | "usual", kind: "reads" | "writes") => {
    const point = (one: Sample) => [x(one), y((who === "own" ? one : one.usual!)[kind])];
    const dot = (one: Sample) =>
      svg`<circle class=${one.outcome} cx=${point(one)[0]} cy=${point(one)[1]} r="2.6" />`;
    return svg`<g class="${who} ${kind}">
      <polyline points=${samples.map(point).join(" ")} />${who === "own" ? samples.map(dot) : nothing}
    </g>`;
  };
  const level = (power: number) => svg`
    <path class="rule" d="M${LEFT} ${y(10 ** power)}H${RIGHT}" />
    <text x=${LEFT - 4} y=${y(10 ** power) + 3} text-anchor="end">${short.format(10 ** power)}</text>`;
  const tick = (value: number) =>
    svg`<text x=${LEFT + (value / widest) * (RIGHT - LEFT)} y=${BOTTOM + 13} text-anchor="middle">${value}</text>`;
  const spoken = samples.map((one) => {
    const stopped = one.outcome === "slow" ? ", and was stopped" : "";
    const usual = one.usual
      ? `; ${problem.usual?.name}, ${count(one.usual.reads)} and ${count(one.usual.writes)}`
      : "";
    return `${axis.value(one)}: ${count(one.reads)} reads and ${count(one.writes)} writes${stopped}${usual}.`;
  });
  return html`<figure>
    <figcaption>${axis.title}</figcaption>
    <svg
      class="chart"
      viewBox="0 0 240 150"
      role="img"
      aria-label="By ${axis.name}. ${spoken.join(" ")}"
    >
      ${Array.from({ length: high - low + 1 }, (_, index) => level(low + index))}
      ${[0, Math.round(widest / 2), widest].map(tick)}
      <text x=${(LEFT + RIGHT) / 2} y="146" text-anchor="middle">${axis.name}</text>
      ${hasUsual ? [series("usual", "reads"), series("usual", "writes")] : nothing}
      ${series("own", "reads")} ${series("own", "writes")}
    </svg>
  </figure>`;
}

const MEMORIES = { constant: "Constant", row: "A row", board: "A whole board" };

function findings({ text, memory, memoryText }: Assessment): TemplateResult {
  return html`<dl class="measures">
    <dt>Work</dt>
    <dd>${text}</dd>
    <dt>Memory</dt>
    <dd><b>${MEMORIES[memory]}.</b> ${memoryText}</dd>
  </dl>`;
}

export function workReport(problem: Problem, work: Work): TemplateResult {
  const { bySize, bySources, assessment } = work;
  const largest = bySize.findLast(({ outcome }) => outcome === "right") ?? bySize[0];
  const wasStopped = [...bySize, ...bySources].some(({ outcome }) => outcome === "slow");
  const source = problem.kinds.find(({ value }) => value === problem.source)?.name;
  const sizes = { title: "By size", name: "cells a side", value: (one: Sample) => one.side };
  const sources = {
    title: `By starting cells, ${bySources[0]?.side}×${bySources[0]?.side}`,
    name: `cells that hold: ${source}`,
    value: (one: Sample) => one.sources,
  };
  const usual = html`<li class="usual"><s></s>${problem.usual?.name}</li>`;
  const key = html`<ul class="key">
    <li class="own"><s></s>Yours</li>
    ${largest?.usual ? usual : nothing}
    <li><s></s>Writes</li>
    <li class="reads"><s></s>Reads</li>
    ${wasStopped ? html`<li class="own"><u></u>Stopped there</li>` : nothing}
  </ul>`;
  const plots = [plot(problem, bySize, sizes), plot(problem, bySources, sources)];
  return html`${assessment ? findings(assessment) : nothing}
    <div class="work">
      ${largest?.heat.some(Boolean) ? heatMap(largest) : nothing}
      <div class="plots">${plots} ${plots[0] === nothing ? nothing : key}</div>
    </div>`;
}
