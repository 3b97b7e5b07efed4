// What practice sites give JavaScript without an import.
import * as trees from "@datastructures-js/binary-search-tree";
import * as deque from "@datastructures-js/deque";
import * as graph from "@datastructures-js/graph";
import * as heap from "@datastructures-js/heap";
import * as lists from "@datastructures-js/linked-list";
import { PriorityQueue } from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as set from "@datastructures-js/set";
import * as stack from "@datastructures-js/stack";
import * as trie from "@datastructures-js/trie";
import _ from "lodash";
import type { Kind } from "../../recording/format.js";
import * as priority from "./priority-queues.js";

const CLASSES: Record<string, unknown> = _.pickBy(
  Object.assign({}, trees, deque, graph, heap, lists, priority, queue, set, stack, trie),
  (_value, name) => /^[A-Z]/.test(name),
);

export const BUILT_IN: Record<string, unknown> = { ...CLASSES, _ };

/** The bundle shortens the classes' own names. */
export const typeOf = ({ constructor }: object): string =>
  _.findKey(CLASSES, (one) => one === constructor) ?? constructor?.name ?? "Object";

const isAny = (value: object, classes: (abstract new (...given: never[]) => unknown)[]) =>
  classes.some((one) => value instanceof one);

const unwrapped = (node: { getValue(): unknown }) => node.getValue();

/** The items of one of these libraries' containers, front first. */
export function libraryContents(value: object): [Kind, unknown[]] | undefined {
  const listed = () => (value as queue.Queue<unknown>).toArray();
  if (isAny(value, [queue.Queue, deque.Deque])) return ["queue", listed()];
  if (value instanceof stack.Stack) return ["stack", listed()];
  if (value instanceof PriorityQueue) return ["heap", listed()];
  if (isAny(value, [heap.Heap, heap.MinHeap, heap.MaxHeap])) {
    return ["heap", (value as heap.Heap<unknown>).clone().sort().reverse()];
  }
  if (isAny(value, [lists.LinkedList, lists.DoublyLinkedList])) {
    const nodes = listed() as lists.LinkedListNode[];
    return ["queue", nodes.map((node) => node.getValue() ?? node)];
  }
  if (!(value instanceof trees.BinarySearchTree)) return undefined;
  const items: unknown[] = [];
  value.traverseInOrder((node) => void items.push(unwrapped(node)));
  return ["set", items];
}
