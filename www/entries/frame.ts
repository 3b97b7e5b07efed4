// embed.html: one board, lesson, checker or replay, described by the address's fragment.
import { framedElement } from "../embed/framed.js";
import { decodeLink, fragmentKeys } from "../lib/link.js";

// No other key becomes an attribute, or a link could set `onclick`, or `playground` to a script.
const VALUES = [
  ..."src as options rule edges moves size speed loop controls theme label".split(" "),
  ..."view generation palette grid history show wavefront exercise".split(" "),
];
const SWITCHES = ["partial", "fill", "autoplay", "readonly"];
/** These become children, and stay text. */
const SLOTS = ["prompt", "answer"];

async function describe(fragment: string): Promise<HTMLElement> {
  const keys = fragmentKeys(fragment);
  const framed = await framedElement(keys);
  if (framed) return framed;
  const board = document.createElement("lifegate-board");
  for (const [key, value] of keys) {
    if (VALUES.includes(key)) board.setAttribute(key, value);
    if (SLOTS.includes(key))
      board.append(
        Object.assign(document.createElement("span"), { slot: key, textContent: value }),
      );
    if (SWITCHES.includes(key)) board.toggleAttribute(key, value !== "false" && value !== "0");
  }
  const link = await decodeLink(fragment);
  if (link) board.setAttribute("pattern", link.text);
  return board;
}

async function show(): Promise<void> {
  const { hash } = location;
  const content = await describe(hash).catch(({ message }: Error) =>
    Object.assign(document.createElement("p"), { role: "alert", textContent: message }),
  );
  if (hash === location.hash) document.querySelector("#board")!.replaceChildren(content);
}

addEventListener("hashchange", show);
void show();
