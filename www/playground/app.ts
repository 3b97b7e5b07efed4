import { PLAIN, needsBounds } from "../view/toolbox.js";
import { BoardView } from "../view/board-view.js";
import { creates, replaces, type Command, type Opening } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import type { FillOptions } from "../lib/fill.js";
import type { ParseOptions } from "../lib/options.js";
import type { LinkView } from "../lib/link.js";
import { Autosave } from "./storage/autosave.js";
import { afterBoxes } from "./controls/box.js";
import { Crowd } from "./gallery/crowd.js";
import { failure, type LifegateError } from "../lib/errors.js";
import { Sources } from "./files/source.js";
import { Question, type Offer } from "./question.js";
import { Jobs } from "./jobs.js";
import { RuleStore } from "./storage/rule-store.js";
import { NoteTool } from "./notes/note-tool.js";
import { TourStart } from "./notes/tour-start.js";
import { readRecipe, type Recipe } from "./recipe.js";
import type { Action } from "./commands/actions.js";
import { readSpeed, type ChosenSpeed } from "./commands/speeds.js";
import { Lookahead } from "./study/lookahead.js";
import { firstSoup } from "./study/soups.js";

export type PanelName =
  "library" | "study" | "setup" | "field" | "notes" | "files" | "share" | "help" | "learn";

/** A line beside the board. It never blocks, and goes away with the next change to the board. */
export interface Notice {
  text: string;
  error?: boolean;
  offers?: Offer[];
  /** What it asks, if some work waits for the answer. */
  question?: Question;
}

export function noticeOf(error: unknown): Notice {
  const { message: text } = error as Error;
  if (!(error instanceof Question)) return { text, error: true };
  return { text, offers: error.offers, error: error.options.isError, question: error };
}

type Settable =
  | "panel"
  | "notice"
  | "menuOpen"
  | "brushOpen"
  | "speedBoxOpen"
  | "density"
  | "soup"
  | "pasted"
  | "warningFolded"
  | "introducing"
  | "welcoming";

/** The playground's state, which every bar and panel shows a part of. `toBoard` asks for the focus there. */
export class App extends Emitter<{ change: void; toBoard: void }> {
  readonly view = new BoardView("page");
  readonly board = this.view.board;
  readonly player = this.view.player;
  readonly toolbox = this.view.toolbox;
  readonly selection = this.toolbox.selection;
  readonly tour = this.view.tour;
  readonly noteTool = new NoteTool(this.view);
  readonly tourStart = new TourStart(this);
  readonly rules = new RuleStore();
  readonly sources = new Sources(this);
  readonly jobs = new Jobs(this.board.report);
  readonly lookahead = new Lookahead(this);
  readonly crowd = new Crowd(this.view);
  readonly autosave = new Autosave(this.board, () => ({
    ...this.linkView,
    source: this.sources.reference,
  }));

  panel: PanelName | null = null;
  notice: Notice | null = null;
  menuOpen = false;
  brushOpen = false;
  speedBoxOpen = false;
  /** The actions that have been used in this visit. Those that were folded away then stay out. */
  readonly used = new Set<Action>();
  /** Whether a first visit's words and starts are on show. They stay until they are in the way. */
  welcoming = false;
  /** Whether the visitor has yet to use an action, or change the board. */
  untouched = true;
  /** The board's own. They are kept while its field is off, for when it is turned on again. */
  fillOptions: FillOptions = {};
  /** Of a random fill. */
  density = 0.35;
  soup = firstSoup();
  /** The text of the piece that is being pasted, which could be opened instead. */
  pasted: { text: string; options: ParseOptions } | null = null;
  /** Whether the warning that autosave is off has been folded away. */
  warningFolded = false;
  /** Whether the title and comments of the board that has just opened are on show. */
  introducing = false;
  /** What each cave and maze was made from, by the board's serial number. */
  readonly recipes = new Map<number, Recipe>();
  #fillsUnderWay = 0;

  constructor() {
    super();
    const changed = (): void => this.emit("change");
    this.board.on("command", () => (this.notice = null));
    let { serial } = this.board.status;
    this.board.on("change", (command) => {
      if (serial !== this.board.status.serial) this.fillOptions = {};
      serial = this.board.status.serial;
      if (this.#fillsUnderWay === 0) this.fillOptions = this.board.status.fill ?? this.fillOptions;
      if (!this.board.status.size && needsBounds(this.toolbox.brush.tool))
        this.toolbox.choose({ tool: "cell" });
      if (command && replaces(command)) this.#replaced(command);
      if (command && command.type !== "open") this.untouched = false;
    });
    this.board.on("dropped", (count) => {
      const cells = count === 1 ? "1 cell was" : `${count.toLocaleString("en")} cells were`;
      this.tell(`${cells} lost over the board's edge. Undo brings them back.`);
    });
    this.board.on("restated", () => {
      const { rule } = this.board.status;
      this.tell(`Cells in states that ${rule} lacks were put in states that it has.`);
    });
    this.board.on("error", (error) => this.fail(error));
    this.player.on("change", () => {
      if (this.player.playing || this.player.journey) this.notice = null;
    });
    this.view.on("change", changed);
    this.jobs.on("change", changed);
    this.autosave.on("change", changed);
    this.on("change", () => this.autosave.viewChanged());
  }

  #replaced(command: Command): void {
    this.introducing = command.type === "open";
    this.welcoming = false;
    // Numbers that were in the way on one board are not missed on the next.
    if (this.view.look.labels === "none") this.view.restyle({ labels: "numbers" });
  }

  update(changes: Partial<Pick<App, Settable>>): void {
    Object.assign(this, changes);
    if (changes.panel && changes.panel !== "learn") this.welcoming = false;
    // A figure or size that is not on show is not in force.
    if (changes.brushOpen === false) this.toolbox.choose(PLAIN);
    this.emit("change");
  }

  tell(text: string, ...offers: Offer[]): void {
    this.update({ notice: { text, offers } });
  }

  fail(error: unknown, ...offers: Offer[]): void {
    this.update({ notice: { ...noticeOf(error), ...(offers.length > 0 && { offers }) } });
  }

  /** The question that is on show beside the board. */
  get question(): Question | undefined {
    return this.notice?.question;
  }

  /** For work that would throw a floating piece away. The engine refuses its own commands alike. */
  requireNoPiece(): void {
    if (this.selection.floating) throw failure("floating", "Place or discard the piece first.");
  }

  /** An error that a floating piece has caused becomes a question, after which `retry` goes on. */
  orQuestion(error: unknown, retry: () => unknown): unknown {
    if ((error as LifegateError).code !== "floating") return error;
    const offer = (label: string, type: "place" | "deselect"): Offer => ({
      label,
      take: () => this.apply({ type }).then(retry),
    });
    const offers = [offer("Place it", "place"), offer("Discard it", "deselect")];
    return new Question("What should become of the piece first?", offers);
  }

  /** Does some work with what the boxes show, and makes a notice of its failure. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await afterBoxes(work);
    } catch (error) {
      this.board.report(this.orQuestion(error, work));
    }
  }

  /** Does what a button or a key asks. */
  run(action: Action): Promise<void> {
    this.used.add(action);
    this.untouched = false;
    if (this.menuOpen) this.emit("toBoard");
    this.update({ menuOpen: false });
    return this.attempt(() => action.run(this));
  }

  async apply(command: Command): Promise<void> {
    if (creates(command)) this.requireNoPiece();
    await this.board.apply(command);
  }

  /** Turns the field on with these options changed. A second change need not wait for the first. */
  async setFill(changes: FillOptions): Promise<void> {
    const before = this.fillOptions;
    this.fillOptions = { ...before, ...changes };
    this.#fillsUnderWay++;
    try {
      await this.apply({ type: "fill", options: this.fillOptions });
    } catch (error) {
      this.fillOptions = this.board.status.fill ?? before;
      throw error;
    } finally {
      this.#fillsUnderWay--;
      this.emit("change");
    }
  }

  /** Puts another board in this one's place. Undo brings this one back. */
  async open(opening: Opening, view?: LinkView): Promise<void> {
    await this.rules.withFile((rules) =>
      this.apply({ type: "open", ...opening, ...(rules && { rules }) }),
    );
    if (!view) return;
    this.view.fromLink(view);
    if (typeof view.tourStart === "string") this.tourStart.keep(view.tourStart);
    if (view.crowd === true) this.crowd.present = true;
    const recipe = readRecipe(view.recipe);
    if (recipe) this.recipes.set(this.board.status.serial, recipe);
    this.player.speed = readSpeed(String(view.speed)) ?? this.player.speed;
    this.emit("change");
  }

  /** How the board is being watched, for links and autosaves. Defaults are left out. */
  get linkView(): LinkView {
    return {
      ...this.view.toLink(),
      tourStart: this.tourStart.board,
      crowd: this.crowd.present || undefined,
      recipe: this.recipes.get(this.board.status.serial),
      speed: (this.player.speed as Partial<ChosenSpeed>).label,
    };
  }
}
