// This module is made by scripts/checker-plugin.mjs.

declare module "virtual:runner" {
  /** The text of runners/worker.ts as one classic script, with all that it needs inside it. */
  const script: string;
  export default script;
}
