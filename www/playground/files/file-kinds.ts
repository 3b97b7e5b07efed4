// Files that are dropped or chosen. One is the board, and the others are what it may need: rule
// files, tilesets, templates and the tilesets' pictures.
import { readText } from "../../lib/bytes.js";
import type { ParseOptions } from "../../lib/options.js";

const RULE_NAME = /\.rule$/i;
export const TILED_PART_NAME = /\.(tsx|tsj|tx|tj)$/i;
const TILED_PART_JSON = /"type"\s*:\s*"(tileset|template)"/;

export const isPicture = ({ type }: File): boolean =>
  /^image\/(png|gif|jpeg|webp|bmp|avif)$/.test(type);

export interface Sorted {
  /** Those that could each be a board. */
  boards: File[];
  rules: File[];
  /** Tilesets and templates. */
  parts: File[];
  pictures: File[];
}

async function isTiledPart(file: File): Promise<boolean> {
  if (!/\.json$/i.test(file.name)) return TILED_PART_NAME.test(file.name);
  const text = await readText(file);
  return TILED_PART_JSON.test(text) && !/"layers"\s*:/.test(text);
}

export async function sortFiles(files: File[]): Promise<Sorted> {
  const sorted: Sorted = { boards: [], rules: [], parts: [], pictures: [] };
  for (const file of files) {
    if (isPicture(file)) sorted.pictures.push(file);
    else if (RULE_NAME.test(file.name)) sorted.rules.push(file);
    else if (files.length > 1 && (await isTiledPart(file))) sorted.parts.push(file);
    else sorted.boards.push(file);
  }
  return sorted;
}

/** The reading options that supply these files. */
export async function supplying(rules: File[], parts: File[]): Promise<ParseOptions> {
  const named = async (file: File): Promise<[string, string]> => [file.name, await readText(file)];
  return {
    ...(rules.length > 0 && { rules: await Promise.all(rules.map((file) => readText(file))) }),
    ...(parts.length > 0 && { files: Object.fromEntries(await Promise.all(parts.map(named))) }),
  };
}

export function chooseFiles(take: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}
