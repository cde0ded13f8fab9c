import { expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { scene } from "../support/tetris.js";

const lockTime = (script, options) => scene({ pieces: "O", ...options }).play(`${script} 30000`).locks[0].timeMs;
/** That many shifts, to and fro, 100 ms apart. */
const wiggle = (count) => Array.from({ length: count }, (_, n) => (n % 2 ? "100 left" : "100 right")).join(" ");

test("a piece locks 500 ms after it lands, and a hard drop locks it at once", () => {
  expect([lockTime("0"), lockTime("70 floor"), lockTime("70 hardDrop")]).toEqual([19_500, 570, 70]);
});

test("soft drop neither locks a piece nor puts the lock off", () => {
  expect(lockTime("floor 100 softDrop 100 +softDrop 100 floor")).toBe(500);
});

test.each(["left", "right", "cw", "ccw", "flip", "wallLeft"])("%s restarts the delay", (move) => {
  expect(lockTime(`floor 400 ${move}`)).toBe(900);
});

test("a refused shift or turn does not", () => {
  expect(lockTime("wallLeft floor 200 left 200 wallLeft")).toBe(500);
  expect(lockTime("cw floor 400 cw", { pieces: "I", rows: Array(8).fill("XXXXX.XXXX") })).toBe(500);
});

test("the fourteenth reset gives the whole delay, and the fifteenth locks", () => {
  expect([lockTime(`floor ${wiggle(14)}`), lockTime(`floor ${wiggle(15)}`)]).toEqual([1900, 1500]);
});

test("shifts, turns and auto-shift steps share the count, and refused moves add nothing", () => {
  expect(lockTime(`floor ${wiggle(8)} ${"100 cw ".repeat(7)}`)).toBe(1500);
  expect(lockTime(`floor ${wiggle(12)} +left`)).toBe(1200 + 167 + 33);
  expect(lockTime(`wallLeft floor ${"left ".repeat(20)} 100 right`)).toBe(600);
});

test("a new lowest row gives all the resets back", () => {
  const offTheLedge = `floor ${wiggle(12)} wallLeft floor`;
  expect(lockTime(`${offTheLedge} ${wiggle(14)}`, { rows: ["....XXXX.."] })).toBe(1200 + 1400 + 500);
});

test("kicking up and falling back gives none back", () => {
  const game = scene({ pieces: "T" }).play(`floor ${wiggle(13)} cw ccw`);
  expect([game.piece.y, game.locks.length]).toEqual([1, 0]);
  expect(game.play("100 floor").locks).toMatchObject([{ timeMs: 1400, piece: { y: 0 } }]);
});

test("moves in the air never lock a piece", () => {
  expect(lockTime(`${"left right ".repeat(20)} 10 floor`)).toBe(510);
});

test("sliding off a ledge stops the delay", () => {
  expect(lockTime("floor 400 wallLeft", { rows: ["....XX...."] })).toBe(400 + 1000 + 500);
});

test("a piece that comes from hold has a fresh delay and count", () => {
  expect(lockTime(`floor ${wiggle(14)} 400 hold floor ${wiggle(14)}`)).toBe(1800 + 1400 + 500);
});

test("due() names the next change, and nothing once the game is over", () => {
  const game = scene({ pieces: "O" });
  const dueAfter = (script) => tetris.due(game.play(script).state);
  expect(["0", "10 +left", "400", "floor", "-left 9999999"].map(dueAfter)).toEqual([1000, 177, 1000, 910, Infinity]);
});
