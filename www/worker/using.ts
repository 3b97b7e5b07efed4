export const isTrap = (error: unknown): boolean => error instanceof WebAssembly.RuntimeError;

/** Calls `use`, then frees `owned`. After a trap it stays borrowed, and freeing would hide the trap. */
export function using<Owned extends { free(): void }, T>(
  owned: Owned,
  use: (owned: Owned) => T,
): T {
  let trapped = false;
  try {
    return use(owned);
  } catch (error) {
    trapped = isTrap(error);
    throw error;
  } finally {
    if (!trapped) owned.free();
  }
}
