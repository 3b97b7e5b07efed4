// `npm run bench [-- SUITE [TEXT]]`: runs the built library beside its baselines and prints ratios.
// Each suite's default export takes TEXT, and runs only the workloads whose names contain it.
import { cpus } from "node:os";
import { init } from "./library.mjs";

const SUITES = [
  ...["life", "choice", "periodic", "states", "fields", "opening", "study"],
  ...["browser", "embeds", "figures", "checker"],
];

const [chosen, only = ""] = process.argv.slice(2);
if (chosen && !SUITES.includes(chosen)) throw new Error(`The suites are ${SUITES.join(", ")}.`);

await init();
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const suite of chosen ? [chosen] : SUITES) {
  console.log(`\n${suite}`);
  await (await import(`./${suite}.mjs`)).default(only);
}
