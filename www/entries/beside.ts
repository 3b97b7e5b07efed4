// The files that lie beside embed.js.
/// <reference types="trusted-types" />
import release from "virtual:release";
import wasm from "virtual:wasm";
import type { Loan } from "./loan.js";

const own = document.currentScript as HTMLScriptElement | null;

/** Empty if the script was pasted into the page. */
export const ownAddress = own?.src ?? "";

export const beside = (name: string): string => new URL(name, ownAddress || location.href).href;

const loading = new Map<string, Promise<unknown>>();
let policy: Pick<TrustedTypePolicy, "createScriptURL"> | undefined;

/** Runs a script such as lessons.js once, unless that fails. `what` names it in the error. */
export function loadScript(name: string, what: string): Promise<unknown> {
  const loaded = loading.get(name) ?? start(name, what);
  loading.set(name, loaded);
  loaded.catch(() => loading.delete(name));
  return loaded;
}

async function start(name: string, what: string): Promise<unknown> {
  const loan: Loan = { release, wasm };
  // The query keeps a cache from answering with an older release's script.
  await runScript(beside(`${name}?release=${release}`), loan).catch(() => {
    throw new Error(`Could not load ${what} from ${beside(name)}.`);
  });
  if (loan.started) return loan.started;
  // A reload alone would take this script from the cache again. A page's policy may forbid this.
  await fetch(ownAddress, { cache: "reload", mode: "no-cors", credentials: "include" })
    .then((response) => response.blob())
    .catch(() => {});
  throw new Error(`Lifegate has a new release. Reload the page to see ${what}.`);
}

/** This takes a script tag, since `import()` would need CORS and does not work from `file://`. */
function runScript(src: string, loan: Loan): Promise<unknown> {
  policy ??= window.trustedTypes?.createPolicy("lifegate", { createScriptURL: String });
  const script = document.createElement("script");
  Object.assign(script, {
    loan,
    nonce: own?.nonce ?? "",
    src: policy?.createScriptURL(src) ?? src,
  });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).finally(() => script.remove());
}
