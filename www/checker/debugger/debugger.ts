import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ArrowUpFromDot, ChevronDown, ChevronRight, type IconNode, RedoDot, UndoDot } from "lucide";
import "../../lessons/listing-view.js";
import "../../lessons/stepper.js";
import type { SeekEvent, Stepper } from "../../lessons/stepper.js";
import { coloured } from "../../lessons/syntax.js";
import { define } from "../../view/define.js";
import { icon } from "../../view/icon.js";
import type { Place, Snapshot, Target } from "../recording/snapshot.js";
import { count } from "../run.js";
import { legendView } from "./legend.js";
import { diagramView } from "./diagram-view.js";
import { type Diagram, spellPlace } from "./diagram.js";
import { debuggerStyles } from "./debugger.styles.js";
import type { Clock, RunState } from "./clock.js";
import { variablesView } from "./variables.js";
import { commentary } from "./words.js";

const PACE_MS = 140;
/** Playing skips steps if there are more than this, so that no run takes over a few minutes. */
const MOST_PLAYED = 1500;

/** What is followed from change to change. A grid goes by its name, since its index may change. */
type Followed = ({ grid: string } & Place) | { call: number; variable: string };

/**
 * Steps through one recorded run, or two side by side. It sits under a `theme`, and shows its
 * children beside the boards. It asks for another step by firing `seek`.
 */
@define("lifegate-debugger")
export class Debugger extends LitElement {
  static override styles = debuggerStyles;

  @property({ attribute: false }) clock!: Clock;
  @property({ attribute: false }) step = 0;
  /** Cells of the input to mark as wrong at the last step. */
  @property({ attribute: false }) wrong: Place[] = [];
  /** Shows all of the code, and not just the line in hand. */
  @property({ type: Boolean, reflect: true }) listing = false;
  @property({ attribute: false }) showsVariables = false;

  @state() private followed?: Followed;
  @state() private call?: number;
  @query("lifegate-stepper") stepper?: Stepper;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("step")) this.call = undefined;
    if (!changed.has("clock")) return;
    this.followed = undefined;
    this.stepper?.pause();
  }

  private seek(step: number): void {
    this.dispatchEvent(new CustomEvent("seek", { detail: step }));
  }

  private follow(wanted: Followed): void {
    const isSame = JSON.stringify(wanted) === JSON.stringify(this.followed);
    this.followed = isSame ? undefined : wanted;
  }

  /** A button that stays focusable at the end of its travel, so the keyboard keeps its place. */
  private jumper(label: string, step: number | undefined, shape?: IconNode) {
    const isStuck = step === undefined || step === this.step;
    const jump = () => {
      this.stepper?.pause();
      if (!isStuck) this.seek(step);
    };
    return html`<button
      class="quiet ${shape ? "icon" : ""}"
      aria-label=${label}
      title=${label}
      aria-disabled=${isStuck}
      @click=${jump}
    >
      ${shape ? icon(shape) : label.split(" ")[0]}
    </button>`;
  }

  private targetIn({ grids }: Snapshot, followed: Followed): Target | undefined {
    if (!("grid" in followed)) return followed;
    const grid = grids.findIndex(({ name }) => name === followed.grid);
    return grid < 0 ? undefined : { ...followed, grid };
  }

  private renderFollowing({ run, snapshot }: RunState) {
    const { followed, step } = this;
    if (!followed)
      return html`<span class="hint muted">Press a cell or a variable to follow it.</span>`;
    const target = this.targetIn(snapshot, followed);
    const change = (way: 1 | -1) => target && run.timeline.nextChange(step, target, way);
    const name =
      "grid" in followed ? `${followed.grid} ${spellPlace(followed)}` : followed.variable;
    return html`<span class="following">
      <span>Changes of <code>${name}</code></span>
      ${this.jumper("Previous change", change(-1))} ${this.jumper("Next change", change(1))}
    </span>`;
  }

  private renderTools([runState, rival]: RunState[]) {
    const { step, showsVariables } = this;
    const { timeline } = runState.run;
    const toggle = html`<button
      class="quiet toggle"
      aria-expanded=${showsVariables}
      @click=${() => (this.showsVariables = !showsVariables)}
    >
      ${icon(showsVariables ? ChevronDown : ChevronRight)} Variables
    </button>`;
    if (rival) return html`<div class="tools">${toggle}</div>`;
    return html`<div class="tools">
      ${toggle} ${this.jumper("Back over", timeline.over(step, -1), UndoDot)}
      ${this.jumper("Step over", timeline.over(step, 1), RedoDot)}
      ${this.jumper("Step out", timeline.out(step, 1), ArrowUpFromDot)}
      ${this.renderFollowing(runState)}
    </div>`;
  }

  private renderBoards({ diagrams, isOver }: RunState, isAlone: boolean) {
    const { followed } = this;
    return diagrams.map((diagram, index) => {
      const marks: Diagram["marks"] = { ...diagram.marks };
      if (index === 0 && isOver) marks.wrong = this.wrong;
      if (followed && "grid" in followed && followed.grid === diagram.name)
        marks.followed = [followed];
      const press = (place: Place, dragged: boolean) => {
        if (!dragged) this.follow({ grid: diagram.name, ...place });
      };
      return diagramView({ ...diagram, marks }, isAlone ? press : undefined);
    });
  }

  private renderListing({ run, snapshot }: RunState) {
    const lines = () => run.lines.map((code, index) => ({ code, names: [`${index + 1}`] }));
    return html`<lifegate-listing
      numbered
      .language=${run.language}
      .lines=${guard([run], lines)}
      .current=${`${snapshot.line}`}
    ></lifegate-listing>`;
  }

  private renderLine({ run, snapshot: { line } }: RunState) {
    return html`<code class="line" translate="no" aria-hidden="true"
      ><span class="muted">${line || ""}</span>
      ${coloured(run.lines[line - 1]?.trim() ?? "", run.language)}</code
    >`;
  }

  private renderVariables({ snapshot }: RunState, isAlone: boolean) {
    const { followed } = this;
    return variablesView(snapshot, {
      call: this.call,
      chooseCall: (call) => (this.call = call),
      isFollowed: (call, name) =>
        Boolean(
          followed && "call" in followed && followed.call === call && followed.variable === name,
        ),
      follow: isAlone ? (call, variable) => this.follow({ call, variable }) : undefined,
    });
  }

  private renderRival(runState: RunState) {
    const { run, snapshot, isOver } = runState;
    const most = Math.max(1, ...this.clock.runs.map(({ work }) => work));
    const work = run.timeline.workAt(snapshot.step);
    const ending = run.timeline.cut ? ", and more" : ", done";
    return html`<section aria-label=${run.name}>
      <label class="work">
        <b>${run.name}</b>
        <progress max=${most} value=${work}></progress>
        <span class="muted">${count(work)} reads and writes${isOver ? ending : ""}</span>
      </label>
      <div class="boards">${this.renderBoards(runState, false)}</div>
      ${legendView(runState)}
    </section>`;
  }

  protected override render() {
    const { clock, step, listing } = this;
    const runStates = clock.statesAt(step);
    const [runState] = runStates;
    const isAlone = runStates.length === 1;
    const stage = isAlone
      ? html`<div class="boards">${this.renderBoards(runState, true)}<slot></slot></div>
          ${legendView(runState)}`
      : html`<div class="pair">${runStates.map((one) => this.renderRival(one))}</div>`;
    const each = (view: (one: RunState) => unknown) =>
      html`<div class=${isAlone ? "" : "pair"}>${runStates.map(view)}</div>`;
    return html`<div class="debugger ${isAlone ? "alone" : ""}">
      <div class="stage">
        ${stage}
        <lifegate-stepper
          .index=${step}
          .last=${clock.last}
          .pace=${PACE_MS}
          .stride=${Math.ceil(clock.last / MOST_PLAYED)}
          @seek=${(event: SeekEvent) => this.seek(event.detail)}
        >
          ${each((one) => this.renderLine(one))}
          ${isAlone ? html`<p class="commentary">${commentary(runState)}</p>` : nothing}
        </lifegate-stepper>
        ${this.renderTools(runStates)}
        ${this.showsVariables ? each((one) => this.renderVariables(one, isAlone)) : nothing}
      </div>
      ${listing ? html`<div class="code">${each((one) => this.renderListing(one))}</div>` : nothing}
    </div>`;
  }
}
