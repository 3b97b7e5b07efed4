// Which containers hold cells, and where in an item the cell is. An item may be `(r, c)`,
// `(steps, r, c)`, `{x, y}`, `"r,c"` or `r * columns + c`. Code looks at a cell around the time that
// it stores it, so the right reading is the one that names the cells which the run was looking at.
import type { Container, EventIndex } from "./event-index.js";
import { type Kind, Op, type Value } from "./format.js";
import { type Grids, NEARBY } from "./grids.js";
import type { CellGroup, GroupCell, Place } from "./snapshot.js";

const MOST_SAMPLES = 24;
const MOST_NUMBERS = 5;
/** What a row is multiplied by, where that is not the number of columns. */
const PACKINGS = [10, 100, 128, 256, 512, 1000, 1001, 1024, 10_000, 65_536, 100_000];

/** Takes the numbers of an item to its cell. */
type Reading = (numbers: number[]) => Place;

export class CellGroups {
  private readonly readings = new Map<Container, Reading | undefined>();

  constructor(
    private readonly index: EventIndex,
    private readonly grids: Grids,
  ) {}

  holdsCells(container: Container): boolean {
    if (!this.readings.has(container)) this.readings.set(container, this.readingOf(container));
    return this.readings.get(container) !== undefined;
  }

  /** The cell of the item that the event at this time inserts. */
  cellAddedAt(container: Container, time: number): Place | undefined {
    if (!this.holdsCells(container)) return undefined;
    return this.readings.get(container)!(this.numbersAddedAt(container, time));
  }

  groupAt(name: string, container: Container, time: number): CellGroup | undefined {
    if (!this.holdsCells(container)) return undefined;
    const reading = this.readings.get(container)!;
    const kind = usedAs(container);
    const cells = container.itemsAt(time).map((item): GroupCell => {
      const place = reading(this.numbersIn(container, item, time));
      const value = kind === "map" && Array.isArray(item) && item[1];
      return typeof value === "number" ? { ...place, value } : place;
    });
    const isCell = ({ row, column }: Place) => Number.isInteger(row) && Number.isInteger(column);
    return { name, kind, cells: cells.filter(isCell) };
  }

  /** The numbers of a tuple, a record or a string, in order. Of a map's entry, those of its key. */
  private numbersIn({ kind }: Container, item: Value, time: number): number[] {
    const flatten = (value: Value, depth: number): number[] => {
      if (typeof value === "number") return [value];
      if (typeof value === "string") return (value.match(/(?<!\d)-?\d+/g) ?? []).map(Number);
      const container = this.index.containerOf(value);
      const parts = Array.isArray(value) ? value : (container?.itemsAt(time) ?? []);
      if (depth > 2 || parts.length > MOST_NUMBERS) return [];
      const valueOf = (part: Value) =>
        container?.kind === "record" && Array.isArray(part) ? part[1] : part;
      return parts.flatMap((part) => flatten(valueOf(part), depth + 1));
    };
    return flatten(
      (kind === "map" || kind === "record") && Array.isArray(item) ? item[0] : item,
      0,
    );
  }

  private numbersAddedAt(container: Container, time: number): number[] {
    const { index } = this;
    // An item's own contents may be told just after it.
    const settled = index.times[index.stepOf(time) + 1];
    return this.numbersIn(container, index.recording.values[index.eventAt(time)[3]], settled);
  }

  private readingOf(container: Container): Reading | undefined {
    const { index, grids } = this;
    const isRow = grids.rowIds.has(index.eventAt(container.changes[0] ?? 0)[1]);
    if (container === grids.input || grids.all.has(container) || isRow || grids.isMoves(container))
      return undefined;

    const stores = container.changes.filter((time) => index.eventAt(time)[0] === Op.insert);
    const stride = Math.ceil(stores.length / MOST_SAMPLES);
    const samples = stores
      .filter((_, at) => at % stride === 0)
      .map((time) => ({ time, numbers: this.numbersAddedAt(container, time) }));
    const length = samples[0]?.numbers.length ?? 0;
    if (length === 0 || samples.some(({ numbers }) => numbers.length !== length)) return undefined;

    const fits = (reading: Reading) =>
      samples.every(({ numbers }) => grids.holds(reading(numbers), 1));
    const score = (reading: Reading, reach = NEARBY) =>
      samples.filter(({ time, numbers }) => grids.isLookedAt(reading(numbers), time, reach)).length;
    if (length === 1) {
      // Any small number is some cell's, so only the looks can tell.
      const most = Math.max(...samples.map(({ numbers }) => numbers[0]));
      const isWaitingList = container.removals > 0;
      return [grids.columns, ...PACKINGS]
        .filter((width) => width >= grids.columns && (isWaitingList || most >= width))
        .map((width): Reading => ([at]) => ({ row: Math.floor(at / width), column: at % width }))
        .find((packed) => fits(packed) && score(packed, NEARBY / 2) >= 0.9 * samples.length);
    }
    const scored = readingsOf(length)
      .filter(fits)
      .map((reading) => ({ reading, score: score(reading) }));
    return scored.sort((a, b) => b.score - a.score)[0]?.reading;
  }
}

/** Any two numbers side by side. Row first is the likelier, so those readings come first. */
function readingsOf(length: number): Reading[] {
  const starts = Array.from({ length: length - 1 }, (_, at) => at);
  return [
    ...starts.map((at): Reading => (numbers) => ({ row: numbers[at], column: numbers[at + 1] })),
    ...starts.map((at): Reading => (numbers) => ({ row: numbers[at + 1], column: numbers[at] })),
  ];
}

/** A list or a deque is a queue or a stack by the end that its items leave from. */
function usedAs({ kind, takenFromFront, takenFromBack }: Container): Kind {
  if (kind === "record") return "map";
  if (kind !== "list" && kind !== "queue") return kind;
  if (takenFromBack > takenFromFront) return "stack";
  return takenFromFront > 0 ? "queue" : kind;
}
