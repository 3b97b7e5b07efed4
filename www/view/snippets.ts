// The HTML that embeds a board. Each snippet is one line, so that Markdown leaves it alone.

/** A switch that is on has the value `""`. */
export type Attributes = Record<string, string>;

const entity = (sign: string): string => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`);

/** Site generators such as Jekyll and Hugo would take `{{`, `{%` and `{#` for their own. */
function quote(value: string): string {
  const mark = value.includes('"') ? "'" : '"';
  const special = new RegExp(`[&<>\\r\\n${mark}]|\\{(?=[{%#])`, "g");
  return mark + value.replace(special, entity) + mark;
}

/** Markdown reads the text between tags too, so all but plain words is spelled as entities. */
const escapeText = (text: string): string => text.replace(/(?![\w ,?])[\0-\x7f]|_/g, entity);

/** `content` is HTML. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  const spelled = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}=${quote(value)}` : ` ${key}`,
  );
  return `<${name}${spelled.join("")}>${content}</${name}>`;
}

/** `site` is the address of any page of the site. `slots` holds the text of children, by their slot. */
export function elementSnippet(
  site: string,
  pattern: string,
  attributes: Attributes,
  slots: Attributes = {},
): string {
  const script = tag("script", { src: new URL("embed.js", site).href, defer: "" });
  const children = Object.entries(slots).map(([slot, text]) =>
    tag("span", { slot }, escapeText(text)),
  );
  return script + tag("lifegate-board", { ...attributes, pattern }, children.join(""));
}

/** `link` is a share link's fragment. */
export function frameSnippet(site: string, link: string, attributes: Attributes): string {
  const keys = Object.entries(attributes).map(([key, value]) =>
    value ? `${key}=${encodeURIComponent(value)}` : key,
  );
  return tag("iframe", {
    src: new URL(`embed.html#${[link, ...keys].join("&")}`, site).href,
    title: attributes.label ?? "Lifegate board",
    ...{ width: "100%", height: "440", frameborder: "0", loading: "lazy" },
  });
}
