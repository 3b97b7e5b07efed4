// Saved boards, in IndexedDB. A board is two records, so that listing them reads no cells:
// `about:ID` holds a `SavedBoard`, and `board:ID` a `Snapshot`. `rule:NAME` holds a `.rule` file's text,
// and `source:ID` the matrix or level that boards were read from.
import { createStore, del, delMany, get, promisifyRequest, set } from "idb-keyval";
import type { Command, Snapshot } from "../../worker/commands.js";
import type { LinkView } from "../../lib/link.js";
import type { ParseOptions } from "../../lib/options.js";
import type { SourceReference } from "../files/source.js";

export type SavedView = LinkView & { source?: SourceReference };

export interface SavedBoard {
  version: 1;
  id: string;
  /** New at every write of the board, so that a tab can tell when another has written. */
  revision: string;
  /** Milliseconds since 1970. */
  saved: number;
  name: string;
  summary: string;
  view: SavedView;
  /** How many of its writer's changes the board holds. */
  changes?: number;
  /** When it was put in the bin. */
  binned?: number;
  /** Edits that came after the snapshot, as the page closed. Opening the board makes them again. */
  lastEdits?: Command[];
}

export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;

const store = createStore("lifegate", "boards");

/** Tells other tabs that the list of boards has changed. */
export const otherTabs = new BroadcastChannel("lifegate-boards");

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The latest first, with those in the bin. */
export async function listBoards(): Promise<SavedBoard[]> {
  const range = IDBKeyRange.bound("about:", "about;");
  const boards = await store("readonly", (records) =>
    promisifyRequest<SavedBoard[]>(records.getAll(range)),
  );
  return boards.sort((a, b) => b.saved - a.saved);
}

export const loadBoard = (id: string): Promise<Snapshot | undefined> => get(`board:${id}`, store);

export const loadRule = (name: string): Promise<string | undefined> => get(`rule:${name}`, store);
export const saveRule = (name: string, file: string): Promise<void> =>
  set(`rule:${name}`, file, store);
export const deleteRule = (name: string): Promise<void> => del(`rule:${name}`, store);

export interface StoredSource extends Pick<ParseOptions, "files"> {
  text: string;
  pictures: File[];
}

export const loadSource = (id: string): Promise<StoredSource | undefined> =>
  get(`source:${id}`, store);
export const saveSource = (id: string, source: StoredSource): Promise<void> =>
  set(`source:${id}`, source, store);

export async function listRules(): Promise<string[]> {
  const range = IDBKeyRange.bound("rule:", "rule;");
  const keys = await store("readonly", (records) => promisifyRequest(records.getAllKeys(range)));
  return keys.map((key) => String(key).slice("rule:".length));
}

/** Changes what is recorded about a board, if it is still there, and leaves its cells alone. */
export function amend(
  id: string,
  changes: (about: SavedBoard) => Partial<SavedBoard>,
): Promise<void> {
  return store("readwrite", async (records) => {
    const about = await promisifyRequest<SavedBoard | undefined>(records.get(`about:${id}`));
    if (about) records.put({ ...about, ...changes(about) }, `about:${id}`);
    await promisifyRequest(records.transaction);
    otherTabs.postMessage(id);
  });
}

/** Deletes for good the boards that have been in the bin for at least this long. */
export async function emptyBin(days: number): Promise<void> {
  const cutoff = Date.now() - days * DAY_MS;
  const boards = await listBoards();
  const expired = boards.filter(({ binned }) => binned && binned <= cutoff);
  if (expired.length === 0) return;
  const kept = boards.filter((board) => !expired.includes(board));
  const needed = new Set(kept.map(({ view }) => view.source?.id));
  const keys = expired.flatMap(({ id, view: { source } }) => [
    `about:${id}`,
    `board:${id}`,
    ...(source && !needed.has(source.id) ? [`source:${source.id}`] : []),
  ]);
  await delMany(keys, store);
  otherTabs.postMessage(null);
}

/** A tab's hold on a record, from when it opens the board until it puts another in its place. */
export interface Lease {
  id: string;
  /** The revision that the board was opened at, if it came from the store. */
  seen?: string;
  /** Begins every revision that is written from this opening of the board. */
  writer: string;
}

/** A board on its way into the store. */
export interface Draft extends Lease, Pick<SavedBoard, "name" | "summary" | "view" | "lastEdits"> {
  snapshot: Snapshot;
  changes: number;
}

/** Whether the record is as the holder of the lease last knew it. */
export const isUnchanged = ({ revision, binned }: SavedBoard, { seen, writer }: Lease): boolean =>
  !binned && (revision === seen || revision.startsWith(writer));

/** Writes over the draft's record. If that has changed or been binned since, both boards are kept. */
export function saveBoard({ snapshot, id, seen, writer, ...about }: Draft): Promise<SavedBoard> {
  return store("readwrite", async (records) => {
    const present = await promisifyRequest<SavedBoard | undefined>(records.get(`about:${id}`));
    if (present && !isUnchanged(present, { id, seen, writer })) id = newId();
    const saved: SavedBoard = {
      ...about,
      version: 1,
      id,
      revision: writer + newId(),
      saved: Date.now(),
    };
    records.put(snapshot, `board:${id}`);
    records.put(saved, `about:${id}`);
    await promisifyRequest(records.transaction);
    otherTabs.postMessage(id);
    return saved;
  });
}
