import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rotated } from "../../src/tetris/geometry/field.ts";
import { scene } from "../support/tetris.js";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "tetris-rotations.json"), "utf8"));

const placeOf = ({ orientation, x, y }) => [["north", "east", "south", "west"].indexOf(orientation), x, y];

test.each(cases)("$id", ({ rows, piece, from, turn, to, kick, spin }) => {
  const game = scene({ pieces: piece, rows, at: placeOf(from) });
  expect(rotated(game.state.field, game.piece, turn === "cw" ? 1 : 3)?.kick ?? null).toBe(kick);
  const { facing, x, y } = game.play(turn).piece;
  expect([facing, x, y]).toEqual(placeOf(to ?? from));
  if (spin) expect(game.state.spin).toBe(spin);
});
