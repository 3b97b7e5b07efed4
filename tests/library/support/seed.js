// Runs before each file, so that a property test that names no seed still repeats.
import fc from "fast-check";

fc.configureGlobal({ seed: 1 });
