// The two paths through the lessons and the problems, and how far the reader has come on each.
import { html, type TemplateResult } from "lit";
import { BookOpen, CircleCheck, Code } from "lucide";
import { PROBLEMS } from "../../checker/problems/index.js";
import { LESSONS, type LessonName } from "../../lessons/catalogue.js";
import { isDone, type Kind, placeOf } from "../../lessons/progress.js";
import { icon } from "../../view/icon.js";

/** A lesson or a problem. */
export interface Stage {
  kind: Kind;
  name: string;
  title: string;
  summary: string;
}

/** Each lesson is followed by the problems that name it. */
function stagesOf(lessons: LessonName[]): Stage[] {
  return LESSONS.filter(({ name }) => lessons.includes(name)).flatMap((lesson): Stage[] => [
    { kind: "lesson", ...lesson },
    ...PROBLEMS.filter((problem) => problem.lesson === lesson.name).map(
      ({ id, title, teaches }): Stage => ({ kind: "problem", name: id, title, summary: teaches }),
    ),
  ]);
}

const TRACKS = [
  {
    title: "From the Game of Life",
    stages: stagesOf(["rules", "in-place", "infinite", "bits"]),
    article: { href: "life-in-place.html", title: "Life in place, and then without edges" },
  },
  {
    title: "From Walls and Gates",
    stages: stagesOf(["gates", "race"]),
    article: { href: "one-queue.html", title: "One queue, or a search from each gate?" },
  },
];

/** What comes next in its track, if anything does. */
export function stageAfter(kind: Kind, name: string): Stage | undefined {
  const isThis = (stage: Stage) => stage.kind === kind && stage.name === name;
  const stages = TRACKS.find((track) => track.stages.some(isThis))?.stages;
  return stages?.[stages.findIndex(isThis) + 1];
}

export const stageLabel = ({ kind, title }: Stage): string =>
  kind === "problem" ? `Solve ${title}` : title;

function standing({ kind, name }: Stage): string {
  if (isDone(kind, name)) return kind === "lesson" ? "Done" : "Solved";
  const { step } = kind === "lesson" ? placeOf(name) : { step: "" };
  return step ? `At step ${step}` : "";
}

function stageView(stage: Stage, isNext: boolean, go: (stage: Stage) => void): TemplateResult {
  const { kind, name, summary } = stage;
  const done = isDone(kind, name);
  const id = `${kind}-${name}`;
  return html`<li class=${done ? "done" : isNext ? "next" : ""}>
    <button
      class="quiet"
      aria-label=${stageLabel(stage)}
      aria-describedby="${id} ${id}-standing"
      @click=${() => go(stage)}
    >
      ${icon(done ? CircleCheck : kind === "lesson" ? BookOpen : Code)}
      <span><b>${stageLabel(stage)}</b> <small id=${id}>${summary}</small></span>
      <em id="${id}-standing">${standing(stage) || (isNext ? "Next" : "")}</em>
    </button>
  </li>`;
}

export function tracksView(go: (stage: Stage) => void, check: () => void): TemplateResult {
  const track = ({ title, stages, article }: (typeof TRACKS)[number]) => {
    const ahead = stages.filter(({ kind, name }) => !isDone(kind, name));
    return html`<section aria-label=${title}>
      <h3>${title} <small>${stages.length - ahead.length} of ${stages.length} done</small></h3>
      <ol>
        ${stages.map((stage) => stageView(stage, stage === ahead[0], go))}
      </ol>
      <p>Article: <a href=${article.href}>${article.title}</a></p>
    </section>`;
  };
  return html`<div class="tracks">
    <div class="lead">
      <p>
        Step through a lesson, then solve its problems and watch your own code run. New to both?
        <a href="tutorial.html">Read the tutorial</a>.
      </p>
      <button class="primary" @click=${check}>Check your solution</button>
    </div>
    ${TRACKS.map(track)}
  </div>`;
}
