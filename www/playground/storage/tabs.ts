// Which board each tab has open. A tab notes its own in `sessionStorage`, to find it again after a
// reload, and claims it in `localStorage`, so that no other tab writes over it. A tab that is
// discarded or crashes leaves its claim behind, which is right: it may yet be restored.
import { newId } from "./store.js";

const OWN = "lifegate-board";
const CLAIM = "lifegate-open:";
const ownClaim = CLAIM + newId();

export const boardOfThisTab = (): string | null => sessionStorage.getItem(OWN);

export function claim(id: string): void {
  sessionStorage.setItem(OWN, id);
  localStorage.setItem(ownClaim, id);
}

export const dropClaim = (): void => localStorage.removeItem(ownClaim);

export const isOpenElsewhere = (id: string): boolean =>
  Object.keys(localStorage).some(
    (key) => key.startsWith(CLAIM) && key !== ownClaim && localStorage.getItem(key) === id,
  );
