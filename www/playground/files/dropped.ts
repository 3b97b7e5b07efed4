// Opens the files that are dropped or chosen.
import { readText } from "../../lib/bytes.js";
import type { App } from "../app.js";
import { Question } from "../question.js";
import {
  TILED_PART_NAME,
  chooseFiles,
  isPicture,
  sortFiles,
  supplying,
  type Sorted,
} from "./file-kinds.js";
import { openText } from "./opening.js";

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
