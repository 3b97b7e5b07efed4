// Counts the reads and writes of cells.
import { isReference, type Value } from "../../../recording/format.js";
import type { Access, Plain, Run } from "../../../run.js";
import { isScalar, type Type } from "../dwarf/types.js";
import type { Container } from "./container.js";
import { layoutOf, partsOf } from "./layouts.js";
import { Watcher } from "./watcher.js";

/** Whether a value of this type may hold or lead to a list for which `test` holds. */
export function leadsTo(
  test: (list: Type) => boolean,
  type: Type,
  seen = new Set<Type>(),
): boolean {
  if (seen.has(type) || partsOf(type)) return false;
  seen.add(type);
  const layout = layoutOf(type);
  if ((layout?.kind === "list" || type.form === "array" || type.form === "pointer") && test(type))
    return true;
  const fields = type.form === "closure" ? type.fields : (layout?.fields ?? []);
  const inner = [
    type.target,
    layout?.kind === "list" && layout.item,
    ...fields.map((field) => field.type),
  ];
  return inner.some((one) => one && leadsTo(test, one, seen));
}

const holdsCells = (list: Type) => isScalar(list.target ?? layoutOf(list)!.item);

export class WorkWatcher extends Watcher {
  private reads = 0;
  private writes = 0;
  private readonly width = this.setting.input[0]?.length ?? 0;
  private readonly heat = this.setting.input.flat().map(() => 0);
  private readonly steps: Access[] = [];
  private readonly byId: Container[] = [];
  /** How long each list was when it was last seen. Filling one counts as writing it. */
  private readonly lengths: number[] = [];
  private rows: (Container | undefined)[] = [];
  private rowNumbers = new Map<Container | undefined, number>();
  /** Cells that hold their first value for the length of one load, with their present bytes. */
  private readonly disguised = new Map<number, Uint8Array>();
  private hasStarted = false;

  override start(): void {
    super.start();
    this.followRows();
    this.hasStarted = true;
  }

  override finish(): Partial<Run> {
    this.undisguise();
    this.mirror.settle();
    const { reads, writes, heat, steps } = this;
    return { accesses: { reads, writes, heat, steps } };
  }

  override load(address: number, size: number): void {
    this.undisguise();
    super.load(address, size);
  }

  override store(address: number, size: number): void {
    this.undisguise(address, address + size);
    super.store(address, size);
  }

  override listed(container: Container): void {
    const { id, values, layout } = container;
    this.byId[id] = container;
    if (container === this.board) this.followRows();
    if (this.hasStarted && this.isCounted(container) && !layout.isFixed) {
      this.writes += Math.max(values.length - (this.lengths[id] ?? 0), 0);
    }
    if (this.hasStarted && (this.lengths[id] ?? 0) < this.width) this.wroteRow(container);
    this.lengths[id] = values.length >= this.width ? values.length : 0;
  }

  override spliced(container: Container): void {
    this.listed(container);
  }

  override read(container: Container, index: number): void {
    if (!this.isCounted(container)) return;
    this.reads++;
    const { input, options } = this.setting;
    if (!options.oldReads && !options.mostAccesses) return;
    const row = this.rowNumbers.get(container);
    if (row === undefined || index >= this.width) return;
    const isOld = options.oldReads?.includes(this.top.line);
    if (isOld) this.disguise(container, index, input[row][index]);
    this.note("read", row, index, isOld ? input[row][index] : container.values[index]);
  }

  override wrote(container: Container, index: number): void {
    if (container === this.board) this.followRows();
    if (this.isCounted(container)) this.writes++;
    this.wroteCell(container, index);
  }

  protected override wants(type: Type): boolean {
    return leadsTo(holdsCells, type);
  }

  protected override settle(): void {
    this.undisguise();
    super.settle();
  }

  private isCounted({ holdsCells, values }: Container): boolean {
    return holdsCells && values.length >= this.width;
  }

  private note(kind: Access["kind"], row: number, column: number, value: Value): void {
    if (this.steps.length >= (this.setting.options.mostAccesses ?? 0)) return;
    this.steps.push({ kind, row, column, value: value as Plain, line: this.top.line });
  }

  private wroteCell(cells: Container, column: number): void {
    const row = this.rowNumbers.get(cells);
    if (row === undefined || column >= this.width) return;
    this.heat[row * this.width + column]++;
    this.note("write", row, column, cells.values[column]);
  }

  private wroteRow(cells: Container): void {
    if (cells.values.length < this.width) return;
    for (const column of cells.values.keys()) this.wroteCell(cells, column);
  }

  /** Putting a row in a new place writes each of its cells. */
  private followRows(): void {
    const before = this.rows;
    const values = this.board.values.slice(0, this.setting.input.length);
    this.rows = values.map((value) => (isReference(value) ? this.byId[value.id] : undefined));
    this.rowNumbers = new Map(this.rows.map((cells, row) => [cells, row]));
    for (const [row, cells] of this.rows.entries()) {
      if (this.hasStarted && cells && cells !== before[row]) this.wroteRow(cells);
    }
  }

  private disguise({ places, layout }: Container, index: number, cell: number | string): void {
    const { view } = this.setting.memory;
    const address = places.at(index)!;
    const bytes = new Uint8Array(view.buffer, address, layout.item.size);
    const old = BigInt64Array.of(BigInt(typeof cell === "string" ? cell.charCodeAt(0) : cell));
    this.disguised.set(address, bytes.slice());
    bytes.set(new Uint8Array(old.buffer, 0, bytes.length));
  }

  /** Cells between the two addresses have been written since, and stay as they are. */
  private undisguise(from = 0, to = 0): void {
    if (this.disguised.size === 0) return;
    const bytes = new Uint8Array(this.setting.memory.view.buffer);
    for (const [address, present] of this.disguised) {
      if (address < from || address >= to) bytes.set(present, address);
    }
    this.disguised.clear();
  }
}
