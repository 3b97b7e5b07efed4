/// <reference lib="esnext.disposable" preserve="true" />
import { RawBoard } from "../../crate/pkg/lifegate.js";
import { readText } from "./bytes.js";
import type { Census } from "./census.js";
import { choice, count, flag, integer, oneOf, real, text } from "./check.js";
import { checkNotes, checkTour } from "./check-notes.js";
import { checkEdges, checkTube } from "./check-shape.js";
import { failure, typeError } from "./errors.js";
import { Field, type FieldOptions } from "./field.js";
import { FILL_KEYS, REGION_KEYS, checkFill, type FillOptions, type RegionOptions } from "./fill.js";
import { viewDistances } from "./distances.js";
import type { Identity, StudyOptions } from "./identify.js";
import { heap } from "./init.js";
import type { Note, Stop } from "./notes.js";
import { Cell } from "./options.js";
import type {
  BoardOptions,
  CopyOptions,
  LossyOptions,
  CaveOptions,
  Edges,
  Format,
  FromOptions,
  ParseOptions,
  SaveOptions,
} from "./options.js";
import type { RandomOptions, Rect, RunOptions, UnboundedOptions, Tube } from "./options.js";
import { FROM_KEYS, PARSE_KEYS, fromRaw, parseRaw, type Grid, type GridRows } from "./reading.js";
import { findRoute, type Route, type RouteEnd, type RouteOptions } from "./route.js";
import { saveRaw } from "./saving.js";
import { nextTask, runSlice } from "./slices.js";
import { costBytes, placesOf, type Costs, type Place } from "./travel.js";
import { census, identify } from "./study.js";
import { checkOptions } from "./check-options.js";

const LIFE = "B3/S23";
const CELLS = Object.values(Cell);

/** Keeps each view's board from being collected while the view is in use. */
const owners = new WeakMap<ArrayBufferView, Board>();

/** Set for the length of one constructor call, by `Board.adopt`. */
let adopted: RawBoard | undefined;

const size = (width: number, height: number): [number, number] => [
  integer("width", width, 0),
  integer("height", height, 0),
];
const point = (x: number, y: number): [number, number] => [integer("x", x), integer("y", y)];
const seedOf = ({ seed }: RandomOptions): number =>
  integer("seed", seed ?? Math.floor(Math.random() * 2 ** 32), 0);

function rect({ x, y, width, height }: Rect): Rect {
  point(x, y);
  size(width, height);
  return { x, y, width, height };
}

/** A bounded board, with walls, gates and weights; or the infinite plane. */
export class Board {
  #raw: RawBoard | undefined;

  constructor(width: number, height: number, options: BoardOptions = {}) {
    checkOptions("new Board", options, ["edges", "rule"]);
    const { edges = "dead", rule = LIFE } = options;
    heap();
    this.#raw =
      adopted ?? RawBoard.bounded(...size(width, height), checkEdges(edges), text("rule", rule));
    adopted = undefined;
  }

  /** @internal */
  static adopt(make: () => RawBoard): Board {
    heap();
    adopted = make();
    return new Board(0, 0);
  }

  /** The infinite plane, or a tube of it. */
  static unbounded(options: UnboundedOptions = {}): Board {
    checkOptions("Board.unbounded", options, ["rule", "tube"]);
    const { rule = LIFE } = options;
    const tube = options.tube && checkTube(options.tube);
    const board = Board.adopt(() => RawBoard.unbounded(text("rule", rule)));
    if (tube) board.raw.confine(tube);
    return board;
  }

  /** From rows of values, a flat array in row order, or the value at each place. */
  static from(rows: GridRows, options?: FromOptions): Board;
  static from(grid: Grid, width: number, height: number, options?: FromOptions): Board;
  static from(
    grid: Grid,
    width?: number | FromOptions,
    height?: number,
    options?: FromOptions,
  ): Board {
    checkOptions("Board.from", (typeof width === "object" ? width : options) ?? {}, FROM_KEYS);
    return Board.adopt(() => fromRaw(grid, width, height, options));
  }

  /** Reads any text format, recognised by its content. */
  static parse(source: string, options: ParseOptions = {}): Board {
    checkOptions("Board.parse", options, PARSE_KEYS);
    return Board.adopt(() => parseRaw(source, options));
  }

  /** Reads a file, gzipped or not. */
  static async open(
    file: Blob | ArrayBuffer | ArrayBufferView,
    options?: ParseOptions,
  ): Promise<Board> {
    return Board.parse(await readText(file), options);
  }

  /** A cave of walls with a solid border, grown from a random fill. */
  static cave(width: number, height: number, options: CaveOptions = {}): Board {
    checkOptions("Board.cave", options, ["seed", "density", "rule", "generations"]);
    const { density, rule, generations } = options;
    if (density !== undefined) real("density", density, 0, 1);
    if (rule !== undefined) text("rule", rule);
    if (generations !== undefined) integer("generations", generations, 0, 1000);
    return Board.adopt(() =>
      RawBoard.cave(...size(width, height), seedOf(options), density, rule, generations),
    );
  }

  /** A maze with exactly one route between any two rooms. */
  static maze(width: number, height: number, options: Pick<RandomOptions, "seed"> = {}): Board {
    checkOptions("Board.maze", options, ["seed"]);
    return Board.adopt(() => RawBoard.maze(...size(width, height), seedOf(options)));
  }

  /** @internal */
  get raw(): RawBoard {
    if (!this.#raw) throw failure("invalid", "This board has been freed.");
    return this.#raw;
  }

  /** `Infinity` on the plane, and along a tube. */
  get width(): number {
    return this.raw.width();
  }

  get height(): number {
    return this.raw.height();
  }

  /** Null on the plane and on a tube. */
  get edges(): Edges | null {
    return this.raw.edges() ?? null;
  }

  set edges(edges: Edges) {
    this.raw.set_edges(checkEdges(edges));
  }

  /** Null unless just one side is endless. */
  get tube(): Tube | null {
    return this.raw.tube() ?? null;
  }

  /** Takes a spelling, a name or the text of a `.rule` file. Reads back in canonical spelling. */
  get rule(): string {
    return this.raw.rule();
  }

  set rule(rule: string) {
    this.setRule(rule);
  }

  /** Throws if any cell is in a state that the rule lacks, unless `lossy` lets it take another. */
  setRule(rule: string, options: LossyOptions = {}): void {
    checkOptions("setRule", options, ["lossy"]);
    this.raw.set_rule(text("rule", rule), flag("lossy", options.lossy ?? false));
  }

  /** How many states a cell can be in under the rule: 2 to 256. */
  get stateCount(): number {
    return this.raw.state_count();
  }

  /** What the rule calls each state; "" where it has no name for one. */
  get stateNames(): string[] {
    return this.raw.state_names();
  }

  /** The text of the rule's `.rule` file, or null if its name says all. */
  get ruleFile(): string | null {
    return this.raw.rule_file() ?? null;
  }

  get name(): string {
    return this.raw.name();
  }

  set name(name: string) {
    this.raw.set_name(text("name", name));
  }

  get comments(): string[] {
    return this.raw.comments();
  }

  set comments(comments: readonly string[]) {
    if (!Array.isArray(comments)) throw typeError("comments must be an array of strings.");
    this.raw.set_comments(comments.map((comment) => text("Each comment", comment)));
  }

  /** Labels, marks, arrows and captions. The array is a copy: assign one to change them. */
  get notes(): Note[] {
    return this.raw.annotations().notes;
  }

  set notes(notes: readonly Note[]) {
    this.raw.annotate({ notes: checkNotes(notes) });
  }

  /** The stops of its tour, as a copy too. */
  get tour(): Stop[] {
    return this.raw.annotations().tour;
  }

  set tour(tour: readonly Stop[]) {
    this.raw.annotate({ tour: checkTour(tour) });
  }

  /** What reading the file passed over. None of it changes a result. */
  get warnings(): string[] {
    return this.raw.warnings();
  }

  get generation(): number {
    return Number(this.raw.generation());
  }

  get population(): number {
    return Number(this.raw.population());
  }

  exact(): { generation: bigint; population: bigint } {
    return {
      generation: this.raw.generation(),
      population: this.raw.population(),
    };
  }

  /** The rectangle around the live cells. */
  bounds(): Rect | null {
    const all = this.raw.bounds();
    if (!all) return null;
    return {
      x: Number(all.x),
      y: Number(all.y),
      width: Number(all.width),
      height: Number(all.height),
    };
  }

  get(x: number, y: number): Cell {
    return this.raw.get(...point(x, y)) as Cell;
  }

  set(x: number, y: number, cell: Cell): void {
    this.raw.set(...point(x, y), oneOf("cell", cell, CELLS));
  }

  /** 0 on a wall or a gate. */
  state(x: number, y: number): number {
    return this.raw.state(...point(x, y));
  }

  setState(x: number, y: number, state: number): void {
    this.raw.set_state(...point(x, y), integer("state", state, 0, this.stateCount - 1));
  }

  /** `x, y, state` for every cell that is not in state 0. */
  states(): Float64Array {
    return this.raw.states();
  }

  weight(x: number, y: number): number {
    return this.raw.weight(...point(x, y));
  }

  /** Sets what it costs to cross a cell, from 1 to 255. */
  weigh(x: number, y: number, cost: number): void {
    this.raw.weigh(...point(x, y), integer("cost", cost, 1, 255));
  }

  /** Every cell's weight in row order, with 0 for a wall. The array is yours to keep and change. */
  costs(): Uint8Array {
    return this.raw.costs();
  }

  /** Replaces all walls and weights. A new wall takes the place of a gate or a live cell. */
  setCosts(costs: Costs): void {
    const bytes = costBytes(costs, this);
    this.raw.set_costs(bytes);
  }

  /** The live cells as `x, y` pairs. */
  live(): Float64Array {
    return this.raw.live();
  }

  /** Bytes from one row of `cells()` to the next. */
  get stride(): number {
    return this.raw.stride();
  }

  /** The live cells, one bit each, lowest bit first, with row `y` at byte `y * stride`. */
  cells(options: CopyOptions = {}): Uint8Array {
    checkOptions("cells", options, ["copy"]);
    const length = this.stride * this.height;
    const address = this.raw.cells_address() >>> 0;
    return this.#handOver(new Uint8Array(heap(), address, length), options);
  }

  tick(n: number | bigint = 1): void {
    if (n === Number(n) >>> 0) this.raw.tick(n);
    else this.raw.advance(count("n", n), Infinity);
  }

  /** `tick` in slices. If aborted, it stops at a whole generation and rejects with the reason. */
  async run(n: number | bigint, options: RunOptions = {}): Promise<void> {
    checkOptions("run", options, ["signal", "onProgress"]);
    const { signal, onProgress } = options;
    const total = count("n", n);
    for (let left = total; ; await nextTask()) {
      signal?.throwIfAborted();
      left = runSlice(this.raw, left);
      onProgress?.(total - left, total);
      if (left === 0n) return;
    }
  }

  /** Computes every room's distance to its nearest gate, and returns `distances()`. */
  fill_gates(options: FillOptions & CopyOptions = {}): Int32Array | Float64Array {
    if (Object(options).goals) {
      throw typeError("fill_gates leads to the board's gates. For goals, use field({ goals }).");
    }
    checkOptions("fill_gates", options, [...FILL_KEYS, "copy"]);
    const copy = flag("copy", options.copy ?? true);
    this.raw.fill_gates(checkFill(options));
    return this.distances({ copy });
  }

  /** In row order, for the board as it is now: -1 blocked, 0 gate, `INF` unreached. */
  distances(options: CopyOptions = {}): Int32Array | Float64Array {
    checkOptions("distances", options, ["copy"]);
    return this.#handOver(viewDistances(this.raw), options);
  }

  /** Whether only the `limit` of the last `fill_gates` keeps this room from being reached. */
  pastLimit(x: number, y: number): boolean {
    return this.raw.is_past_limit(...point(x, y));
  }

  /** The cell to step to on the way to a gate; null on a gate, or if unreached. */
  next(x: number, y: number): Place | null {
    const cell = this.raw.next(...point(x, y));
    return cell ? [cell[0], cell[1]] : null;
  }

  /** The gate that serves this room. */
  nearest(x: number, y: number): Place | null {
    const gate = this.raw.nearest(...point(x, y));
    return gate ? [gate[0], gate[1]] : null;
  }

  /** The cells from this room to its gate, both included. */
  path(x: number, y: number): Place[] | null {
    const flat = this.raw.path(...point(x, y));
    return flat ? placesOf(flat) : null;
  }

  /** A field of its own, which later changes to the board leave alone. */
  field(options: FieldOptions = {}): Field {
    return Field.of(this, options);
  }

  /** The cheapest route between two cells, or null. The start may be blocked. */
  route(from: RouteEnd, to: RouteEnd, options: RouteOptions = {}): Route | null {
    return findRoute(this, from, to, options);
  }

  /** Runs a copy to find out what the pattern is. Given a `signal`, it does so in slices. */
  identify(options: StudyOptions & { signal: AbortSignal }): Promise<Identity>;
  identify(options?: Omit<StudyOptions, "signal">): Identity;
  identify(options: StudyOptions = {}): Identity | Promise<Identity> {
    return identify(this.raw, options);
  }

  /** Runs a copy until it settles, and counts the objects that it leaves. */
  census(options: StudyOptions = {}): Promise<Census> {
    return census(this.raw, options);
  }

  /** Replaces the live cells of `area`, or of a whole bounded board. Walls and gates stay. */
  randomize(options: RandomOptions & { area?: Rect } = {}): void {
    checkOptions("randomize", options, ["seed", "density", "area"]);
    if (!options.area && !this.edges)
      throw failure("needs-bounds", "On the plane, randomize needs an area.");
    const { density = 0.5, area = { x: 0, y: 0, width: this.width, height: this.height } } =
      options;
    this.raw.randomize(rect(area), real("density", density, 0, 1), seedOf(options));
  }

  /** Makes the rectangle at `(x, y)` the whole of a bounded board, and drops the rest. */
  resize(width: number, height: number, corner: { x?: number; y?: number } = {}): void {
    // A whole rectangle, such as `bounds()`, serves as its own corner.
    const { x = 0, y = 0, ...rest } = corner as Partial<Rect>;
    const isRectangle = rest.width === width && rest.height === height;
    if (!isRectangle) checkOptions("resize", corner, ["x", "y"]);
    this.raw.resize(rect({ x, y, width, height }));
  }

  liveToWalls(): void {
    this.raw.live_to_walls();
  }

  /** How many areas the walls seal off from each other. */
  countRegions(options: RegionOptions = {}): number {
    checkOptions("countRegions", options, REGION_KEYS);
    return this.raw.count_regions(checkFill(options));
  }

  /** How many gates and live cells lie outside the largest region. */
  outsideLargestRegion(options: RegionOptions = {}): { gates: number; live: number } {
    checkOptions("outsideLargestRegion", options, REGION_KEYS);
    return this.raw.outside_largest_region(checkFill(options));
  }

  /** Walls in all other regions. Throws if they hold gates or live cells, unless `lossy`. */
  keepLargestRegion(options: RegionOptions & LossyOptions = {}): void {
    checkOptions("keepLargestRegion", options, [...REGION_KEYS, "lossy"]);
    this.raw.keep_largest_region(checkFill(options), flag("lossy", options.lossy ?? false));
  }

  /** Digs tunnels until there is one region. */
  connectRegions(options: RegionOptions = {}): void {
    checkOptions("connectRegions", options, REGION_KEYS);
    this.raw.connect_regions(checkFill(options));
  }

  /** Throws unless the text reopens with the same future and notes, or `lossy` allows otherwise. */
  save(format: Format, options: SaveOptions = {}): string {
    return saveRaw(this.raw, format, options);
  }

  clone(): Board {
    return Board.adopt(() => this.raw.duplicate());
  }

  /** Gives the memory back now. Boards are also collected, some time after their last use. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  /** Calls `free()` at the end of a `using` declaration's block. */
  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal Pins the plane's engine, for tests and the benchmark. */
  force(engine?: "tiles" | "hashlife"): void {
    this.raw.force(engine && choice("engine", engine, ["tiles", "hashlife"]));
  }

  #handOver<View extends Uint8Array | Int32Array | Float64Array>(
    view: View,
    { copy = true }: CopyOptions,
  ): View {
    if (flag("copy", copy)) return view.slice() as View;
    owners.set(view, this);
    return view;
  }
}
