import { randomSeed } from "./commands/shape.js";

export const CAVE_RULES = ["B5678/S45678", "B678/S345678"];

/** The settings that a cave or maze is made from. */
export interface Recipe {
  width: number;
  height: number;
  seed: number;
  rule: string;
  /** In percent. */
  rock: number;
}

export const freshRecipe = (): Recipe => ({
  width: 63,
  height: 41,
  seed: randomSeed(),
  rule: CAVE_RULES[0],
  rock: 45,
});

/** The recipe in a link or an autosave, if it holds one. */
export function readRecipe(stored: unknown): Recipe | undefined {
  const { width, height, seed, rule, rock } = Object(stored) as Recipe;
  const sound = [width, height, seed, rock].every(Number.isInteger) && CAVE_RULES.includes(rule);
  return sound ? { width, height, seed, rule, rock } : undefined;
}
