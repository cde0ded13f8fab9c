import fc from "fast-check";
import { expect, test } from "vitest";
import { remarkOn } from "../../../src/app/openers/remark.ts";
import { cellsOf } from "../../../src/tetris/geometry/piece.ts";
import { BOOK_NAMES, bookOpener } from "../../../src/tetris/openers/book.ts";
import { Builder } from "../../../src/tetris/openers/builder.ts";
import { deal } from "../../../src/tetris/openers/dealer.ts";
import { tucksFor } from "../../../src/tetris/openers/solutions.ts";
import { onSide } from "../../../src/tetris/openers/variants.ts";
import { solutionsOf } from "../../../src/tetris/perfect/solver.ts";
import { parseTetrisReplay } from "../../../src/tetris/replay.ts";
import { BUTTONS } from "../../../src/tetris/state.ts";
import { sample } from "../../support/command.js";
import { dealOn, gameOf, guidedKeys, keysTo } from "../../support/openers.js";
import { playOut } from "../../support/tetris-player.js";

const EASY = "ILZSOJTIOTLJSZ";
const tki = (queue = EASY, options = { side: "left" }) => gameOf(dealOn("tki", queue, options));
const refusalOf = ({ state }) => remarkOn(state.setup.deal, state).refusal;
const shown = ({ state }) =>
  state.script
    .outlines(state)
    .map(({ piece }) => piece)
    .join("");

function follow(game, pieces) {
  while (game.state.tally.pieces < pieces) game.tap(guidedKeys(game.state));
  return game;
}

test("a piece that is no part of the shape comes back, and is a miss", () => {
  const game = tki().play("wallLeft hardDrop");
  expect([game.stack, game.piece.shape.name, game.state.tally.faults]).toEqual([[], "I", 1]);
  expect(refusalOf(game)).toEqual({ reason: "shape", piece: "I" });
  expect(game.play("hardDrop").stack).toEqual(["...IIII..."]);
  expect(refusalOf(game)).toBeUndefined();
});

test("extra presses are no miss, and a piece on the ground waits for its drop", () => {
  const game = tki().play("left right left right floor 5000");
  expect(game.stack).toEqual([]);
  expect(game.play("hardDrop").state.tally).toMatchObject({ pieces: 1, faults: 0 });
});

test("either order of two pieces builds the same shape", () => {
  const first = tki().play("hardDrop cw wallLeft hardDrop");
  const second = tki().play("hold cw wallLeft hardDrop hold hardDrop");
  expect(first.stack).toEqual(["L.........", "L.........", "LL.IIII..."]);
  expect([second.stack, second.state.tally.faults]).toEqual([first.stack, 0]);
});

test("with no side asked for, the first piece that tells decides it", () => {
  const game = tki("IJLSZOTIOTLJSZ", {}).play("hardDrop ccw wallRight hardDrop");
  expect(game.stack.at(-1)).toBe("...IIII.JJ");
  expect(refusalOf(game.play("cw wallLeft hardDrop")).reason).toBe("shape");
  playOut(game, guidedKeys);
  expect(game.locks.at(-1).clear).toMatchObject({ lines: 2, spin: "full" });
});

test("a part of the shape is refused before its time", () => {
  // The slot has no overhang yet, so this would be a plain double.
  const game = follow(gameOf(dealOn("mko", "JLSZOITZIOTLJS", { side: "left" })), 6);
  game.tap(
    keysTo(game.state, [
      [2, 1],
      [3, 1],
      [4, 1],
      [3, 0],
    ]),
  );
  expect(refusalOf(game)).toEqual({ reason: "order", piece: "T" });
  expect(game.state.tally).toMatchObject({ pieces: 6, faults: 1 });
});

test("a part that would leave the coming pieces nowhere to go is refused", () => {
  // The J in its place would cover the room for the O.
  const game = follow(tki("SJOILZTIOTLJSZ"), 1).play("wallRight hardDrop");
  expect(refusalOf(game)).toEqual({ reason: "order", piece: "J" });
  expect(game.state.tally).toMatchObject({ pieces: 1, faults: 1 });
});

test("a hold that brings a piece with nowhere to go is a miss, and is given back", () => {
  const game = tki("ITLZSOJIOTLJSZ").play("hold");
  expect(refusalOf(game)).toEqual({ reason: "hold", piece: "T" });
  expect(game.state).toMatchObject({ holdUsed: false, tally: { faults: 1 } });
  expect(game.play("hold hardDrop").stack).toEqual(["...IIII..."]);
});

test("a T that gets to its slot with no spin is refused", () => {
  const dealt = dealOn("tki", EASY, { side: "left" });
  const game = follow(gameOf(dealt), 6);
  game.state = { ...game.state, piece: { ...game.piece, facing: 2, x: 2, y: 1 }, spin: "none" };
  expect(refusalOf(game.play("hardDrop")).reason).toBe("spin");
  expect(game.tap(guidedKeys(game.state)).state.outcome).toBe("won");
});

test("whatever is pressed, the guide can still finish", () => {
  const deals = BOOK_NAMES.map((name) => deal(onSide(bookOpener(name), undefined), "stuck", "none"));
  const turns = fc.array(fc.array(fc.constantFrom(...BUTTONS, "hold"), { maxLength: 6 }), {
    minLength: 30,
    maxLength: 30,
  });
  const finishes = fc.property(fc.constantFrom(...deals), turns, (dealt, strays) => {
    const game = gameOf(dealt);
    for (const stray of strays) {
      if (game.state.outcome === "unfinished") game.tap([...stray, "hardDrop"]);
      if (game.state.outcome === "unfinished" && guidedKeys(game.state).length === 1) game.tap(guidedKeys(game.state));
      if (game.state.outcome === "unfinished") game.tap(guidedKeys(game.state));
    }
    expect(game.state.outcome).toBe("won");
  });
  fc.assert(finishes, { seed: 5, numRuns: 16 });
});

test("the guide shows the bag, the piece in play or nothing, and a step more after a miss", () => {
  const games = ["shape", "piece", "none"].map((guide) => tki(EASY, { side: "left", guide }));
  expect(games.map(shown)).toEqual(["ILZSOJT", "I", ""]);
  expect(games.map((game) => shown(game.play("wallLeft hardDrop")))).toEqual(["ILZSOJT", "ILZSOJT", "I"]);
  expect(games.map((game) => shown(game.play("hardDrop")))).toEqual(["LZSOJT", "L", ""]);
});

test("the guide shows one bag at a time, and the triple where the double has left it", () => {
  const game = gameOf(deal(onSide(bookOpener("dt-cannon"), "left"), "a", "shape"));
  expect([...shown(game)].sort().join("")).toBe("IJLOSTZ");
  while (game.state.tally.lines < 2) game.tap(guidedKeys(game.state));
  const triple = game.state.script.outlines(game.state).find(({ piece }) => piece === "T");
  expect(triple.cells.map(String).sort()).toEqual(["1,1", "2,0", "2,1", "2,2"]);
});

test("the guide keeps to the first bag's shape, though holding its O would allow the favourite variant", () => {
  const game = follow(gameOf(dealOn("dt-cannon", "OLJSITZITZSOLJTZJILSO")), 1);
  expect(game.stack).toEqual(["OO........", "OO........"]);
});

test("the perfect-clear opener with the I in hold has a clear for 711 of the 840 queues", () => {
  const opener = bookOpener("pco");
  const builder = new Builder({ ...opener, variants: [opener.variants[0]] });
  const longer = (starts) =>
    starts.flatMap((start) => [..."IOTLJSZ"].flatMap((piece) => (start.includes(piece) ? [] : start + piece)));
  const queues = longer(longer(longer(longer([""]))));
  expect(queues.filter((queue) => tucksFor(builder, `JOLZTSI${queue}`) === 0)).toHaveLength(711);
});

test("any perfect clear counts, and a piece that leaves none is refused", () => {
  const built = () => follow(gameOf(dealOn("pco", "JOLZTSITLIOJSZ", { side: "left" })), 6);
  const solutions = [...solutionsOf({ field: built().state.field, lines: 4, hold: true }, "ITLIO")];
  expect(solutions.length).toBeGreaterThan(2);
  for (const line of solutions) {
    const game = built();
    for (const piece of line) {
      if (piece.shape !== game.piece.shape) game.play("hold");
      game.tap(keysTo(game.state, cellsOf(piece)));
    }
    expect([game.state.outcome, game.state.tally.faults, game.stack]).toEqual(["won", 0, []]);
  }
  expect(refusalOf(built().play("wallLeft hardDrop")).reason).toBe("clear");
});

test("a choice that only pieces beyond the previews rule out is refused, but is no miss", () => {
  const game = gameOf(dealOn("pco", "IJOLZTSIOLTJSZ", { side: "left" })).play("ccw wallLeft hardDrop");
  expect(refusalOf(game).reason).toBe("unseen");
  expect([game.stack, game.state.tally.faults]).toEqual([[], 0]);
});

test.each([
  ["no deal", (setup) => delete setup.deal],
  ["a move that goes round", ({ deal }) => deal.positions[1].unshift([0, 0, 0])],
  ["a move to nowhere", ({ deal }) => deal.positions[0].push([0, 9999, 0])],
  ["a part that is not there", ({ deal }) => deal.positions[0].push([9999, 1, 0])],
  ["nothing to do", ({ deal }) => deal.positions.unshift([])],
  ["control codes in its name", ({ deal }) => Object.assign(deal, { name: "\x1b[2J" })],
])("a replay with %s is refused", (_, damage) => {
  const [first, ...rest] = sample("tetris-opener.v2.replay").split("\n");
  const header = JSON.parse(first);
  damage(header.setup);
  expect(() => parseTetrisReplay([JSON.stringify(header), ...rest].join("\n"))).toThrow(/^line 1: /);
});
