import init, { Board } from "lifegate";
import { expect, test } from "vitest";
import { RULE_SCENES } from "../../www/playground/gallery/rule-scenes.ts";

await init();

const open = (name) => Board.parse(RULE_SCENES.find((scene) => scene.name === name).text);

test.each(RULE_SCENES)(
  "$name opens without a warning, and is alive 200 generations on",
  ({ text }) => {
    const board = Board.parse(text);
    const before = board.save("rle");
    expect(board.warnings).toEqual([]);
    board.tick(200);
    expect(board.population).toBeGreaterThan(0);
    expect(board.save("rle")).not.toBe(before);
  },
);

test("Bosco's bug is a spaceship", () => {
  const { dx, dy } = Board.parse(open("Bosco's bug").save("rle").replace(/:T.*/, "")).identify();
  expect(Math.hypot(dx, dy)).toBeGreaterThan(0);
});

test.each(["Glider on a Klein bottle", "Glider on a sphere"])("%s stays a glider", (name) => {
  const board = open(name);
  board.tick(1000);
  expect(board.population).toBe(5);
});
