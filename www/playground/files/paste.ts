// Text that is pasted or stamped. A pattern floats until it is placed, and a whole board opens.
import { cursorCell } from "../../view/cursor.js";
import type { Command } from "../../worker/commands.js";
import type { Glance } from "../../worker/session.js";
import type { App } from "../app.js";
import type { LifegateError } from "../../lib/errors.js";
import type { ParseOptions } from "../../lib/options.js";
import { withChoices } from "../question.js";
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

function askBeforeOpening(
  app: App,
  text: string,
  { size, blank }: Glance,
  open: () => unknown,
): void {
  const shape = size ? `${size.width}×${size.height} board` : "pattern";
  const what = blank ? `an empty ${shape}` : `a ${shape}`;
  app.tell(`The pasted text ${quote(text)} reads as ${what}. Your board is as it was.`, {
    label: "Open it",
    take: open,
  });
}

/** A piece brings its notes, but a tour is of a whole board. It is offered once the piece is placed. */
function offerTour(app: App, text: string, open: () => unknown): void {
  const floating = new AbortController();
  const offer = (command: Command | null): void => {
    if (command?.type !== "place") return;
    floating.abort();
    if (app.pasted?.text !== text) return;
    app.tell("This pattern has a tour, which plays on a board of its own.", {
      label: "Open the tour",
      take: open,
    });
  };
  app.board.on("change", offer, floating.signal);
}

/** Whether its choices pick what to read, and so hold for a piece as for a board. */
const picksPattern = ({ choices = [] }: LifegateError): boolean =>
  choices.length > 0 &&
  choices.every(({ options }) => "pattern" in options || "partial" in options);

/** Null for a link, or a text with a question to ask, which may still open. Any other fails there. */
async function glanceAt(app: App, text: string, options: ParseOptions): Promise<Glance | null> {
  try {
    return await app.rules.withFile((rules) =>
      app.board.ask("glance", text, { ...options, rules }),
    );
  } catch (caught) {
    const error = caught as LifegateError;
    if (picksPattern(error)) throw error;
    if (options.as || !error.choices?.some(({ options }) => options.as === "walls")) return null;
    // A stray number is not worth a question about how to read it.
    const asWalls = await glanceAt(app, text, { ...options, as: "walls" });
    return asWalls && isStray(asWalls) ? asWalls : null;
  }
}

/** `asPiece` floats even a text that is a whole board. */
export const stamp = (app: App, text: string, asPiece = false): Promise<void> =>
  withChoices((options) => stampWith(app, text, asPiece, options), {});

async function stampWith(
  app: App,
  text: string,
  asPiece: boolean,
  options: ParseOptions,
): Promise<void> {
  const { board, view } = app;
  const open = (): Promise<void> => openText(app, text, options);
  const glance = await glanceAt(app, text, options);
  if (glance?.blank && holdsRuleFile(text)) return open();
  if (glance && asPiece && glance.blank) return app.tell("The copied area is empty.");
  if (glance && !asPiece && isStray(glance)) return askBeforeOpening(app, text, glance, open);
  if (!glance || (glance.size && !asPiece)) return open();

  app.toolbox.cancel();
  app.update({ pasted: { text, options }, notice: null });
  try {
    const cell = view.onBoard(view.hovered) ?? cursorCell(view);
    await app.rules.withFile((rules) => app.selection.float(text, cell, { ...options, rules }));
  } catch (error) {
    return app.fail(error, { label: "Open instead", take: open });
  }
  if (glance.hasTour) offerTour(app, text, open);
  if (glance.ruleFile && holdsRuleFile(text))
    await app.rules.keepIfNew(glance.rule, glance.ruleFile);
  if (glance.rule === board.status.rule) return;
  app.tell(`This pattern is for the rule ${glance.rule}; the board runs ${board.status.rule}.`, {
    label: `Use ${glance.rule}`,
    take: () => setRule(app, glance.ruleFile ?? glance.rule),
  });
}
