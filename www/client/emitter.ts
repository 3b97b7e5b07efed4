/** An `EventTarget` whose events are typed, and whose listeners get the detail alone. */
export class Emitter<Events> {
  readonly #target = new EventTarget();

  on<Name extends keyof Events & string>(
    name: Name,
    listener: (detail: Events[Name]) => void,
    signal?: AbortSignal,
  ): void {
    this.#target.addEventListener(name, (event) => listener((event as CustomEvent).detail), {
      signal,
    });
  }

  emit<Name extends keyof Events & string>(
    name: Name,
    ...[detail]: Events[Name] extends void ? [] : [Events[Name]]
  ): void {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
