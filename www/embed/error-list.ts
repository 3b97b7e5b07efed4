import type { ReactiveElement } from "lit";

/** What is wrong with an element. Each fault is shown and announced, and stays until it is put right. */
export class ErrorList {
  readonly #host: ReactiveElement;
  /** By the attribute that is at fault, or "board" for the board itself. */
  readonly #errors = new Map<string, Error>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get errors(): Error[] {
    return [...this.#errors.values()];
  }

  add(name: string, error: Error): void {
    this.#errors.set(name, error);
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  clear(name: string): void {
    if (this.#errors.delete(name)) this.#host.requestUpdate();
  }

  /** Does some work, whose failure is the fault of `name`. */
  async attempt(name: string, work: () => unknown): Promise<void> {
    try {
      await work();
      this.clear(name);
    } catch (error) {
      this.add(name, error as Error);
    }
  }
}
