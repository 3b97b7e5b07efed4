import { needsBounds } from "../canvas/editor.js";
import { DEFAULT_LOOK, readLook } from "../canvas/look.js";
import { Stage } from "../canvas/stage.js";
import { replaces, type Command, type Opening } from "../engine/commands.js";
import { Emitter } from "../engine/emitter.js";
import { Player } from "../engine/player.js";
import { RemoteBoard } from "../engine/remote-board.js";
import type { FillOptions } from "../lib/fill.js";
import type { LinkView } from "../lib/link.js";
import { Autosave } from "./autosave.js";
import { afterBoxes } from "./box.js";
import { Jobs } from "./jobs.js";
import { SPEEDS } from "./speeds.js";

export type PanelName = "library" | "setup" | "field" | "files" | "share" | "help" | "learn";

export interface Offer {
  label: string;
  take(): unknown;
}

/** A line over the board. It never blocks, and goes away with the next change to the board. */
export interface Notice {
  text: string;
  error?: boolean;
  offers?: Offer[];
  /** Stays until it is dismissed or replaced. */
  sticky?: boolean;
}

/** The playground's state, which every bar and panel shows a part of. */
export class App extends Emitter<{ change: void }> {
  readonly board = new RemoteBoard();
  readonly player = new Player(this.board);
  readonly stage = new Stage(this.board);
  readonly editor = this.stage.editor;
  readonly selection = this.editor.selection;
  readonly jobs = new Jobs(this.board.report);
  readonly autosave = new Autosave(
    this.board,
    () => this.view,
    (text) => this.update({ notice: { text, error: true, sticky: true } }),
  );

  panel: PanelName | null = null;
  notice: Notice | null = null;
  brushOpen = false;
  /** Whether the visitor has yet to change or run the board. */
  untouched = true;
  /** Kept while the field is off, for when it is turned on again. */
  fillOptions: FillOptions = {};
  /** Of a random fill. */
  density = 0.35;
  /** The text of the piece that is being pasted, which could be opened instead. */
  pasted: string | null = null;

  constructor() {
    super();
    const changed = (): void => this.emit("change");
    this.board.on("command", () => this.notice?.sticky || (this.notice = null));
    this.board.on("change", (command) => {
      this.fillOptions = this.board.status.fill ?? this.fillOptions;
      if (!this.board.status.size && needsBounds(this.editor.brush.tool))
        this.editor.choose({ tool: "cell" });
      if (command?.type !== "open") this.untouched = false;
      if (command && replaces(command)) this.stage.update({ wavefront: Infinity });
      changed();
    });
    this.board.on("error", (error) => this.fail(error));
    this.player.on("change", () => {
      if ((this.player.playing || this.player.journey) && !this.notice?.sticky) this.notice = null;
      changed();
    });
    this.editor.on("change", changed);
    this.jobs.on("change", changed);
    this.stage.on("change", changed);
    this.stage.on("change", () => this.autosave.viewChanged());
  }

  update(
    changes: Partial<
      Pick<App, "panel" | "notice" | "brushOpen" | "density" | "fillOptions" | "pasted">
    >,
  ): void {
    Object.assign(this, changes);
    this.emit("change");
  }

  tell(text: string, ...offers: Offer[]): void {
    this.update({ notice: { text, offers } });
  }

  fail(error: unknown, ...offers: Offer[]): void {
    this.update({ notice: { text: (error as Error).message, error: true, offers } });
  }

  /** Does some work with what the boxes show, and makes a notice of its failure. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await afterBoxes(work);
    } catch (error) {
      this.board.report(error);
    }
  }

  apply(command: Command): Promise<void> {
    return this.board.apply(command);
  }

  /** Puts another board in this one's place. Undo brings this one back. */
  async open(opening: Opening, view?: LinkView): Promise<void> {
    await this.apply({ type: "open", ...opening });
    if (!view) return;
    this.stage.restyle(readLook(view.look));
    if (this.stage.camera.restore(view.camera)) this.stage.move(() => {});
    this.player.speed = SPEEDS.find(({ label }) => label === view.speed) ?? this.player.speed;
  }

  /** How the board is being watched, for links and autosaves. Defaults are left out. */
  get view(): LinkView {
    const { look, camera, fitted } = this.stage;
    const changed = Object.entries(look).filter(
      ([key, value]) => Reflect.get(DEFAULT_LOOK, key) !== value,
    );
    return {
      camera: fitted ? undefined : camera.pose,
      look: changed.length > 0 ? Object.fromEntries(changed) : undefined,
      speed: SPEEDS.find((speed) => speed === this.player.speed)?.label,
    };
  }
}
