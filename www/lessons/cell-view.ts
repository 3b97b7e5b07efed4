/** What each mark means, for those who cannot see it. Every mark has a shape of its own. */
export const MARKS = {
  current: "current",
  near: "neighbour",
  queued: "in the queue",
  searched: "seen by this search",
  changed: "already changed",
  read: "being read",
  written: "being written",
  followed: "followed",
  wrong: "wrong",
  outside: "beyond the edge",
};

/** Marks to put on a cell, by name. */
export type Marks = Partial<Record<keyof typeof MARKS, boolean>>;

/** How `<lifegate-grid>` shows one cell. */
export interface CellView {
  kind:
    | "dead"
    | "live"
    | "dying"
    | "newborn"
    | "room"
    | "wall"
    | "gate"
    | "unknown"
    | "land"
    | "water"
    | "fresh"
    | "rotten";
  /** What a screen reader says of it. */
  says: string;
  /** The number that the algorithm holds there. */
  value?: number | string;
  text?: string;
  /** Small print under the text. */
  note?: string;
  marks?: Marks;
  badges?: Badge[];
}

/** Shows that a cell is in a container. */
export interface Badge {
  /** Which container, from 0. It decides the colour and the corner. */
  slot: number;
  /** The cell's turn to leave if the container has an order, or its number in a map. */
  text: string;
  says: string;
}
