import type { ReactiveElement } from "lit";

/**
 * Has an element listen to something for as long as it is in the page. `listen` is called again,
 * with a new signal, when the element comes back or `subject` gives another object.
 */
export function watch<Subject>(
  host: ReactiveElement,
  subject: () => Subject,
  listen: (subject: Subject, signal: AbortSignal) => void,
): void {
  let watched: { subject: Subject; listening: AbortController } | undefined;
  const stop = (): void => {
    watched?.listening.abort();
    watched = undefined;
  };
  host.addController({
    hostConnected: () => host.requestUpdate(),
    hostDisconnected: stop,
    hostUpdated() {
      if (!host.isConnected || watched?.subject === subject()) return;
      stop();
      watched = { subject: subject(), listening: new AbortController() };
      listen(watched.subject, watched.listening.signal);
    },
  });
}
