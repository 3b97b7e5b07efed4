// The lesson, checker or replay that the fragment of embed.html describes. Only the keys that are
// named here become attributes, and all text stays text.
import { readSolution } from "../checker/link.js";

function create(name: string, attributes: Record<string, string | null | undefined>, text = "") {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "string") element.setAttribute(key, value);
  }
  element.textContent = text;
  return element;
}

/** Undefined if the keys describe none of them. */
export async function framedElement(keys: URLSearchParams): Promise<HTMLElement | undefined> {
  const values = (...names: string[]) =>
    Object.fromEntries([...names, "theme"].map((name) => [name, keys.get(name)]));
  const flag = (name: string) => (/^(?:false|0)$/.test(keys.get(name) ?? "0") ? null : "");
  const [lesson, problem, replay] = ["lesson", "checker", "replay"].map((key) => keys.get(key));

  if (lesson !== null) {
    const attributes = { name: lesson, ...values("language", "algorithm", "step") };
    return create("lifegate-lesson", attributes, keys.get("board") ?? "");
  }
  if (replay !== null) {
    return create(
      "lifegate-replay",
      { ...values("step", "src"), autoplay: flag("autoplay") },
      replay,
    );
  }
  if (problem === null) return undefined;
  const { code, input } = await readSolution(keys);
  const attributes = { problem: problem || null, input, "examples-only": flag("examples-only") };
  const checker = create(
    "lifegate-checker",
    { ...attributes, ...values("language", "function") },
    code,
  );
  for (const slot of ["statement", "reference", "example"]) {
    const part = slot === "statement" ? "p" : "pre";
    checker.append(...keys.getAll(slot).map((text) => create(part, { slot }, text)));
  }
  return checker;
}
