// The page's side of entries/service-worker.ts.
import release from "virtual:release";

/** The first picture comes before the copy of the site that is kept for use offline. */
const DELAY_MS = 1000;

/**
 * Keeps the site for use offline. `onOutdated` is called when the host turns out to have another
 * release than this page's, and each time that the visitor comes back to the tab after that.
 */
export function keepOffline(onOutdated: () => void): void {
  const start = (): Promise<void> =>
    register(onOutdated).catch((error: unknown) => {
      // Service workers need HTTPS, and storage.
      console.info("Lifegate will not work offline here.", error);
    });
  addEventListener("load", () => setTimeout(start, DELAY_MS));
}

async function register(onOutdated: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  let isOutdated = false;
  serviceWorker.addEventListener("message", ({ data }: MessageEvent<{ release?: string }>) => {
    // The site around this one may have a service worker too.
    if (!data?.release) return;
    isOutdated = data.release !== release;
    if (isOutdated) onOutdated();
  });
  const registration = await serviceWorker.register("service-worker.js");
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (isOutdated) onOutdated();
    // Offline, there is nothing to learn.
    else registration.update().catch(() => {});
  });
}
