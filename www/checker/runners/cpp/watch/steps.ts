// Makes the recording of a run.
import type { Value } from "../../../recording/format.js";
import { isReference } from "../../../recording/format.js";
import { Recorder } from "../../../recording/recorder.js";
import type { Run } from "../../../run.js";
import type { Routine } from "../symbols.js";
import type { Container } from "./container.js";
import { leavingOrder } from "./heap-order.js";
import { type Frame, Watcher } from "./watcher.js";

/** Some seconds of looking through long queues and sets. */
const MOST_LABOUR = 150_000_000;

export class StepWatcher extends Watcher {
  private readonly recorder = new Recorder(this.setting.options.mostSteps ?? Infinity);
  private readonly byId: Container[] = [];

  override start(): void {
    super.start();
    this.recorder.input(this.board.id);
  }

  override finish(): Partial<Run> {
    if (!this.isDone) this.mirror.settle();
    return { recording: this.recorder.finish() };
  }

  override listed(container: Container): void {
    const { id, layout, type, values } = container;
    this.byId[id] = container;
    const order = layout.kind === "heap" && leavingOrder(values.map((value) => this.opened(value)));
    const isPart = typeof type.count === "number" && values.length < type.count;
    const name = isPart ? `${type.name}, in part` : type.name;
    this.recorder.contents(id, layout.kind, name, order ? order.map((at) => values[at]) : values);
    this.mirror.labour += 100 * (order ? values.length : 0);
  }

  override spliced({ id }: Container, start: number, removed: number, added: Value[]): void {
    this.recorder.splice(id, start, removed, added);
  }

  override read({ id }: Container, index: number): void {
    this.recorder.read(id, index);
  }

  override wrote({ id, values }: Container, index: number): void {
    this.recorder.write(id, index, values[index]);
  }

  protected override wants(): boolean {
    return true;
  }

  protected override onVariables({ depth }: Frame, variables: Map<string, Value>): void {
    this.recorder.variables(variables, depth);
  }

  protected override onCall({ name }: Routine): void {
    this.recorder.call(name);
  }

  protected override onLine(line: number): void {
    const { recorder } = this;
    recorder.line(line);
    this.isDone = recorder.full ||= this.mirror.labour > MOST_LABOUR;
  }

  protected override onLeave(returned: Value): void {
    this.recorder.leave(returned);
  }

  /** With the items of a list in place of the reference to it. */
  private opened(value: Value): Value {
    return isReference(value) ? this.byId[value.id].values : value;
  }
}
