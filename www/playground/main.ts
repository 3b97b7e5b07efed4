import "./playground.js";

/** The first picture comes before the copy of the site that is kept for use offline. */
const OFFLINE_DELAY_MS = 1000;

if (import.meta.env.PROD) {
  addEventListener("load", async () => {
    await new Promise((resolve) => setTimeout(resolve, OFFLINE_DELAY_MS));
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch (error) {
      // Service workers need HTTPS, and storage.
      console.info("Lifegate will not work offline here.", error);
    }
  });
}
