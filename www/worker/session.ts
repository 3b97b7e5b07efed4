import { RawBoard, RawEditor, RawPicture } from "../../crate/pkg/lifegate.js";
import { Board } from "../lib/board.js";
import { viewDistances } from "../lib/distances.js";
import { failure } from "../lib/errors.js";
import { checkFill, type FillOptions } from "../lib/fill.js";
import type { Format, ParseOptions, Rect, SaveOptions } from "../lib/options.js";
import { saveRaw } from "../lib/saving.js";
import { parseRaw } from "../lib/reading.js";
import { BUDGET_NS, forOneSlice } from "../lib/slices.js";
import { handles } from "./commands.js";
import type { Command, Creation, Floating, Opening, Outcome, Point, Result } from "./commands.js";
import type { Setup, Size, Snapshot, Status, Words } from "./commands.js";
import { stepCrowd, type CrowdStep } from "./crowd.js";
import type { BigRect, CellReport, Frame, FrameRequest } from "./frame.js";
import { render, report } from "./render.js";
import { Studies, type Answer, type SoupRecipe } from "./studies.js";
import { survey, type Survey } from "./survey.js";
import { isTrap, using } from "./using.js";

/** A copy with more live cells than this is macrocell, since RLE would spell them all out. */
const MOST_RLE_CELLS = 2 ** 24;
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** What a text would be as a board. */
export interface Glance {
  /** Null on the plane. */
  size: Size | null;
  rule: string;
  ruleFile: string | null;
  /** Whether it has nothing but plain empty cells. */
  blank: boolean;
  hasTour: boolean;
}

/** One board, with its editor, inside the engine. The page calls its methods by name. */
export class Session {
  readonly #board = RawBoard.unbounded("B3/S23");
  readonly #editor = new RawEditor();
  readonly #studies = new Studies(this.#board, this.#editor);
  readonly #picture = new RawPicture();

  apply(command: Command): Result {
    const outcome = this.#perform(command);
    if (!outcome.changed) return { ...outcome, status: this.#editor.progress(this.#board) };
    return { ...outcome, status: handles(command) ? this.#facts() : this.status() };
  }

  #perform(command: Command): Outcome {
    switch (command.type) {
      case "open":
      case "cave":
      case "maze":
        return this.#open(command);
      case "float":
        return this.#float(command);
      case "fill": {
        const options = command.options && checkFill(command.options);
        return this.#editor.apply(this.#board, { type: "fill", options });
      }
      case "keepLargestRegion":
      case "connectRegions": {
        const options = command.options && checkFill(command.options);
        return this.#editor.apply(this.#board, { type: command.type, options });
      }
      default:
        return this.#editor.apply(this.#board, command);
    }
  }

  #float(command: Floating): Outcome {
    const source = parseRaw(command.text, { ...command, rules: this.#withOwnRule(command.rules) });
    return using(source, () => this.#editor.float(source, command.at));
  }

  /** Rule files, and last that of the board's rule, so that a text may name it. */
  #withOwnRule(rules: readonly string[] = []): string[] {
    const own = this.#board.rule_file();
    return own === undefined ? [...rules] : [...rules, own];
  }

  /** The board that a command makes, before its set-up. */
  #create(command: Creation): RawBoard {
    if (command.type === "open") return this.#read(command);
    const { type, width, height, seed, density, rule } = command;
    const board =
      type === "cave"
        ? Board.cave(width, height, { seed, density, rule })
        : Board.maze(width, height, { seed });
    board.name = `${type === "cave" ? "Cave" : "Maze"} ${seed}`;
    return board.raw;
  }

  #read(opening: Opening): RawBoard {
    const { text, editedSince } = opening;
    const fresh = parseRaw(text, opening);
    if (!editedSince) return fresh;
    const edited = (before: RawBoard): RawBoard =>
      this.#board.rebased(before, fresh) ?? fresh.duplicate();
    return using(fresh, () => using(parseRaw(text, editedSince), edited));
  }

  #open(command: Creation): Outcome {
    const board = this.#create(command);
    try {
      // A cave's rule is the one that grows it, and not the board's.
      const setup: Setup = command.type === "open" ? command : { fill: command.fill ?? undefined };
      const { rule, rules = [], size, edges, fill, fillIfGates = false, lossy = false } = setup;
      board.arrange({
        rule,
        rules: [...rules],
        lossy,
        size,
        edges,
        fill: fill && checkFill(fill),
        fillIfGates,
        fillIfWalls: setup.fillIfWalls ?? false,
      });
      const origin = "origin" in command && command.origin ? parseRaw(command.origin) : undefined;
      this.#editor.open(this.#board, board, origin);
    } catch (error) {
      if (!isTrap(error)) board.free();
      throw error;
    }
    return { changed: true, dropped: 0 };
  }

  /**
   * One slice of the way to generation `target`, forwards or back, but no earlier than the last
   * edit. `begins` makes it the start of an undo step.
   */
  advance(target: bigint, begins: boolean): Result {
    const [board, editor] = [this.#board, this.#editor];
    const total = { changed: false, dropped: 0 };
    forOneSlice(() => {
      const { changed, dropped } = editor.seek(board, target, begins && !total.changed, BUDGET_NS);
      total.changed ||= changed;
      total.dropped += dropped;
      return changed;
    });
    return { ...total, status: editor.progress(board) };
  }

  #facts(): Omit<Status, keyof Words> {
    return { ...this.#editor.progress(this.#board), ...this.#editor.settings(this.#board) };
  }

  status(): Status {
    const board = this.#board;
    return {
      ...this.#facts(),
      comments: board.comments(),
      warnings: board.warnings(),
      stateNames: board.state_names(),
      annotations: board.annotations(),
    };
  }

  frame(request: FrameRequest): Frame {
    return render(this.#picture, this.#board, this.#editor, request);
  }

  recordHistory(on: boolean): void {
    this.#editor.record_cell_history(this.#board, on);
  }

  report(at: Point): CellReport | null {
    return report(this.#board, at);
  }

  /** Around all the cells that are not in state 0. */
  bounds(): BigRect | null {
    return this.#board.extent() ?? null;
  }

  save(format: Format, options: SaveOptions = {}): string {
    return saveRaw(this.#board, format, options);
  }

  snapshot(): Snapshot {
    return { text: this.save("json"), origin: this.#editor.save_origin(this.#board) };
  }

  /** A copy of the distance field, as it is or would be with `options`. */
  distances(options: FillOptions): Int32Array | Float64Array {
    return using(this.#board.duplicate(), (copy) => {
      copy.fill_gates(checkFill(options));
      return viewDistances(copy).slice();
    });
  }

  /** What bounding the board to `area`, or moving it to the plane, would drop. */
  losses(area: Rect | null): string[] {
    return this.#board.losses(area);
  }

  countRegions(options: FillOptions = {}): number {
    return this.#board.count_regions(checkFill(options));
  }

  /** How many gates and live cells keeping the largest region would wall in. */
  outsideLargestRegion(options: FillOptions = {}): { gates: number; live: number } {
    return this.#board.outside_largest_region(checkFill(options));
  }

  stepCrowd(units: Int32Array): CrowdStep {
    const board = Board.adopt(() => this.#board);
    return stepCrowd(board, this.status().fill ?? {}, units);
  }

  /** The rule in canonical spelling. Throws if it cannot be run. */
  spell(rule: string, rules: readonly string[] = []): string {
    return this.#board.spell_rule(rule, [...rules]);
  }

  ruleFile(): string | undefined {
    return this.#board.rule_file();
  }

  survey(text: string, options: ParseOptions): Survey | undefined {
    return survey(text, options);
  }

  glance(text: string, options: ParseOptions = {}): Glance {
    return using(
      Board.parse(text, { ...options, rules: this.#withOwnRule(options.rules) }),
      ({ edges, width, height, rule, ruleFile, tour, raw }) => ({
        size: edges && { width, height },
        rule,
        ruleFile,
        blank: raw.losses(NOWHERE).length === 0,
        hasTour: tour.length > 0,
      }),
    );
  }

  /** The selection for the clipboard: as Golly reads it, or as `json` if that would lose something. */
  copy(): string {
    const selected = this.#editor.copy(this.#board, false);
    if (!selected) throw failure("invalid", "Nothing is selected.");
    return using(
      Board.adopt(() => selected),
      (copy) => {
        if (copy.edges) return copy.save("json");
        const { x = 0n, y = 0n, width = 0n, height = 0n } = copy.raw.extent() ?? {};
        const isNear = [x, y, x + width, y + height].map(Number).every(Number.isSafeInteger);
        try {
          return copy.save(isNear && copy.population <= MOST_RLE_CELLS ? "rle" : "macrocell");
        } catch {
          return copy.save("json");
        }
      },
    );
  }

  startStudy(...question: Parameters<Studies["start"]>): void {
    this.#studies.start(...question);
  }

  resumeStudy(id: number): Answer | null {
    return this.#studies.resume(id);
  }

  stopStudy(id: number): void {
    this.#studies.stop(id);
  }

  soup(recipe: SoupRecipe): string {
    return this.#studies.soup(recipe);
  }

  free(): void {
    for (const owned of [this.#studies, this.#board, this.#editor, this.#picture]) owned.free();
  }
}
