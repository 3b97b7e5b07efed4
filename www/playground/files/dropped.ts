// Files that are dropped or chosen. One is the board, and the others are what it may need: rule
// files, tilesets, templates and the tilesets' pictures.
import { readText } from "../../lib/bytes.js";
import type { ParseOptions } from "../../lib/options.js";
import type { App } from "../app.js";
import { Question } from "../question.js";
import { openText } from "./opening.js";

const RULE_NAME = /\.rule$/i;
const TILED_PART_NAME = /\.(tsx|tsj|tx|tj)$/i;
const TILED_PART_JSON = /"type"\s*:\s*"(tileset|template)"/;

const isPicture = ({ type }: File): boolean => /^image\/(png|gif|jpeg|webp|bmp|avif)$/.test(type);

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

async function openFile(app: App, file: File, { rules, parts, pictures }: Sorted): Promise<void> {
  const name = file.name.replace(/(?<=.)(\.\w+)?(\.gz)?$/i, "");
  try {
    if (isPicture(file)) return await (await import("./image.js")).openImage(app, file, name);
    const options = { name, ...(await supplying(rules, parts)) };
    await openText(app, await readText(file), options, { pictures });
  } catch (error) {
    const message = `Could not open ${file.name}. ${(error as Error).message}`;
    if (!(error instanceof Question)) throw new Error(message, { cause: error });
    throw error.options.isError ? new Question(message, error.offers, error.options) : error;
  }
}

export async function openFiles(app: App, files: File[]): Promise<void> {
  const { takeFiles } = app.question?.options ?? {};
  const sorted = await sortFiles(files);
  const { boards, rules, parts, pictures } = sorted;
  const isBoard = ({ name }: File): boolean => !TILED_PART_NAME.test(name);
  if (takeFiles && !boards.some(isBoard)) return takeFiles(files);

  const [first, ...others] = [boards, pictures, rules, parts].find((kind) => kind.length > 0) ?? [];
  if (!first) return;
  if (!rules.includes(first)) app.requireNoPiece();
  for (const file of rules.filter((file) => file !== first)) {
    const text = await readText(file);
    await app.rules.keep(await app.board.ask("spell", text), text);
  }
  await openFile(app, first, rules.includes(first) ? { ...sorted, rules: [] } : sorted);
  if (others.length === 0 || rules.includes(first)) return;
  const { text = "", offers = [] } = app.notice ?? {};
  app.tell(
    `Only ${first.name} was opened, of ${others.length + 1} files. ${text}`.trim(),
    ...offers,
  );
}

export const chooseAndOpen = (app: App): void =>
  chooseFiles((files) => app.attempt(() => openFiles(app, files)));

export function chooseFiles(take: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}
