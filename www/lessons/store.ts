/**
 * Texts by key, in one of the browser's storage areas. What the area refuses, because it is full or
 * forbidden, lasts as long as the page does. So does everything in a store without an area.
 */
export class Store {
  readonly #area?: () => Storage;
  readonly #unsaved = new Map<string, string>();

  /** `area` is a function because even naming `localStorage` can throw. */
  constructor(area?: () => Storage) {
    this.#area = area;
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#use((area) => area.getItem(key)) ?? undefined;
  }

  /** The object that was stored as JSON. Whoever reads one checks each field that it uses. */
  getObject(key: string): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.get(key) ?? "{}") };
    } catch {
      return {};
    }
  }

  /** Returns whether the text will outlast the page. */
  set(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    this.#use((area) => {
      area.setItem(key, text);
      this.#unsaved.delete(key);
    });
    return !this.#unsaved.has(key);
  }

  delete(key: string): void {
    this.#unsaved.delete(key);
    this.#use((area) => area.removeItem(key));
  }

  keys(prefix: string): string[] {
    const stored = this.#use((area) =>
      Array.from({ length: area.length }, (_, at) => area.key(at)!),
    );
    const keys = new Set([...(stored ?? []), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  #use<T>(action: (area: Storage) => T): T | undefined {
    try {
      return this.#area && action(this.#area());
    } catch {
      return undefined;
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
