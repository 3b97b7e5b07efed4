// Keeps the site for use offline, and keeps tabs working across a new release.
//
// Each release has a cache of its own, which stays for as long as a tab may be running it. Files in
// assets/ are named after their contents, and come from any of these caches. All others come from
// the host while it answers, so a new release shows at once.
import release from "virtual:release";
import { clientsClaim, copyResponse } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** From scripts/parts.mjs. */
declare const SITE_FILES: string[];

// TypeScript cannot hold the types of a page and of a service worker in one program.
interface Lifetime {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: "install" | "activate", listener: (event: Lifetime) => void): void;
  skipWaiting(): Promise<void>;
  clients: {
    matchAll(options: object): Promise<{ url: string; postMessage(message: unknown): void }[]>;
  };
};

const SITE = new URL(".", location.href).href;
const PATIENCE_SECONDS = 4;

/** One origin may host several copies of the site. */
const cacheNameOf = (release: string): string => `lifegate-${release}-${SITE}`;

const fileOf = ({ origin, pathname }: URL): string =>
  (origin + pathname.replace(/\/$/, "/index.html")).replace(SITE, "");

const isAsset = (file: string): boolean => file.startsWith("assets/");

const kept = (file: string, from = release): Promise<Response | undefined> =>
  caches.match(SITE + file, { cacheName: cacheNameOf(from) });

async function openTabs() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(SITE));
}

/** A host may leave out any file that the playground can do without. */
async function keepSite(): Promise<void> {
  const cache = await caches.open(cacheNameOf(release));
  async function keep(file: string): Promise<void> {
    const response = await fetch(SITE + file, { cache: isAsset(file) ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${file}.`);
    // Some hosts redirect index.html, and no page opens from a response that was redirected.
    await cache.put(SITE + file, await copyResponse(response));
  }
  const isNeeded = (file: string): boolean => isAsset(file) || file === "index.html";
  await Promise.all(
    SITE_FILES.map((file) => (isNeeded(file) ? keep(file) : keep(file).catch(() => {}))),
  );
}

async function dropOlderReleases(): Promise<void> {
  if ((await openTabs()).length > 0) return;
  // They are listed oldest first, and a newer release may be installing.
  for (const name of await caches.keys()) {
    if (name === cacheNameOf(release)) return;
    if (name.endsWith(`-${SITE}`)) await caches.delete(name);
  }
}

const fromHostOrCache = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      async fetchDidSucceed({ request, response }) {
        const isDown = response.status >= 500 || response.status === 429;
        return (isDown && (await kept(fileOf(new URL(request.url))))) || response;
      },
      handlerDidError: ({ request }) => kept(fileOf(new URL(request.url))),
    },
  ],
});

registerRoute(
  ({ url }) => isAsset(fileOf(url)),
  async ({ url, request }) => (await caches.match(url, { ignoreSearch: true })) ?? fetch(request),
);

registerRoute(
  ({ url }) => SITE_FILES.includes(fileOf(url)),
  async ({ url, request, event }) => {
    if (request.mode === "navigate") event.waitUntil(dropOlderReleases());
    // embed.js asks for the scripts of its own release.
    const wanted = url.searchParams.get("release");
    return (
      (wanted && (await kept(fileOf(url), wanted))) || fromHostOrCache.handle({ request, event })
    );
  },
);

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) =>
  event.waitUntil(openTabs().then((tabs) => tabs.forEach((tab) => tab.postMessage({ release })))),
);
void self.skipWaiting();
clientsClaim();
