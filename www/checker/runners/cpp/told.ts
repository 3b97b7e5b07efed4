// Builds the value that `lifegate::tell`, in ready.hpp, hands over piece by piece.
import { MOST_VALUES, type Plain } from "../../run.js";
import type { Instance } from "./instance.js";

/** The value is damaged, or is too large to be an answer. */
export class TooLarge extends Error {}

export class Told {
  private open: Plain[][] = [[]];
  private values = 0;

  hooks(instance: () => Instance) {
    return {
      lifegate_open: () => {
        const list: Plain[] = [];
        this.add(list);
        this.open.push(list);
      },
      lifegate_close: () => void this.open.pop(),
      lifegate_number: (value: number) => this.add(value),
      lifegate_boolean: (value: number) => this.add(value !== 0),
      lifegate_text: (address: number, size: number) => {
        const code = instance().view.getUint8(address);
        this.add(size === 1 ? String.fromCharCode(code) : instance().text(address, size));
      },
    };
  }

  /** What has been told since the last time, even if it was cut off. */
  take(): Plain | undefined {
    const [[value]] = this.open;
    [this.open, this.values] = [[[]], 0];
    return value;
  }

  private add(value: Plain): void {
    if (this.values++ > MOST_VALUES) throw new TooLarge();
    this.open.at(-1)!.push(value);
  }
}
