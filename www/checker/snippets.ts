// The HTML that puts a lesson, a checker or a replay in another page. `site` is the address of any
// page of the site, and embed/framed.ts reads the iframes' addresses.
import type { Snippets } from "../lessons/embed-code.js";
import { type Attributes, tag } from "../view/snippets.js";

const script = (site: string) => tag("script", { src: new URL("embed.js", site).href, defer: "" });

function frameAddress(site: string, keys: Attributes): string {
  const pairs = Object.entries(keys).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return new URL(`embed.html#${pairs.join("&")}`, site).href;
}

const frame = (src: string, title: string, height: number) =>
  tag("iframe", {
    src,
    title,
    width: "100%",
    height: `${height}`,
    frameborder: "0",
    loading: "lazy",
  });

export function lessonSnippets(site: string, name: string, place: Attributes): Snippets {
  const { board = "", ...settings } = place;
  const matrix = board.replace(/[^-\d,[\]]/g, "");
  return {
    "Script tag": script(site) + tag("lifegate-lesson", { name, ...settings }, matrix),
    Iframe: frame(frameAddress(site, { lesson: name, ...place }), "A Lifegate lesson", 720),
  };
}

export function checkerSnippets(site: string, problem: string, language: string): Snippets {
  return {
    "Script tag": script(site) + tag("lifegate-checker", { problem, language }),
    Iframe: frame(frameAddress(site, { checker: problem, language }), "Check your solution", 720),
  };
}

const stepKeys = (step: number): Attributes => (step > 0 ? { step: `${step}` } : {});

/**
 * `text` is what `writeReplay` gives. The opening tag has a line to itself, or Markdown would read
 * the recording's underscores and hyphens as emphasis and dashes.
 */
export const replayElement = (text: string, step = 0): string =>
  tag("lifegate-replay", stepKeys(step), `\n<script type="text/plain">${text}</script>\n`);

/** Browsers refuse a longer address. */
const LONGEST_ADDRESS = 1_000_000;

export function replaySnippets(text: string, step: number, site?: string): Snippets {
  const element = { HTML: replayElement(text, step) };
  if (!site) return element;
  const address = frameAddress(site, { replay: text, ...stepKeys(step) });
  return {
    "Script tag, once a page": script(site),
    ...element,
    ...(address.length < LONGEST_ADDRESS && {
      Iframe: frame(address, "A replay of a solution", 640),
      Link: address,
    }),
  };
}
