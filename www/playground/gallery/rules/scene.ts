import type { Scene } from "../room-scene.js";

/** Words at a cell of the picture, perhaps only from some generation on. */
export type Label = [x: number, y: number, text: string, from?: number];

interface RulePicture extends Pick<Scene, "name" | "about"> {
  /** Its kind of rule, for the Library's list. */
  family: string;
  /** With its grid, if it has one. The picture lies in the middle of that. */
  rule: string;
  /** The text of a rule that is not built in. */
  ruleFile?: string;
  picture: string;
  /** The picture's mark for each state in turn. */
  marks?: string;
  labels?: Label[];
  /** More commands for its viewer script. */
  script?: string;
}

const LAST_GENERATION = 2 ** 31 - 1;

function scriptOf({ labels = [], script }: RulePicture): string[] {
  const commands = labels.map(
    ([x, y, text, from = 0]) => `LABELT ${from} ${LAST_GENERATION} 0 LABEL ${x} ${y} 8 "${text}"`,
  );
  if (labels.length > 0) commands.unshift("LABELZOOMRANGE -16 64");
  return [...commands, script].flatMap((command) => (command ? `#C [[ ${command} ]]` : []));
}

/** Turns a picture into a scene in RLE. */
export function ruleScene(drawing: RulePicture): Scene {
  const { name, about, family, rule, ruleFile = "", picture, marks = ".O" } = drawing;
  const rows = picture.trim().split(/\s+/);
  const letters = marks.length > 2 ? ".ABCDEFGHIJKLMNOPQRSTUVWX" : "bo";
  const body = rows.map((row) => row.replace(/./g, (mark) => letters[marks.indexOf(mark)]));
  const header = `x = ${rows[0].length}, y = ${rows.length}, rule = ${rule}`;
  const text = [...scriptOf(drawing), header, `${body.join("$\n")}!`, ruleFile].join("\n");
  return { name, about, text, facts: `${family} · ${rule}` };
}
