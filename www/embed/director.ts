import { prefersStillness } from "../view/aim.js";
import { restarts, type Command, type Size } from "../worker/commands.js";
import { encodeLink } from "../lib/link.js";
import { oneOf, readSetup, type Playback } from "./attributes.js";
import { readChildren, type Children } from "./children.js";
import { Description } from "./description.js";
import { readView, readWavefront } from "./display.js";
import { askDistances } from "./exercise/distances.js";
import { askNext } from "./exercise/next.js";
import { areaOf, EXERCISES, type Question } from "./exercise/question.js";
import { Guest } from "./guest.js";
import { open, read, type Source } from "./opening.js";
import type { BoardProperties } from "./properties.js";
import { Scene, SETTINGS, type Setting } from "./scene.js";
import type { Cue } from "./types.js";

/** Firefox opens no address longer than about a million characters. */
const LONGEST_LINK = 1e6;
const PLANE_SHAPE = { width: 24, height: 14 };

/** Keeps a board as its element describes it, by doing only what each change calls for. */
export class Director {
  readonly guest = new Guest();
  scene: Scene | undefined;
  question: Question | undefined;
  /** Whether the cells have been changed since the pattern opened. */
  edited = false;
  /** The fragment that opens the board as it is now. */
  link = "";

  readonly #host: BoardProperties;
  readonly #description: Description;
  /** What is wrong, by the attribute that is at fault. The board's own fault is under "". */
  readonly #faults = new Map<string, string>();
  /** The text that `load` put in the place of the page's own. */
  #loaded: Source | undefined;
  #opened = Promise.resolve();
  #fetching = new AbortController();
  #openedAsRooms = false;
  /** A script's tour is to start when the board comes into view. */
  #tourWaits = false;
  /** Of the board that was last opened. */
  #serial = 0;
  /** While a cue's marks are on show, the generation that they are about; unknown until it arrives. */
  #cued: { generation?: bigint } | undefined;
  /** Whether a cue has changed cells, which the next one puts back. */
  #cueEdited = false;
  /** The notes and tour that came with the pattern. */
  #own: Children = { notes: [], tour: [] };

  constructor(host: BoardProperties) {
    this.#host = host;
    this.#description = new Description(host);
    this.guest.on("seated", (seat) => this.#seated(new Scene(seat, host)));
    this.guest.on("change", (command) => this.#changed(command));
    this.guest.on("playing", () => host.requestUpdate());
    this.guest.on("error", (error) => this.#fail("", error));
  }

  get problem(): string {
    return [...this.#faults.values()].join(" ");
  }

  /** Whether this is a floor plan, with nothing on it that Life could change. */
  get rooms(): boolean {
    const { status } = this.guest;
    return this.#openedAsRooms && status?.population === 0n && status.generation === status.origin;
  }

  /** What the page did to its first board as it opened does not count. */
  get undoable(): boolean {
    return Boolean(this.guest.status?.canUndo) && (this.edited || this.#serial > 1);
  }

  /** The cells whose proportions the figure takes. */
  get shape(): Size {
    return this.question?.area ?? this.scene?.view ?? this.guest.status?.size ?? PLANE_SHAPE;
  }

  /** Resolves once the board is as its element now describes it. */
  sync(): Promise<void> {
    const { source, setup, children, settings } = this.#description.takeChanges();
    if (source) this.#loaded = undefined;
    if (source || setup) {
      this.#opened = this.restore();
    } else if (children || settings.length > 0) {
      if (settings.includes("givenGeneration")) this.pause();
      this.#opened = this.use(async (scene) => {
        if (children) await this.attempt("children", () => this.#annotate(scene));
        await this.#obey(scene, settings, {});
      });
      this.#opened.catch(() => {});
    }
    return this.#opened;
  }

  /** Work on the board, after all that was asked for before. With no board, it fails as the opening did. */
  use<T>(work: (scene: Scene) => Promise<T>): Promise<T> {
    const opened = this.#opened;
    return this.guest.run(async () => {
      if (!this.guest.status) await opened;
      return work(this.scene!);
    });
  }

  async load(text: string): Promise<void> {
    const before = this.sync();
    const opened = this.#open({ text });
    this.#opened = opened.catch(() => before);
    this.#opened.catch(() => {});
    await opened;
    this.#loaded = { text };
  }

  /** Opens the page's pattern again. */
  restore(): Promise<void> {
    this.#cueEdited = false;
    return this.#open(this.#loaded ?? this.#description.source);
  }

  pause(): void {
    this.#tourWaits = false;
    this.guest.play(false);
    this.scene?.rest();
  }

  /** Obeys a setting at the next `sync`, even if it is as it was. */
  repeat(setting: Setting): void {
    this.#description.repeat(setting);
    this.#host.requestUpdate();
  }

  /** Sets the speed, and turns playing into what it means for this board. */
  pace({ speed, loop }: Playback): void {
    const { scene, guest } = this;
    if (!scene) return;
    const { staging } = scene.board.status.annotations;
    const scriptedSpeed = staging.rate ?? staging.step ?? staging.autoplay;
    if (this.#host.speed || !scriptedSpeed) scene.player.speed = speed;
    if (this.#host.loop || !staging.restart) scene.player.loop = loop;
    scene.wave.speed = this.#host.speed ? speed.rate * Number(speed.step) : undefined;
    if (this.#tourWaits && guest.seen) scene.guide.play();
    this.#tourWaits &&= !guest.seen;
    if (!guest.playing || !(this.rooms || this.question)) return;
    guest.play(false);
    if (this.rooms && !this.question) this.use((one) => one.spread()).catch(scene.board.report);
  }

  /** A cue that names a generation or a cell is about the author's board, and undoes any drawing. */
  async cue(cue: Cue): Promise<void> {
    this.#endCue();
    this.pause();
    void this.sync();
    const edits = Boolean(cue.cells?.length);
    const exact = edits || (cue.generation ?? cue.stop) !== undefined;
    if (this.#cueEdited || (this.edited && exact)) void this.restore();
    this.#cueEdited = edits;
    const cued: { generation?: bigint } = (this.#cued = {});
    await this.use(async (scene) => {
      // Of several quick presses, only the last matters.
      if (this.#cued !== cued) return;
      await scene.cue(cue);
      if (this.#cued !== cued) return;
      cued.generation = scene.board.status.generation;
      scene.pointOut(cue);
      if (cue.play) this.guest.play(true);
    });
  }

  #endCue(): void {
    if (!this.#cued) return;
    this.#cued = undefined;
    this.scene?.pointOut({});
    this.#host.dispatchEvent(new Event("cueend"));
  }

  /** A wrong attribute is shown and ignored, until it is put right. */
  async attempt(name: string, obey: () => unknown): Promise<void> {
    try {
      await obey();
      if (this.#faults.delete(name)) this.#host.requestUpdate();
    } catch (error) {
      this.#fail(name, error as Error);
    }
  }

  /** Takes the place of any run or download that is under way. A failure is also shown. */
  #open(source: Source): Promise<void> {
    this.#fetching.abort();
    const { signal } = (this.#fetching = new AbortController());
    this.scene?.rest();
    const opened = this.guest.run(async () => {
      const text = await read(source, signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (text !== undefined) await this.#show(this.scene!, text);
    });
    opened.catch((error) => this.#fail("", error));
    return opened;
  }

  async #show(scene: Scene, text: string): Promise<void> {
    const { board, stage } = scene;
    const setup = readSetup(this.#host);
    const exercise = oneOf("exercise", this.#host.exercise, EXERCISES);
    await open(board, text, setup);
    const { hasGates, population, annotations, fill } = board.status;
    this.#own = annotations;
    this.#serial = board.status.serial;
    this.#openedAsRooms = population === 0n && (hasGates || setup.as === "rooms");
    this.question = undefined;
    this.#tourWaits = false;
    const field = { ...fill, moves: setup.moves ?? fill?.moves };
    scene.field = exercise === "distances" ? null : field;
    if (fill && !scene.field) await board.apply({ type: "fill", options: null });

    this.#chooseTool(scene);
    stage.update({ wavefront: Infinity });
    await this.attempt(
      "children",
      () => this.#description.children.length && this.#annotate(scene),
    );
    await this.#obey(scene, this.#given(SETTINGS), { ms: 0 });
    if (exercise) {
      const area = await areaOf(board, readView(this.#host.view));
      const givenTo = readWavefront(this.#host.wavefront) ?? 0;
      this.question = await (exercise === "next"
        ? askNext(board, area)
        : askDistances(board, area, field, givenTo));
      await stage.flyTo(area, { ms: 0 });
    } else if (annotations.staging.autoplay && !prefersStillness()) {
      if (annotations.staging.guided) this.#tourWaits = true;
      else this.guest.play(true);
    }
    this.#host.requestUpdate();
  }

  /** A finger cannot hover, so among rooms it starts by pointing. */
  #chooseTool({ stage }: Scene): void {
    const roomsTool = matchMedia("(hover: none)").matches ? "pan" : "wall";
    stage.editor.choose({ tool: this.#openedAsRooms ? roomsTool : "cell" });
  }

  /** Where an attribute is silent, a pattern's own script has its way. */
  #given(settings: readonly Setting[]): Setting[] {
    return settings.filter((setting) => (this.#host[setting] ?? null) !== null);
  }

  async #obey(scene: Scene, settings: Setting[], flight: { ms?: number }): Promise<void> {
    for (const setting of settings)
      await this.attempt(setting, () => scene.set(setting, this.#host[setting], flight));
  }

  /** The children's notes join the pattern's own, and their tour replaces its tour. */
  async #annotate({ board }: Scene): Promise<void> {
    const children = readChildren(this.#host);
    const notes = [...this.#own.notes, ...children.notes];
    const tour = children.tour.length > 0 ? children.tour : this.#own.tour;
    await board.apply({ type: "annotate", notes, tour });
  }

  #seated(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    scene.on("change", () => this.#host.requestUpdate());
    // A tour takes over from playing.
    scene.guide.on("change", () => (this.guest.playing &&= scene.guide.index < 0));
    scene.board.on("snapshot", async ({ text }) => {
      const link = text.length < 20 * LONGEST_LINK ? await encodeLink(text) : "";
      if (scene.board.snapshot?.text !== text) return;
      this.link = link.length < LONGEST_LINK ? link : "";
      this.#host.requestUpdate();
    });
    if (before && this.guest.status) this.#carryOn(scene, before);
    this.#host.requestUpdate();
  }

  /** A board that has been out of the page is shown as it was left. */
  #carryOn(scene: Scene, before: Scene): void {
    const { look, wavefront } = before.stage;
    const view = this.question?.area;
    scene.field = before.field;
    scene.view = before.view;
    this.#chooseTool(scene);
    scene.stage.restyle(look);
    scene.stage.update({ wavefront });
    if (view) void scene.stage.flyTo(view, { ms: 0 });
    else void this.#obey(scene, this.#given(["view"]), { ms: 0 });
  }

  #changed(command: Command | null): void {
    if (command) this.#faults.delete("");
    const redrawn = command && restarts(command);
    if (redrawn) this.edited = command.type !== "open";
    // The page's notes went on as a step of their own, which is not the reader's to take back.
    if (command?.type === "undo" && this.guest.status?.serial === this.#serial)
      void this.attempt("children", () => this.use((scene) => this.#annotate(scene)));
    const about = this.#cued?.generation;
    if (about !== undefined && (redrawn || about !== this.guest.status?.generation)) this.#endCue();
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #fail(name: string, error: Error): void {
    this.#faults.set(name, error.message);
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }
}
