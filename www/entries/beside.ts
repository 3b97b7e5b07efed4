// The files that lie beside embed.js.
/// <reference types="trusted-types" />

const own = document.currentScript as HTMLScriptElement | null;

/** Empty if the script was pasted into the page. */
export const ownAddress = own?.src ?? "";

export const beside = (name: string): string => new URL(name, ownAddress || location.href).href;

const loading = new Map<string, Promise<HTMLScriptElement>>();
let policy: Pick<TrustedTypePolicy, "createScriptURL"> | undefined;

/**
 * Runs a script once, unless that fails. `what` names it in the error.
 *
 * This takes a script tag, since `import()` would need CORS and does not work from `file://`.
 */
export function loadScript(name: string, what: string): Promise<HTMLScriptElement> {
  const known = loading.get(name);
  if (known) return known;
  const loaded = new Promise<HTMLScriptElement>((resolve, reject) => {
    const src = beside(name);
    const script = document.createElement("script");
    script.nonce = own?.nonce ?? "";
    script.onload = () => resolve(script);
    script.onerror = () => {
      loading.delete(name);
      script.remove();
      reject(new Error(`Could not load ${what} from ${src}.`));
    };
    policy ??= window.trustedTypes?.createPolicy("lifegate", { createScriptURL: String });
    document.head.append(Object.assign(script, { src: policy?.createScriptURL(src) ?? src }));
  });
  loading.set(name, loaded);
  return loaded;
}
