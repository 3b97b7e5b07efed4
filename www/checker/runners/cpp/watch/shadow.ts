// For each byte of the program's memory, who wants to hear of its loads and stores.

export interface Owner {
  /** `size` bytes from `address` have changed, of which some are this owner's. */
  stored(address: number, size: number): void;
  loaded?(address: number, size: number): void;
}

const PAGE_BITS = 12;
const IN_PAGE = (1 << PAGE_BITS) - 1;

/** The latest claim wins, and none is given up. So an owner may hear of bytes that it had before. */
export class Shadow {
  private readonly pages = new Map<number, (Owner | undefined)[]>();

  claim(address: number, size: number, owner: Owner): void {
    for (let at = Math.floor(address), end = address + size; at < end;) {
      const number = at >>> PAGE_BITS;
      if (!this.pages.has(number)) this.pages.set(number, Array(IN_PAGE + 1).fill(undefined));
      const page = this.pages.get(number)!;
      do page[at++ & IN_PAGE] = owner;
      while (at < end && at & IN_PAGE);
    }
  }

  ownerAt(address: number): Owner | undefined {
    return this.pages.get(address >>> PAGE_BITS)?.[address & IN_PAGE];
  }

  tell(event: keyof Owner, address: number, size: number): void {
    let last;
    for (let at = address, end = address + size; at < end;) {
      const page = this.pages.get(at >>> PAGE_BITS);
      const pageEnd = Math.min((at | IN_PAGE) + 1, end);
      for (; page && at < pageEnd; at++) {
        const owner = page[at & IN_PAGE];
        if (owner !== last) (last = owner)?.[event]?.(address, size);
      }
      at = pageEnd;
    }
  }
}
