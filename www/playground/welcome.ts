// What a first visit sees: a line that says what this is, three starts, and a board that is alive.
import { css, html, nothing, type TemplateResult } from "lit";
import { Code, GraduationCap, Pencil, X, type IconNode } from "lucide";
import { prefersStillness } from "../view/camera-paths.js";
import { icon } from "../view/icon.js";
import type { App } from "./app.js";
import { startDrawing } from "./commands/new-board.js";
import { GATEHOUSE, PULSAR_COURT } from "./gallery/welcome-scenes.js";

/** Slow enough to follow a glider by eye. */
const FIRST_SPEED = { rate: 5, step: 1n };

/** Opens the scene that fills this screen best, and plays it. */
export async function greet(app: App): Promise<void> {
  const { board, player, autosave, view } = app;
  await app.open({ text: (innerWidth < innerHeight ? PULSAR_COURT : GATEHOUSE).text });
  view.restyle({ labels: "none" });
  autosave.visit(null);
  app.update({ introducing: false, welcoming: true });
  // Under Learn, which a link may have opened, nobody would see it run.
  if (prefersStillness() || app.panel) return;

  const { speed } = player;
  player.speed = FIRST_SPEED;
  player.play();
  // This run is the page's own, so it is not saved, and it stops for a hand that would draw.
  autosave.ignoresRunning = true;
  const ownRun = new AbortController();
  const end = (): void => {
    autosave.ignoresRunning = false;
    if (player.speed === FIRST_SPEED) player.speed = speed;
    ownRun.abort();
  };
  board.on("sent", ({ type }) => type === "press" && player.pause(), ownRun.signal);
  board.on("command", end, ownRun.signal);
  player.on("change", () => (player.playing || player.journey) && end(), ownRun.signal);
}

interface Start {
  label: string;
  about: string;
  icon: IconNode;
  run(app: App): unknown;
}

const STARTS: Start[] = [
  {
    label: "Learn the problems",
    about: "Short lessons, one step at a time",
    icon: GraduationCap,
    run: (app) => app.update({ panel: "learn" }),
  },
  {
    label: "Check my code",
    about: "See where your solution slips",
    icon: Code,
    run: () => (location.hash = "learn=check"),
  },
  {
    label: "Draw",
    about: "Your own cells, walls and gates",
    icon: Pencil,
    run: startDrawing,
  },
];

export function welcome(app: App): TemplateResult {
  const start = ({ label, about, icon: picture, run }: Start, index: number): TemplateResult =>
    html`<button
      class=${index === 0 ? "primary" : ""}
      aria-label=${label}
      aria-describedby="start-${index}"
      @click=${() => app.attempt(() => run(app))}
    >
      ${icon(picture)}<b>${label}</b><small id="start-${index}">${about}</small>
    </button>`;
  const close = html`<button
    class="quiet icon close"
    aria-label="Close the welcome"
    title="Close (Escape)"
    @click=${() => app.update({ welcoming: false })}
  >
    ${icon(X)}
  </button>`;
  return html`<section class="welcome" aria-labelledby="welcome">
    <h2 id="welcome">The <em>Game of Life</em> and <em>Walls and Gates</em>, on one board</h2>
    <p>
      Cells live and die by their neighbours, while colour shows how far each room is from its
      nearest gate.
    </p>
    <div class="starts">${STARTS.map(start)}</div>
    ${app.untouched ? nothing : close}
  </section>`;
}

export const welcomeStyles = css`
  .welcome {
    position: relative;
    grid-area: welcome;
    display: grid;
    align-content: safe center;
    gap: 14px;
    width: clamp(260px, 27vw, 400px);
    padding: 24px clamp(16px, 2vw, 32px);
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }
  .welcome h2 {
    font-size: clamp(20px, 1.95vw, 30px);
    font-weight: 500;
    letter-spacing: -0.025em;
    line-height: 1.2;
  }
  .welcome em {
    font-style: normal;
    font-weight: 700;
    white-space: nowrap;
  }
  .welcome p {
    margin: 0 0 10px;
    color: var(--muted);
    font-size: 15px;
  }
  .starts {
    display: grid;
    gap: 10px;
  }
  .starts button {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 12px;
    padding: 14px;
    border-radius: 12px;
    font-size: 15px;
    text-align: left;
    white-space: normal;
  }
  .starts button svg {
    grid-row: span 2;
    width: 22px;
    height: 22px;
  }
  .starts b {
    font-weight: 600;
  }
  .starts small {
    font-size: 13px;
    font-weight: 400;
    line-height: 1.3;
  }
  .starts :not(.primary) > small {
    color: var(--muted);
  }
  .starts :not(.primary) > svg {
    color: var(--accent);
  }
  .welcome .close {
    position: absolute;
    top: 4px;
    right: 4px;
  }
`;
