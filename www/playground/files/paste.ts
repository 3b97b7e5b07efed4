// Text that is pasted or stamped. A pattern floats until it is placed, and a whole board opens.
import { cursorCell } from "../../view/cursor.js";
import type { Command } from "../../worker/commands.js";
import type { Glance } from "../../worker/session.js";
import type { App } from "../app.js";
import { openText } from "./opening.js";
import { holdsRuleFile, setRule } from "./rule-files.js";

const LONGEST_QUOTE = 24;

/** Almost any number or row of numbers can be read as a board, and seldom was meant as one. */
const isStray = ({ size, blank }: Glance): boolean =>
  blank || (size !== null && Math.min(size.width, size.height) <= 1);

function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;
}

function askBeforeOpening(app: App, text: string, { size, blank }: Glance): void {
  const shape = size ? `${size.width}×${size.height} board` : "pattern";
  const what = blank ? `an empty ${shape}` : `a ${shape}`;
  app.tell(`The pasted text ${quote(text)} reads as ${what}. Your board is as it was.`, {
    label: "Open it",
    take: () => openText(app, text),
  });
}

/** A piece brings its notes, but a tour is of a whole board. It is offered once the piece is placed. */
function offerTour(app: App, text: string): void {
  const floating = new AbortController();
  const offer = (command: Command | null): void => {
    if (command?.type !== "place") return;
    floating.abort();
    if (app.pasted !== text) return;
    app.tell("This pattern has a tour, which plays on a board of its own.", {
      label: "Open the tour",
      take: () => openText(app, text),
    });
  };
  app.board.on("change", offer, floating.signal);
}

/** `asPiece` floats even a text that is a whole board. */
export async function stamp(app: App, text: string, asPiece = false): Promise<void> {
  const { board, view } = app;
  // A link, or a map with a question to ask, may still open. Anything else fails there in its words.
  const glance = await app.rules
    .lend((rules) => board.ask("glance", text, rules))
    .catch(() => null);
  if (glance?.blank && holdsRuleFile(text)) return void (await openText(app, text));
  if (glance && asPiece && glance.blank) return app.tell("The copied area is empty.");
  if (glance && !asPiece && isStray(glance)) return askBeforeOpening(app, text, glance);
  if (!glance || (glance.size && !asPiece)) return void (await openText(app, text));

  app.toolbox.cancel();
  app.update({ pasted: text, notice: null });
  try {
    const cell = view.onBoard(view.hovered) ?? cursorCell(view);
    await app.rules.lend((rules) => app.selection.float(text, cell, rules));
  } catch (error) {
    return app.fail(error, { label: "Open instead", take: () => openText(app, text) });
  }
  if (glance.hasTour) offerTour(app, text);
  if (glance.ruleFile && holdsRuleFile(text)) await app.rules.keep(glance.rule, glance.ruleFile);
  if (glance.rule === board.status.rule) return;
  app.tell(`This pattern is for the rule ${glance.rule}; the board runs ${board.status.rule}.`, {
    label: `Use ${glance.rule}`,
    take: () => setRule(app, glance.ruleFile ?? glance.rule),
  });
}
