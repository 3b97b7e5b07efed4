import { canonical_rule, type RawBoard } from "../../crate/pkg/lifegate.js";
import { Board } from "../lib/board.js";
import { Identification, type Identity } from "../lib/identify.js";
import type { Format, ParseOptions, Rect } from "../lib/options.js";
import { BUDGET_NS } from "../lib/slices.js";
import type { Creation, Size } from "./commands.js";
import { EmbedSession } from "./embed-session.js";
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
  /** Whether it has nothing but plain empty cells. */
  blank: boolean;
}

/** A session with what only the playground asks for: generators, the clipboard and Identify. */
export class Session extends EmbedSession {
  #identification: Identification | undefined;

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

  countRegions(): number {
    return this.board.count_regions();
  }

  /** How many gates and live cells keeping the largest region would wall in. */
  outsideLargestRegion(): { gates: number; live: number } {
    return this.board.outside_largest_region();
  }

  /** The rule in canonical spelling. Throws if it cannot be run. */
  spell(rule: string): string {
    return canonical_rule(rule);
  }

  survey(text: string, options: ParseOptions): Survey | undefined {
    return survey(text, options);
  }

  saveWalls(format: Format): string {
    return saveWalls(this.board, format);
  }

  glance(text: string): Glance {
    return using(Board.parse(text), ({ edges, width, height, rule, raw }) => ({
      size: edges && { width, height },
      rule,
      blank: raw.losses(NOWHERE).length === 0,
    }));
  }

  #selected(onlyLife: boolean): Board {
    const copy = this.editor.copy(this.board, onlyLife);
    if (!copy) throw new Error("Nothing is selected.");
    return Board.adopt(() => copy);
  }

  /** The selection for the clipboard: as Golly reads it, or as `json` if that would lose something. */
  copy(): string {
    return using(this.#selected(false), (copy) => {
      if (copy.edges) return copy.save("json");
      const { x, y, width, height } = copy.bounds() ?? NOWHERE;
      const isNear = [x, y, x + width, y + height].every(Number.isSafeInteger);
      return copy.save(isNear && copy.population <= MOST_RLE_CELLS ? "rle" : "macrocell");
    });
  }

  /** Starts to identify the board, or the selection's live cells alone on the plane. */
  startIdentifying(selection: Rect | null): void {
    this.stopIdentifying();
    this.#identification = selection
      ? using(this.#selected(true), (alone) => new Identification(alone.raw))
      : new Identification(this.board);
  }

  /** One slice; null means not yet. */
  identify(): Identity | null {
    return this.#identification?.resume(4 * BUDGET_NS) ?? null;
  }

  stopIdentifying(): void {
    this.#identification?.free();
    this.#identification = undefined;
  }

  override free(): void {
    this.stopIdentifying();
    super.free();
  }
}
