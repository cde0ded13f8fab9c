import { expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { EAST, NORTH, SOUTH, scene, WEST } from "../support/tetris.js";

// The figures' letters: S is Square, O BigSquare, I Bar and T BarT. A command runs a millisecond after its input.
const mini = (pieces, rows, at) => scene({ mode: "mini", pieces, rows, at });
const placeOf = ({ piece: { facing, x, y } }) => [facing, x, y];
const times = (count, command) => `${command} 1 `.repeat(count);

test("REQ_SinglePlayer: one figure is in play at a time, and nobody else's game touches it", () => {
  const [mine, other] = [mini("S"), mini("S")];
  mine.play("left");
  other.play(`right 1 ${times(10, "softDrop")}`);
  expect([placeOf(mine.play("1")), mine.stack]).toEqual([[NORTH, 2, 9], []]);
  const { events } = tetris.step(mine.state, 40_000);
  expect(events.map(({ type }) => type).join(" ")).toMatch(/^locked spawned( locked spawned)+$/);
});

test("REQ_Cmd: five commands act, and no other button does", () => {
  const after = (command) => placeOf(mini("T", [], [NORTH, 3, 5]).play(`${command} 1`));
  expect(["left", "right", "softDrop", "ccw", "cw"].map(after)).toEqual([
    [NORTH, 2, 5],
    [NORTH, 4, 5],
    [NORTH, 3, 4],
    [WEST, 3, 5],
    [EAST, 3, 5],
  ]);
  for (const button of ["hardDrop", "hold", "flip", "wallLeft", "wallRight", "floor", "-left"]) {
    expect(after(button)).toEqual([NORTH, 3, 5]);
  }
  expect(after("+left 900")).toEqual([NORTH, 2, 5]);
});

test("REQ_LineOfBlocks: a figure at rest becomes single blocks of the lines that it lies on", () => {
  expect(mini("T").play("9000").stack).toEqual(["..TTT...", "...T...."]);
  expect(mini("T", ["XX...XXX", "XXX.XXX."], [NORTH, 3, 1]).play("1000").stack).toEqual(["XXXTXXX."]);
});

test("REQ_LineFull: a line with no gap is removed and counted, and one with a gap stays", () => {
  const game = mini("I", ["XXX.XXXX", "XXX.XXXX", "XXX.XXX."]).play("8000");
  expect([game.stack, game.state.tally.lines]).toEqual([["XXXIXXX."], 2]);
});

test("REQ_ScreenSize: there are 10 rows of 8, all of them visible", () => {
  expect(tetris.view(mini("S").state)).toMatchObject({ field: Array(10).fill("........"), visibleRows: 10 });
});

test("REQ_BlocksDrop: lines above a removed one move down whole, and the top one is left empty", () => {
  const rows = [...Array(7).fill("X......."), "X.....X.", "XXX.XXXX", ".X.XX..."];
  const game = mini("S", rows, [NORTH, 3, 1]).play("1000");
  expect(game.state.field.toReversed()).toEqual(["........", ...Array(7).fill("X......."), "X.....X.", ".X.XX..."]);
});

test("REQ_FiguresType: the four figures appear as drawn at the top centre, equally often", () => {
  const counts = {};
  for (let seed = 0; seed < 2000; seed++) {
    const blocks = cellsOf(scene({ mode: "mini", seed: String(seed) }).piece).sort();
    counts[blocks.join(" ")] = (counts[blocks.join(" ")] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(["2,9 3,8 3,9 4,9", "3,7 3,8 3,9", "3,8 3,9 4,8 4,9", "3,9"]);
  for (const count of Object.values(counts)) expect(Math.abs(count - 500)).toBeLessThan(70);
});

test("REQ_MoveLimit: no shift or turn takes a figure past a wall, the floor or the ceiling", () => {
  expect(placeOf(mini("O").play(times(9, "left")))).toEqual([NORTH, 0, 8]);
  expect(placeOf(mini("O").play(times(9, "right")))).toEqual([NORTH, 6, 8]);
  expect(mini("S").play(times(10, "softDrop")).locks[0].piece.y).toBe(0);
  expect(placeOf(mini("I", [], [NORTH, 0, 5]).play("cw 1"))).toEqual([NORTH, 0, 5]);
  expect(placeOf(mini("T").play("cw 1"))).toEqual([NORTH, 3, 9]);
  expect(placeOf(mini("T", [], [SOUTH, 3, 0]).play("ccw 1"))).toEqual([SOUTH, 3, 0]);
});

test("REQ_FigureLifeTime: a figure is lost to the player when it fails to go down, and a new one appears", () => {
  const game = mini("SO").play(`${times(9, "softDrop")} left 1`);
  expect([placeOf(game), game.stack]).toEqual([[NORTH, 2, 0], []]);
  game.play("softDrop 1 right 1");
  expect([game.piece.shape.name, placeOf(game), game.stack]).toEqual(["O", [NORTH, 4, 8], ["..S....."]]);
});

test("REQ_BlocksNotOverlap: blocks stop shifts and turns, and a figure with no room ends the game", () => {
  const game = mini("I", ["..X.X...", "........"], [NORTH, 3, 1]);
  for (const command of ["left", "right", "cw", "ccw"])
    expect(placeOf(game.play(`${command} 1`))).toEqual([NORTH, 3, 1]);
  const { state } = mini("I").play("60000");
  expect([state.outcome, state.tally.pieces]).toEqual(["lost", 3]);
});

test("REQ_NoPendingCommands: a new command replaces one that has not run", () => {
  expect(placeOf(mini("S").play("left left softDrop right 500"))).toEqual([NORTH, 4, 9]);
});

test("REQ_OnTimerCommand: a second with no command moves the figure down, and any command restarts it", () => {
  const heights = (game, scripts) => scripts.map((script) => game.play(script).piece.y);
  expect(heights(mini("S"), ["999", "1", "999", "1"])).toEqual([9, 8, 8, 7]);
  expect(heights(mini("S"), ["999 left 1", "999", "1"])).toEqual([9, 9, 8]);
  expect(heights(mini("S", [], [NORTH, 0, 9]), ["600 left 1", "999", "1"])).toEqual([9, 9, 8]);
});

test("the squares do not change when turned, and the bars turn about their middle", () => {
  const turned = (figure) => cellsOf(mini(figure, [], [NORTH, 3, 5]).play("cw 1").piece).sort();
  expect([..."SOIT"].map((figure) => turned(figure).join(" "))).toEqual([
    "3,5",
    "3,5 3,6 4,5 4,6",
    "2,5 3,5 4,5",
    "2,5 3,4 3,5 3,6",
  ]);
});

test("there is no ghost, preview, hold or score", () => {
  const view = tetris.view(mini("S", ["XXX.XXXX"]).play("10000").state);
  expect(view).toMatchObject({ ghost: undefined, next: [], canHold: false, tally: { lines: 1, score: 0 } });
});
