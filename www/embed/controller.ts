import type { ParseOptions } from "../lib/options.js";
import type { BoardView } from "../view/board-view.js";
import { prefersStillness } from "../view/camera-paths.js";
import { SQUARES, extentOf } from "../view/lattice.js";
import { restarts, type Command, type Size } from "../worker/commands.js";
import { readChoice, readSetup, type Playback } from "./attributes.js";
import { CellEvents } from "./cells.js";
import { readChildren, type ChildNotes } from "./children.js";
import { CuePlayer } from "./cue-player.js";
import { ask } from "./exercise/ask.js";
import { EXERCISES, answersOf, type Exercise } from "./exercise/exercise.js";
import { ErrorList } from "./error-list.js";
import { Lifecycle } from "./lifecycle.js";
import { Markup } from "./markup.js";
import { open, read, withOptions, type FetchedSource, type PatternSource } from "./opening.js";
import { PlaygroundLink } from "./playground-link.js";
import type { BoardProperties } from "./properties.js";
import { DISPLAY_SETTINGS, DisplaySettings, type DisplaySetting } from "./settings.js";

const PLANE_SHAPE = { width: 24, height: 14 };

/** The page's pattern, as it was last opened. */
interface OpenedPattern {
  pattern: FetchedSource;
  serial: number;
  /** Whether it had gates and no life. */
  asRooms: boolean;
  /** The notes and tour that came with it. */
  own: ChildNotes;
}

/** Keeps a board as its element describes it, by doing only what each change calls for. */
export class BoardController {
  readonly lifecycle = new Lifecycle();
  readonly settings = new DisplaySettings(this.lifecycle);
  readonly errors: ErrorList;
  readonly cues: CuePlayer;
  readonly link: PlaygroundLink;
  cellEvents: CellEvents | undefined;
  exercise: Exercise | undefined;
  /** Whether the cells have been changed since the pattern opened. */
  edited = false;

  readonly #host: BoardProperties;
  readonly #markup: Markup;
  /** What `load`, or the answer to a question, put in the place of the page's own source. */
  #loaded: PatternSource | undefined;
  /** What last failed to open, and could be tried with other options. */
  #refused: PatternSource | undefined;
  #opened: OpenedPattern | undefined;
  #ready = Promise.resolve();
  #fetching = new AbortController();
  /** A script's tour is to start when the board comes into sight. */
  #tourWaits = false;
  /** Whether the board has changed since its exercise was set. */
  #exerciseIsStale = false;

  constructor(host: BoardProperties) {
    this.#host = host;
    this.#markup = new Markup(host);
    this.errors = new ErrorList(host);
    this.cues = new CuePlayer(this, host);
    this.link = new PlaygroundLink(host, () => this.edited);
    this.lifecycle.on("view", (view) => this.#adopt(view));
    this.lifecycle.on("change", (command) => this.#changed(command));
    this.lifecycle.on("playing", () => host.requestUpdate());
    this.lifecycle.on("error", (error) => this.errors.add("board", error));
  }

  /** Whether this is a floor plan, with nothing on it that Life could change. */
  get rooms(): boolean {
    const { status } = this.lifecycle;
    const isStill = status?.population === 0n && status.generation === status.origin;
    return isStill && this.#opened?.asRooms === true;
  }

  /** What the page did to its first board as it opened does not count. */
  get undoable(): boolean {
    return Boolean(this.lifecycle.status?.canUndo) && (this.edited || this.#opened?.serial !== 1);
  }

  /** The proportions that the figure takes, in widths of a cell. */
  get shape(): Size {
    const { status, view } = this.lifecycle;
    const cells = this.exercise?.area ?? this.settings.area ?? status?.size;
    return cells ? extentOf(view?.camera.lattice ?? SQUARES, cells) : PLANE_SHAPE;
  }

  /** Resolves once the board is as its element now describes it. */
  sync(): Promise<void> {
    const { source, setup, reading, children, settings } = this.#markup.takeChanges();
    if (source) this.#loaded = undefined;
    if (reading && this.#loaded) this.#loaded = { ...this.#loaded, options: undefined };
    if (source || setup) {
      this.#ready = this.restore();
    } else if (children || settings.length > 0) {
      if (settings.includes("givenGeneration")) this.pause();
      this.#ready = this.use(async (view) => {
        if (children) await this.#annotate(view);
        await this.#apply(settings, {});
      });
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  /** Work on the board, after all that was asked for before. With no board, it fails as the opening did. */
  use<T>(work: (view: BoardView) => Promise<T>): Promise<T> {
    const ready = this.#ready;
    return this.lifecycle.run(async (view) => {
      if (!this.lifecycle.status) await ready;
      try {
        return await work(view);
      } finally {
        if (this.exercise && this.#exerciseIsStale)
          await this.errors.attempt("board", () => this.#ask(view));
      }
    });
  }

  async load(source: PatternSource): Promise<void> {
    const before = this.sync();
    const opened = this.#open(source);
    this.#ready = opened.catch(() => before);
    this.#ready.catch(() => {});
    await opened;
    this.#loaded = source;
  }

  /** Answers the question that a pattern's refusal asked. A further one is asked in turn. */
  choose(options: ParseOptions): Promise<void> {
    return this.load(withOptions(this.#refused!, options));
  }

  /** Opens the page's pattern again, and shows it as the page says. */
  restore(): Promise<void> {
    return this.#open(this.#loaded ?? this.#markup.source);
  }

  /** Within `use`: brings back the page's cells, and leaves the camera, look and field as they are. */
  async reopen(view: BoardView): Promise<void> {
    const { board } = view;
    const { fill } = board.status;
    await view.keep(view.state, () => this.#openPattern(view, this.#opened!.pattern));
    if (board.status.size) await board.apply({ type: "fill", options: fill });
  }

  /** Stops whatever is moving the board by itself. */
  pause(): void {
    this.#tourWaits = false;
    this.lifecycle.play(false);
    this.#rest();
  }

  /** Applies a setting at the next `sync`, even if it is as it was. */
  repeat(setting: DisplaySetting): void {
    this.#markup.repeat(setting);
    this.#host.requestUpdate();
  }

  /** Sets the speed, and turns playing into what it means for this board. */
  pace({ speed, loop }: Playback): void {
    const { lifecycle } = this;
    if (!lifecycle.view) return;
    const { board, player, wavefront, tour } = lifecycle.view;
    const { staging } = board.status.annotations;
    const scriptedSpeed = staging.rate ?? staging.step ?? staging.autoplay;
    if (this.#host.speed || !scriptedSpeed) player.speed = speed;
    if (this.#host.loop || !staging.restart) player.loop = loop;
    wavefront.speed = this.#host.speed ? speed.rate * Number(speed.step) : undefined;
    if (this.#tourWaits && lifecycle.inSight) tour.play();
    this.#tourWaits &&= !lifecycle.inSight;
    if (!lifecycle.playing || !(this.rooms || this.exercise)) return;
    lifecycle.play(false);
    if (this.exercise) return;
    this.use(async (view) => {
      await this.settings.showField();
      void view.wavefront.spread();
    }).catch(board.report);
  }

  #rest(): void {
    const { tour, wavefront, player } = this.lifecycle.view ?? {};
    tour?.pause();
    wavefront?.hold();
    player?.pause();
  }

  /** Takes the place of any run or download that is under way. A failure is also shown. */
  #open(source: PatternSource): Promise<void> {
    this.#fetching.abort();
    const { signal } = (this.#fetching = new AbortController());
    this.#rest();
    const opened = this.lifecycle.run(async (view) => {
      const text = await read(source, signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (text !== undefined) await this.#show(view, { ...source, text });
    });
    opened.catch((error) => {
      this.#refused = source;
      this.errors.add("board", error);
    });
    return opened;
  }

  /** The cells and the notes, without the settings. */
  async #openPattern(view: BoardView, pattern: FetchedSource): Promise<void> {
    const { board } = view;
    const setup = readSetup(this.#host);
    const exercise = readChoice("exercise", this.#host.exercise, EXERCISES);
    await open(board, pattern, setup);
    const { hasGates, population, annotations, fill, serial } = board.status;
    const asRooms =
      population === 0n && (hasGates || (pattern.options?.as ?? setup.reading.as) === "rooms");
    this.#opened = { pattern, serial, asRooms, own: annotations };
    this.settings.field = { ...fill, moves: setup.moves ?? fill?.moves };
    this.settings.hidesField = exercise === "distances";
    if (fill && this.settings.hidesField) await board.apply({ type: "fill", options: null });
    if (this.#markup.children.length > 0) await this.#annotate(view);
    else this.errors.clear("children");
  }

  async #show(view: BoardView, pattern: FetchedSource): Promise<void> {
    await this.#openPattern(view, pattern);
    this.exercise = this.settings.area = undefined;
    this.#tourWaits = false;
    // A finger cannot hover, so among rooms it starts by pointing.
    const roomsTool = matchMedia("(hover: none)").matches ? "pan" : "wall";
    view.toolbox.choose({ tool: this.#opened!.asRooms ? roomsTool : "cell" });
    // Where an attribute is silent, a pattern's own script has its way.
    const given = DISPLAY_SETTINGS.filter((setting) => (this.#host[setting] ?? null) !== null);
    await this.#apply(given, { ms: 0 });
    const { staging } = view.board.status.annotations;
    const isExercise = Boolean(this.#host.exercise?.trim());
    view.restyle({ faded: isExercise && !this.settings.hidesField });
    if (isExercise) {
      await this.#ask(view);
    } else if (staging.autoplay && !prefersStillness()) {
      if (staging.guided) this.#tourWaits = true;
      else this.lifecycle.play(true);
    }
    this.#host.requestUpdate();
  }

  async #ask(view: BoardView): Promise<void> {
    this.#exerciseIsStale = false;
    const before = this.exercise;
    const asked = await ask(view.board, this.#host, this.settings.field).catch((error) => {
      // No question is better than one about another board.
      this.exercise = undefined;
      throw error;
    });
    // The reader's entries go with the question, so one that is still the same is kept.
    this.exercise =
      before && answersOf(before) === answersOf(asked) ? Object.assign(before, asked) : asked;
    this.#host.requestUpdate();
    await view.framing.flyTo(this.exercise.area, { ms: 0 });
  }

  async #apply(settings: DisplaySetting[], flight: { ms?: number }): Promise<void> {
    for (const setting of settings)
      await this.errors.attempt(setting, () =>
        this.settings.apply(setting, this.#host[setting], flight),
      );
  }

  /** The children's notes join the pattern's own, and their tour replaces its tour. */
  #annotate({ board }: BoardView): Promise<void> {
    return this.errors.attempt("children", () => {
      const { own } = this.#opened!;
      const children = readChildren(this.#host);
      const notes = [...own.notes, ...children.notes];
      const tour = children.tour.length > 0 ? children.tour : own.tour;
      return board.apply({ type: "annotate", notes, tour });
    });
  }

  #adopt(view: BoardView): void {
    this.cellEvents = new CellEvents(this.#host, view);
    view.on("change", () => this.#host.requestUpdate());
    this.link.watch(view);
    view.tour.showField = () => this.settings.showField();
    view.tour.prepare = async () => {
      // A tour takes over from playing, and is about the page's pattern or else a cue's.
      this.lifecycle.play(false);
      if (this.edited && !this.cues.busy) await this.use((current) => this.reopen(current));
    };
    this.#host.requestUpdate();
  }

  #changed(command: Command | null): void {
    const { serial, generation } = this.lifecycle.status!;
    if (command) this.errors.clear("board");
    if (command && restarts(command)) this.edited = command.type !== "open";
    if (!command || restarts(command)) this.#exerciseIsStale = true;
    // The page's notes went on as a step of their own, which is not the reader's to take back.
    if (command?.type === "undo" && serial === this.#opened?.serial)
      void this.use((view) => this.#annotate(view));
    this.cues.boardChanged(command, generation);
    this.#host.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
