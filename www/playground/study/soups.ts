// Random squares on the plane, each of which its recipe makes again.
import type { SoupRecipe } from "../../worker/studies.js";
import type { App } from "../app.js";
import { randomSeed } from "../commands/shape.js";

/** Each symmetry with its name, on squares or on hexagons. */
export const symmetriesOn = (hexagonal: boolean): [SoupRecipe["symmetry"], string][] => [
  ["none", "None"],
  ["mirror", "Mirror"],
  ["diagonal", "Diagonal mirror"],
  ["twoMirrors", "Two mirrors"],
  ["halfTurn", "Half turn"],
  ["quarterTurn", hexagonal ? "Sixth turn" : "Quarter turn"],
  ["full", hexagonal ? "All twelve" : "All eight"],
];

export const firstSoup = (): SoupRecipe => ({
  side: 16,
  symmetry: "none",
  density: 0.5,
  seed: randomSeed(),
});

function nameOf({ side, symmetry, density, seed }: SoupRecipe, hexagonal: boolean): string {
  const kind =
    symmetry === "none" ? "" : `, ${new Map(symmetriesOn(hexagonal)).get(symmetry)!.toLowerCase()}`;
  return `Soup ${seed} (${side}×${side}, ${Math.round(100 * density)}%${kind})`;
}

/** Opens the soup of the recipe on show, and plays on if the last board was playing. */
export async function makeSoup(app: App): Promise<void> {
  const { soup, player } = app;
  const { playing } = player;
  await app.open({
    text: await app.board.ask("soup", soup),
    name: nameOf(soup, app.board.status.hexagonal),
  });
  app.autosave.markDisposable();
  if (playing) player.play();
}

export function nextSoup(app: App): Promise<void> {
  app.update({ soup: { ...app.soup, seed: app.soup.seed + 1 } });
  return makeSoup(app);
}
