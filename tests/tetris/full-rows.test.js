import { expect, test } from "vitest";
import { begun } from "../support/tetris.js";

test("a game that starts with more than four full rows clears them all at once, as a Tetris", () => {
  const game = begun({ start: { rows: Array(6).fill("XXXXXXXXXX"), queue: "O" } }).play("hardDrop");
  expect(game.stack).toEqual(["....OO....", "....OO...."]);
  expect(game.locks).toMatchObject([{ rows: [0, 1, 2, 3, 4, 5], clear: { lines: 4 }, points: 800 }]);
  expect(game.state.tally).toMatchObject({ lines: 6, tetrises: 1, attack: 4 });
});
