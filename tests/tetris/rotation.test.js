import { expect, test } from "vitest";
import { fits, rotated } from "../../src/tetris/geometry/field.ts";
import { cellsOf, FACINGS } from "../../src/tetris/geometry/piece.ts";
import { mini } from "../../src/tetris/rulesets/mini.ts";
import { modern } from "../../src/tetris/rulesets/modern.ts";
import { nes } from "../../src/tetris/rulesets/nes.ts";
import { EAST, fieldOf, NORTH, SOUTH, scene, shapeOf, WEST } from "../support/tetris.js";

const placeOf = ({ facing, x, y }) => [facing, x, y];

test.each([
  ["I", ["...IIII..."]],
  ["O", ["....OO....", "....OO...."]],
  ["T", ["....T.....", "...TTT...."]],
  ["L", [".....L....", "...LLL...."]],
  ["J", ["...J......", "...JJJ...."]],
  ["S", ["....SS....", "...SS....."]],
  ["Z", ["...ZZ.....", "....ZZ...."]],
])("%s appears flat in the middle of the top visible row", (pieces, stack) => {
  const game = scene({ pieces });
  expect(game.piece.y).toBe(19);
  expect(game.play("hardDrop").stack).toEqual(stack);
});

test.each([
  ["T kicks off the left wall", "T", [EAST, 0, 5], "cw", [SOUTH, 1, 5]],
  ["T kicks off the right wall", "T", [WEST, 9, 5], "ccw", [SOUTH, 8, 5]],
  ["T kicks up from the floor", "T", [NORTH, 4, 0], "cw", [EAST, 3, 1]],
  ["I kicks up from the floor", "I", [NORTH, 4, 0], "cw", [EAST, 6, 2]],
  ["T flips up from the floor", "T", [NORTH, 4, 0], "flip", [SOUTH, 4, 1]],
  ["L flips off the left wall", "L", [EAST, 0, 5], "flip", [WEST, 1, 5]],
  ["I flips off the right wall", "I", [WEST, 9, 5], "flip", [EAST, 9, 6]],
])("%s", (_, pieces, at, script, place) => {
  expect(placeOf(scene({ pieces, at }).play(script).piece)).toEqual(place);
});

test.each([..."IOTLJSZ"])("in the open, turns of %s add up", (pieces) => {
  for (const start of ["0", "cw", "cw cw", "ccw"]) {
    const after = (script) => placeOf(scene({ pieces }).play(`${start} ${script}`).piece);
    expect([after("cw ccw"), after("cw cw cw cw")]).toEqual([after("0"), after("0")]);
    expect([after("flip"), after("ccw ccw")]).toEqual([after("cw cw"), after("cw cw")]);
  }
});

test("O never moves when it turns", () => {
  const game = scene({ pieces: "O" }).play("wallLeft floor");
  for (const turn of "cw cw cw cw ccw ccw ccw ccw flip flip cw flip flip".split(" ")) {
    expect(cellsOf(game.play(turn).piece).sort().join(" ")).toBe("0,0 0,1 1,0 1,1");
  }
});

test("I cannot turn in a one-wide shaft", () => {
  const game = scene({ pieces: "I", rows: Array(8).fill("XXXX.XXXXX"), at: [EAST, 4, 2] });
  expect(placeOf(game.play("cw").piece)).toEqual([EAST, 4, 2]);
  expect(placeOf(game.play("ccw").piece)).toEqual([EAST, 4, 2]);
});

test("a flip tries upwards before sideways", () => {
  const piece = { shape: shapeOf("T"), facing: NORTH, x: 4, y: 1 };
  expect(rotated(fieldOf(["....X....."]), piece, 2)).toMatchObject({ kick: 1, piece: { x: 4, y: 2 } });
});

test.each([
  ["modern", modern],
  ["mini", mini],
  ["nes", nes],
])("every %s turn at the walls, floor and ceiling or in a shaft is legal or refused", (_, rules) => {
  const shaft = Array(6).fill("XXX.".padEnd(rules.width, "X"));
  const places = Array.from({ length: rules.width * rules.height }, (_, n) => ({
    x: n % rules.width,
    y: Math.floor(n / rules.width),
  }));
  const pieces = rules.shapes.flatMap((shape) =>
    FACINGS.flatMap((facing) => places.map((place) => ({ shape, facing, ...place }))),
  );
  for (const field of [fieldOf([], rules), fieldOf(shaft, rules)]) {
    const results = pieces
      .filter((piece) => fits(field, piece))
      .flatMap((piece) => [1, 2, 3].flatMap((turn) => rotated(field, piece, turn)?.piece ?? []));
    expect(results.length).toBeGreaterThan(100);
    expect(results.filter((piece) => cellsOf(piece).some(([x, y]) => field[y]?.[x] !== "."))).toEqual([]);
  }
});
