// Fetches Python or C++ from the site's own folder, which scripts/runtimes.mjs makes, and keeps it.
import { LANGUAGES, type Runnable } from "./languages.js";
import type { Files } from "./runners/worker.js";

/** From scripts/checker-plugin.mjs. */
declare const CPP_EDITION: string;

const CACHE = "lifegate-runtimes";
const PATIENCE_MS = 8000;

interface Entry {
  name: string;
  /** It holds a hash of the file, so a file that is kept never needs checking. */
  path: string;
  size: number;
}
type Manifest = Partial<Record<Runnable, Entry[]>> & { cppEdition: string };

export type OnDownload = (bytes: number, total: number) => void;

/** The runtime cannot be had, through no fault of the reader's code. */
export class RuntimeMissing extends Error {}

/** Undefined in a sandboxed frame or on a page without HTTPS, where the HTTP cache has to do. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/** A full disk only means fetching it again. */
const keep = (cache: Cache | undefined, url: string, body: BodyInit) =>
  cache?.put(url, new Response(body)).catch(() => {});

/** The site's manifest or, when offline, the one that was last seen. */
async function manifestOf(
  folder: string,
  stop: AbortSignal,
  cache?: Cache,
): Promise<Manifest | undefined> {
  const url = new URL("manifest.json", folder).href;
  const kept = await cache?.match(url);
  try {
    const signal = kept ? AbortSignal.any([stop, AbortSignal.timeout(PATIENCE_MS)]) : stop;
    const manifest: Manifest = await (await fetch(url, { cache: "no-cache", signal })).json();
    await keep(cache, url, JSON.stringify(manifest));
    const paths = [manifest.python ?? [], manifest.cpp ?? []].flat().map(({ path }) => path);
    const current = [url, ...paths.map((path) => new URL(path, folder).href)];
    for (const { url: old } of (await cache?.keys()) ?? []) {
      if (old.startsWith(folder) && !current.includes(old)) await cache!.delete(old);
    }
    return manifest;
  } catch {
    stop.throwIfAborted();
    return kept?.json();
  }
}

async function download(url: string, signal: AbortSignal, onBytes: (bytes: number) => void) {
  const response = await fetch(url, { signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** `onDownload` is called only if something has to be fetched. */
export async function fetchRuntime(
  language: Runnable,
  folder: string,
  signal: AbortSignal,
  onDownload: OnDownload,
): Promise<Files> {
  if (language === "javascript" || language === "typescript") return {};
  const title = LANGUAGES[language];
  const cache = await openCache();
  const manifest = await manifestOf(folder, signal, cache);
  const entries = manifest?.[language];
  if (!entries) {
    const sharing =
      new URL(folder).origin === origin ? "" : ", or not shared with this site (CORS)";
    throw new RuntimeMissing(
      `${title} cannot run here: the folder ${folder} is missing or out of reach${sharing}.`,
    );
  }
  if (language === "cpp" && manifest.cppEdition !== CPP_EDITION) {
    throw new RuntimeMissing(
      `${title} cannot run here: the folder ${folder} is of another release than this page. Reload the page.`,
    );
  }

  const total = entries.reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;
  async function fetchFile({ name, path, size }: Entry): Promise<[string, Blob]> {
    const url = new URL(path, folder).href;
    const kept = await (await cache?.match(url))?.blob();
    if (kept?.size === size) {
      bytes += size;
      return [name, kept];
    }
    onDownload(bytes, total);
    const file = await download(url, signal, (more) => onDownload((bytes += more), total)).catch(
      () => signal.throwIfAborted(),
    );
    if (file?.size !== size)
      throw new RuntimeMissing(`${title} did not download whole: ${url} failed.`);
    await keep(cache, url, file);
    return [name, file];
  }
  return Object.fromEntries(await Promise.all(entries.map(fetchFile)));
}
