import type { RawBoard } from "../../crate/pkg/lifegate.js";
import { Board } from "../lib/board.js";
import type { Format, ParseOptions, Rect } from "../lib/options.js";
import { parseRaw } from "../lib/reading.js";
import type { Creation, Floating, Outcome, Size } from "./commands.js";
import { stepCrowd } from "./crowd.js";
import { EmbedSession } from "./embed-session.js";
import { Studies, type Answer, type SoupRecipe } from "./studies.js";
import { saveWalls, survey, type Survey } from "./survey.js";
import { using } from "./using.js";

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
}

/** A session with what only the playground asks for: generators, the clipboard and studies. */
export class Session extends EmbedSession {
  readonly #studies = new Studies(this.board, this.editor);

  protected override create(command: Creation): RawBoard {
    if (command.type === "open") return super.create(command);
    const { type, width, height, seed, density, rule } = command;
    const board =
      type === "cave"
        ? Board.cave(width, height, { seed, density, rule })
        : Board.maze(width, height, { seed });
    board.name = `${type === "cave" ? "Cave" : "Maze"} ${seed}`;
    return board.raw;
  }

  protected override float({ text, at, rules }: Floating): Outcome {
    const source = parseRaw(text, { rules: this.#withOwnRule(rules) });
    return using(source, () => this.editor.float(source, at));
  }

  /** Rule files, and last that of the board's rule, so that a text may name it. */
  #withOwnRule(rules: readonly string[] = []): string[] {
    const own = this.board.rule_file();
    return own === undefined ? [...rules] : [...rules, own];
  }

  countRegions(): number {
    return this.board.count_regions();
  }

  /** How many gates and live cells keeping the largest region would wall in. */
  outsideLargestRegion(): { gates: number; live: number } {
    return this.board.outside_largest_region();
  }

  stepCrowd(units: Int32Array): Int32Array {
    const board = Board.adopt(() => this.board);
    return stepCrowd(board, this.status().fill ?? {}, units);
  }

  /** The rule in canonical spelling. Throws if it cannot be run. */
  spell(rule: string, rules: readonly string[] = []): string {
    return this.board.spell_rule(rule, [...rules]);
  }

  survey(text: string, options: ParseOptions): Survey | undefined {
    return survey(text, options);
  }

  saveWalls(format: Format): string {
    return saveWalls(this.board, format);
  }

  glance(text: string, rules?: readonly string[]): Glance {
    return using(
      Board.parse(text, { rules: this.#withOwnRule(rules) }),
      ({ edges, width, height, rule, ruleFile, raw }) => ({
        size: edges && { width, height },
        rule,
        ruleFile,
        blank: raw.losses(NOWHERE).length === 0,
      }),
    );
  }

  /** The selection for the clipboard: as Golly reads it, or as `json` if that would lose something. */
  copy(): string {
    const selected = this.editor.copy(this.board, false);
    if (!selected) throw new Error("Nothing is selected.");
    return using(
      Board.adopt(() => selected),
      (copy) => {
        if (copy.edges) return copy.save("json");
        const { x = 0n, y = 0n, width = 0n, height = 0n } = copy.raw.extent() ?? {};
        const isNear = [x, y, x + width, y + height].map(Number).every(Number.isSafeInteger);
        return copy.save(isNear && copy.population <= MOST_RLE_CELLS ? "rle" : "macrocell");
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

  override free(): void {
    this.#studies.free();
    super.free();
  }
}
