// The priority queues of datastructures-js, which also take the calls of its version 5. Practice
// sites had that version for years, so most published solutions are written for it: it is made with
// `{ priority }` or `{ compare }`, takes `enqueue(element, priority)`, and gives both back.
import * as current from "@datastructures-js/priority-queue";

type Priority = (element: unknown) => number;
type Compare = (a: unknown, b: unknown) => number;
type Options = Priority | { priority?: Priority; compare?: Compare };
type Base = new (options?: Options, values?: unknown[]) => current.PriorityQueue<unknown>;

class Ranked {
  constructor(
    readonly priority: number,
    readonly element: unknown,
  ) {}
}

const rankOf = (item: unknown) => (item instanceof Ranked ? item.priority : (item as number));

const withPriorities = (Queue: Base): Base =>
  class extends Queue {
    readonly #rank?: (element: unknown, given?: number) => number | undefined;

    constructor(options: Options = {}, values?: unknown[]) {
      const isOrdered = typeof options === "function" || options?.compare;
      super(isOrdered ? options : rankOf, values);
      if (!isOrdered) this.#rank = (element, given) => given ?? options?.priority?.(element);
    }

    static fromArray(values: unknown[], options?: Options) {
      return new this(options, values);
    }

    override enqueue(element: unknown, given?: number) {
      const priority = this.#rank?.(element, given);
      return super.enqueue(priority === undefined ? element : new Ranked(priority, element));
    }
  };

export const MinPriorityQueue = withPriorities(current.MinPriorityQueue as unknown as Base);
export const MaxPriorityQueue = withPriorities(current.MaxPriorityQueue as unknown as Base);

export class PriorityQueue extends current.PriorityQueue<unknown> {
  constructor(options: Compare | { compare: Compare }, values?: unknown[]) {
    super(typeof options === "object" ? options.compare : options, values);
  }
}
