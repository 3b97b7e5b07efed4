// A page that closes cannot wait for IndexedDB, so it leaves what is unsaved in `localStorage`, and
// the next page to start takes it from there. A large board does not fit, but its last edits do.
import type { Command } from "../../worker/commands.js";
import { amend, isUnchanged, saveBoard, type Draft, type Lease } from "./store.js";

const DRAFT = "lifegate-draft-v1:";
const EDITS = "lifegate-edits-v1:";
/** In characters. Browsers give a site about five million. */
const LONGEST_DRAFT = 2e6;

export const canLeave = ({ snapshot: { text, origin = "" } }: Pick<Draft, "snapshot">): boolean =>
  text.length + origin.length <= LONGEST_DRAFT;

export function leaveDraft(draft: Draft): void {
  localStorage.setItem(DRAFT + draft.writer, JSON.stringify(draft));
}

interface LeftEdits extends Lease {
  edits: Command[];
  /** How many of the writer's changes came before them. */
  after: number;
}

export function leaveEdits({ id, seen, writer }: Lease, edits: Command[], after: number): void {
  const left: LeftEdits = { id, seen, writer, edits, after };
  localStorage.setItem(EDITS + writer, JSON.stringify(left));
}

function saveEdits({ edits, after, ...lease }: LeftEdits): Promise<void> {
  return amend(lease.id, (about) => {
    if (!isUnchanged(about, lease)) return {};
    // A write that was under way may have been finished after all.
    const held = about.revision === lease.seen ? 0 : about.changes!;
    return { lastEdits: edits.slice(held - after) };
  });
}

export async function recoverUnsaved(): Promise<void> {
  for (const [key, left] of Object.entries<string>(localStorage)) {
    if (key.startsWith(DRAFT)) await saveBoard(JSON.parse(left));
    else if (key.startsWith(EDITS)) await saveEdits(JSON.parse(left));
    else continue;
    localStorage.removeItem(key);
  }
}
