// The `.rule` files that the visitor has given. Whatever names one of them gets its file.
import { Emitter } from "../../client/emitter.js";
import type { Failure } from "../../worker/host.js";
import { deleteRule, listRules, loadRule, saveRule } from "./store.js";

const missingRuleOf = (error: unknown): string | undefined =>
  (error as Partial<Failure>).missingRule;

export class RuleStore extends Emitter<{ change: void }> {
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

  /** For a file that came inside a pattern, which must not change what other patterns run. */
  async keepIfNew(name: string, file: string): Promise<void> {
    if (!(await this.#spelling(name))) await this.keep(name, file);
  }

  /** The name under which a rule is here, whatever its case. */
  async #spelling(name: string): Promise<string | undefined> {
    return (await this.names()).find((other) => other.toLowerCase() === name.toLowerCase());
  }

  async forget(name: string): Promise<void> {
    if (!this.#unstored.delete(name)) await deleteRule(name);
    this.emit("change");
  }

  /** Does some work, and again with a rule's file if it failed for want of one that is here. */
  async withFile<T>(work: (rules?: string[]) => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const wanted = missingRuleOf(error);
      const name = wanted && (await this.#spelling(wanted));
      const file = name && (this.#unstored.get(name) ?? (await loadRule(name)));
      if (!file) throw error;
      return work([file]);
    }
  }
}
