// The two paths through the lessons and the problems, and how far the reader has come on each.
import { html, type TemplateResult } from "lit";
import { BookOpen, CircleCheck, Code } from "lucide";
import { PROBLEMS } from "../../checker/problems/index.js";
import { LESSONS, type LessonName } from "../../lessons/catalogue.js";
import { isDone, type ItemKind, placeOf } from "../../lessons/progress.js";
import { icon } from "../../view/icon.js";

/** A lesson or a problem. */
export interface TrackItem {
  kind: ItemKind;
  name: string;
  title: string;
  summary: string;
}

/** Each lesson is followed by the problems that name it. */
function itemsOf(lessons: LessonName[]): TrackItem[] {
  return LESSONS.filter(({ name }) => lessons.includes(name)).flatMap((lesson): TrackItem[] => [
    { kind: "lesson", ...lesson },
    ...PROBLEMS.filter((problem) => problem.lesson === lesson.name).map(
      ({ id, title, teaches }): TrackItem => ({
        kind: "problem",
        name: id,
        title,
        summary: teaches,
      }),
    ),
  ]);
}

const TRACKS = [
  {
    title: "From the Game of Life",
    items: itemsOf(["rules", "in-place", "infinite", "bits"]),
    article: { href: "life-in-place.html", title: "Life in place, and then without edges" },
  },
  {
    title: "From Walls and Gates",
    items: itemsOf(["gates", "race"]),
    article: { href: "one-queue.html", title: "One queue, or a search from each gate?" },
  },
];

/** What comes next in its track, if anything does. */
export function itemAfter(kind: ItemKind, name: string): TrackItem | undefined {
  const isThis = (item: TrackItem) => item.kind === kind && item.name === name;
  const items = TRACKS.find((track) => track.items.some(isThis))?.items;
  return items?.[items.findIndex(isThis) + 1];
}

export const itemLabel = ({ kind, title }: TrackItem): string =>
  kind === "problem" ? `Solve ${title}` : title;

function standing({ kind, name }: TrackItem): string {
  if (isDone(kind, name)) return kind === "lesson" ? "Done" : "Solved";
  const { step } = kind === "lesson" ? placeOf(name) : { step: "" };
  return step ? `At step ${step}` : "";
}

function itemView(item: TrackItem, isNext: boolean, go: (item: TrackItem) => void): TemplateResult {
  const { kind, name, summary } = item;
  const done = isDone(kind, name);
  const id = `${kind}-${name}`;
  return html`<li class=${done ? "done" : isNext ? "next" : ""}>
    <button
      class="quiet"
      aria-label=${itemLabel(item)}
      aria-describedby="${id} ${id}-standing"
      @click=${() => go(item)}
    >
      ${icon(done ? CircleCheck : kind === "lesson" ? BookOpen : Code)}
      <span><b>${itemLabel(item)}</b> <small id=${id}>${summary}</small></span>
      <em id="${id}-standing">${standing(item) || (isNext ? "Next" : "")}</em>
    </button>
  </li>`;
}

export function tracksView(go: (item: TrackItem) => void, check: () => void): TemplateResult {
  const track = ({ title, items, article }: (typeof TRACKS)[number]) => {
    const ahead = items.filter(({ kind, name }) => !isDone(kind, name));
    return html`<section aria-label=${title}>
      <h3>${title} <small>${items.length - ahead.length} of ${items.length} done</small></h3>
      <ol>
        ${items.map((item) => itemView(item, item === ahead[0], go))}
      </ol>
      <p>Article: <a href=${article.href}>${article.title}</a></p>
    </section>`;
  };
  return html`<div class="tracks">
    <div class="lead">
      <p>
        Step through a lesson, then solve its problems. New to all this?
        <a href="tutorial.html">Read the tutorial</a>.
      </p>
      <button class="primary" @click=${check}>Check your solution</button>
    </div>
    ${TRACKS.map(track)}
  </div>`;
}
