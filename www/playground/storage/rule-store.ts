// The `.rule` files that the visitor has given. They are lent to whatever names one of them.
import { Emitter } from "../../client/emitter.js";
import type { Failure } from "../../worker/host.js";
import { deleteRule, listRules, loadRule, saveRule } from "./store.js";

export const missingRuleOf = (error: unknown): string | undefined =>
  (error as Partial<Failure>).missingRule;

export class RuleStore extends Emitter<{ change: void }> {
  /** What waits for a file, and is tried again when one comes. */
  waiting: { name: string; resume(): unknown } | null = null;
  /** Those that the browser would not store, which last until the page closes. */
  readonly #unstored = new Map<string, string>();

  async names(): Promise<string[]> {
    return [...new Set([...(await listRules().catch(() => [])), ...this.#unstored.keys()])];
  }

  /** Says whether the file will still be there at the next visit. */
  async keep(name: string, file: string): Promise<boolean> {
    this.#unstored.delete(name);
    await saveRule(name, file).catch(() => this.#unstored.set(name, file));
    this.emit("change");
    return !this.#unstored.has(name);
  }

  async forget(name: string): Promise<void> {
    if (!this.#unstored.delete(name)) await deleteRule(name);
    this.emit("change");
  }

  /** Does some work, and again with a rule's file if it failed for want of one that is here. */
  async lend<T>(work: (rules?: string[]) => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const wanted = missingRuleOf(error)?.toLowerCase();
      const name = wanted && (await this.names()).find((name) => name.toLowerCase() === wanted);
      const file = name && (this.#unstored.get(name) ?? (await loadRule(name)));
      if (!file) throw error;
      return work([file]);
    }
  }
}
