// Keeps the site for use offline. Files in assets/ are named after their contents, and come from
// the cache. All others come from the network while there is one, so a new release shows at once.
import { clientsClaim } from "workbox-core";
import { getCacheKeyForURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** From scripts/site-files.mjs. */
declare const SITE_FILES: { url: string; revision: string }[];
declare const self: { skipWaiting(): Promise<void> };

const ASSETS = new URL("assets/", location.href).href;
const PATIENCE_SECONDS = 4;

const fileOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/\/$/, "/index.html");

registerRoute(
  ({ url }) => !url.href.startsWith(ASSETS) && getCacheKeyForURL(fileOf(url)) !== undefined,
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [{ handlerDidError: ({ request }) => matchPrecache(fileOf(new URL(request.url))) }],
  }),
);
precacheAndRoute(SITE_FILES);

void self.skipWaiting();
clientsClaim();
