// Saving as text: the menu's formats, and what each of them leaves out.
import { describeSurface } from "../../view/describe.js";
import type { Status } from "../../worker/commands.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import type { Format, SaveOptions } from "../../lib/options.js";
import { withChoices } from "../question.js";

/** A saved Tiled map looks for its tileset under this name. */
const TILESET_NAME = "lifegate-tiles.png";
const TILESET = new URL("../../../crate/src/format/levels/lifegate-tiles.png", import.meta.url);

type Detail = "rule" | "edges" | "size" | "generation" | "words" | "field" | "notes";

interface TextFormat {
  label: string;
  ending: string;
  /** Its cells, as the end of a sentence. */
  holds: string;
  keeps: Detail[];
}

const PATTERN: Detail[] = ["rule", "edges", "size", "generation", "words", "notes"];
const EVERYTHING = "everything";
const LIVE = "live cells, but no walls, gates or weights";
const EITHER = "live cells, or else walls and gates, but no weights";

export const TEXT_FORMATS: Record<Format, TextFormat> = {
  json: {
    label: "Lifegate JSON (everything)",
    ending: "json",
    holds: EVERYTHING,
    keeps: [...PATTERN, "field"],
  },
  rle: { label: "RLE", ending: "rle", holds: LIVE, keeps: PATTERN },
  cells: { label: "Plaintext", ending: "cells", holds: LIVE, keeps: ["size", "words", "notes"] },
  life106: { label: "Life 1.06", ending: "lif", holds: LIVE, keeps: [] },
  macrocell: { label: "Macrocell", ending: "mc", holds: LIVE, keeps: PATTERN },
  matrix: { label: "Matrix", ending: "txt", holds: EITHER, keeps: ["size"] },
  csv: { label: "CSV", ending: "csv", holds: EITHER, keeps: ["size"] },
  maze: {
    label: "ASCII maze",
    ending: "txt",
    holds: "walls and gates, but no live cells or weights",
    keeps: ["size"],
  },
  movingai: {
    label: "Moving AI map",
    ending: "map",
    holds: "the walls alone, without gates, live cells or weights",
    keeps: ["size"],
  },
  tiled: {
    label: "Tiled map",
    ending: "tmj",
    holds: "walls, gates, weights and live cells",
    keeps: ["size"],
  },
};

/** The words for each detail that this board has. */
function details(status: Status): Record<Detail, string | false> {
  const { rule, edges, size, generation, name, comments, fill, annotations } = status;
  const surface = describeSurface(status);
  const words = [name && "name", comments.length > 0 && "comments"].filter(Boolean).join(" and ");
  return {
    rule: rule !== "B3/S23" && `the rule ${rule.length > 24 ? `${rule.slice(0, 24)}…` : rule}`,
    edges: edges === "wrap" ? "the wrapping edges" : surface !== null && `the ${surface}'s edges`,
    size: Boolean(size) && "the board's size",
    generation: generation > 0n && "the generation",
    words: words !== "" && `the ${words}`,
    field: fill !== null && "the field's settings",
    notes: annotations.notes.length + annotations.tour.length > 0 && "the notes and tour",
  };
}

const inWords = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** The sentence that says what a format would drop of this board besides cells, if anything. */
export function leavesOut(status: Status, format: Format): string {
  const { keeps, holds } = TEXT_FORMATS[format];
  const lost = Object.entries(details(status)).flatMap(([detail, words]) =>
    words && !keeps.includes(detail as Detail) ? [words] : [],
  );
  if (!status.size && holds !== LIVE && holds !== EVERYTHING) {
    lost.push("the infinite plane around the pattern");
  }
  return lost.length > 0 ? `Leaves out ${inWords(lost)}.` : "";
}

function offer(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the browser a file named after the board. */
export function download(board: RemoteBoard, ending: string, content: BlobPart): void {
  const stem =
    board.status.name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "lifegate";
  offer(`${stem}.${ending}`, content);
}

export async function downloadTileset(): Promise<void> {
  offer(TILESET_NAME, await (await fetch(TILESET)).blob());
}

/** Asks first if some of the board would be lost. Returns what there is to say about the file. */
export const saveBoard = (
  board: RemoteBoard,
  format: Format = "json",
): Promise<string | undefined> => withChoices((options) => saveWith(board, format, options), {});

async function saveWith(
  board: RemoteBoard,
  format: Format,
  options: SaveOptions,
): Promise<string | undefined> {
  const { ending } = TEXT_FORMATS[format];
  download(board, ending, await board.ask("save", format, options));
  if (format !== "tiled") return;
  await downloadTileset();
  const advice = `Saved the map and ${TILESET_NAME}, which Tiled needs in the same folder.`;
  return `${advice} ${leavesOut(board.status, format)}`.trim();
}
