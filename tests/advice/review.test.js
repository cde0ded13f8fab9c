import { build } from "esbuild";
import { expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { harmOf } from "../../src/tetris/advice/harm.ts";
import { choicesFor } from "../../src/tetris/advice/line.ts";
import { choiceOf, situationOf } from "../../src/tetris/bot/situation.ts";
import { tetris } from "../../src/tetris/game.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { reviewTetris } from "../../src/tetris/index.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { solutionsOf } from "../../src/tetris/perfect/solver.ts";
import { parseTetrisReplay } from "../../src/tetris/replay.ts";
import { placedPieces } from "../../src/tetris/results/placed-pieces.ts";
import { costliest, LEAST_COST } from "../../src/tetris/review/costs.ts";
import { judgePlacements } from "../../src/tetris/review/judge.ts";
import { wholeReview } from "../../src/tetris/review/whole.ts";
import { reviewText } from "../../src/tetris/review/words.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { SPIN_DOUBLE, well } from "../support/bots/positions.js";
import { sample } from "../support/command.js";
import { fieldOf } from "../support/tetris.js";
import { bot, coached, dropper, fought, played, scripted, withMisdrop } from "../support/tetris-games.js";

const reviewOf = (name) => reviewTetris(parseTetrisReplay(sample(`faults/${name}.replay`)));

const GAMES = {
  marathon: (player = bot(), pieces) => played({ mode: "marathon" }, player, pieces),
  ultra: (player = bot(), pieces) => played({ mode: "ultra" }, player, pieces),
  sprint: (player = coached(), pieces) => played({ mode: "sprint" }, player, pieces),
  dig: (player = bot(), pieces) => played({ mode: "dig", lines: 40 }, player, pieces),
  versus: (player = bot(), pieces) => fought("games", [player, bot(4)], pieces),
  nes: (player = dropper, pieces) => played({ mode: "nes", level: 18 }, player, pieces),
};
const PLAYERS = { sprint: coached(), nes: dropper };

test.each(Object.keys(GAMES))("the bot's own game of %s gets almost no marks", (mode) => {
  const { placements, costliest: marks } = reviewTetris(GAMES[mode](undefined, 50).toReplay());
  expect(placements.map(({ number }) => number)).toEqual([...Array(50).keys()]);
  expect(marks.length).toBeLessThanOrEqual(1);
});

test.each(Object.keys(GAMES))("a misdrop that is planted in %s is the first mark, and is said to do damage", (mode) => {
  const player = withMisdrop(PLAYERS[mode] ?? bot(), 5);
  const { placements, costliest: marks } = reviewTetris(GAMES[mode](player, 22).toReplay());
  expect(marks[0]).toBe(player.planted);
  expect(placements[player.planted].harm).toMatch(/hole|capped|buried/);
});

test("a perfect clear is the best line", () => {
  const { costliest: marks, placements } = reviewOf("perfect-clear");
  expect([marks, placements.map(({ cost }) => cost)]).toEqual([[], [0, 0, 0, 0]]);
  expect(placements[0].reason).toBe("leads to a perfect clear in 4");
});

test("a clean sprint is told of its time, and of no T-spin", () => {
  const review = reviewOf("clean-sprint");
  expect(review.summary).toMatch(/^You lost about 2.8 s: 2.2 s to 1 pause and 0.63 s to 2 wasted pieces\./);
  expect(JSON.stringify(review)).not.toMatch(/T-spin/);
  expect(review.placements.flatMap(({ harm }) => harm ?? [])).toEqual(["put off the finish"]);
});

test("the O that capped the well is said to have", () => {
  const text = reviewText(...wholeReview(parseTetrisReplay(sample("faults/capped-well.replay"))));
  expect(text).toMatch(/Piece 1, O on 9,5 10,5 9,6 10,6\. Your O capped the well: about [\d,]+ points\. The /);
});

const own = (rows) => rows.map((row) => row.replaceAll("X", "J"));

test.each([
  ["spoiled the T-slot", { mode: "zen" }, own(SPIN_DOUBLE), "LTOOSSZ", "cw hardDrop"],
  ["put off the finish", { mode: "sprint", lines: 4 }, own(well(4)), "IOSZLJT", "hardDrop"],
  ["missed a perfect clear", { mode: "zen" }, own(["XXXXXX....", "XXXXXX...."]), "OOSZSZS", "wallLeft hardDrop"],
  [
    "burned 3 lines without need",
    { mode: "nes", level: 5 },
    own(well(4).with(0, "XXXXXXXX..")),
    "LIOO",
    "cw right right right right",
  ],
])("it can say that a move %s", (harm, options, rows, queue, keys) => {
  expect(reviewTetris(scripted({ ...options, start: { rows, queue } }, keys)).placements[0].harm).toBe(harm);
});

test("a move that the player's own sequel bears out is no mistake, though alone it is one", () => {
  const options = { mode: "zen", start: { rows: [], queue: "JZOSLIIJSOZ" } };
  const lines = [...solutionsOf({ field: fieldOf([]), lines: 4, hold: true }, options.start.queue)];
  const marksAfter = (line, pieces) => {
    const moves = choicesFor(fieldOf([]), line);
    return reviewTetris(played(options, ({ tally }) => moves[tally.pieces], pieces).toReplay()).costliest;
  };
  const ugly = lines.find((line) => marksAfter(line, 4).length > 0);
  expect(marksAfter(ugly, 10)).toEqual([]);
});

test("a DT Cannon gets no mark, though its first bag roofs a gap for a spin that is a bag away", () => {
  const rows = [
    "..ll....ss",
    "...lzz.ssi",
    "jj.lTzzooi",
    "j..TTTIooi",
    "jtttSSIZZi",
    "OOtSSLIJZZ",
    "OO.LLLIJJJ",
  ].reverse();
  const order = "LJISZOTozisjlt";
  const player = ({ field, piece, tally }) => {
    const fills = (place) => cellsOf(place.piece).every(([x, y]) => rows[y]?.[x] === order[tally.pieces]);
    const place = restingPlaces(field, piece.shape, true).findLast(fills);
    return choiceOf(place.piece, place.spin);
  };
  const marksAfter = (pieces) =>
    reviewTetris(played({ mode: "zen", start: { rows: [], queue: order.toUpperCase() } }, player, pieces).toReplay())
      .costliest;
  expect([marksAfter(7), marksAfter(14)]).toEqual([[6], []]);
});

test("a sprint's lost time is put down to its causes, piece by piece", () => {
  const plain = ["wallLeft", "wallRight", "left"].map((key) => `100 ${key} 50 hardDrop`);
  const keys = [
    ...plain,
    "1100 wallLeft 50 hardDrop",
    "100 right 50 right 50 right 50 left 50 left 50 hardDrop",
    "100 wallRight 50 floor 400 hardDrop",
  ];
  const review = reviewTetris(scripted({ mode: "sprint", start: { rows: [], queue: "OOOOOO" } }, keys.join(" ")));
  expect(review.placements.map(({ lostMs }) => lostMs)).toEqual([0, 0, 0, 1000, 200, 400]);
  expect(review.timeLost).toMatchObject({
    pause: { count: 1 },
    finesse: { count: 1 },
    softDrop: { count: 1 },
    wasted: { count: 0 },
  });
});

test("a versus game is judged through all its rounds, with the garbage that was coming", () => {
  const game = fought("rounds", [(state) => (state.tally.pieces < 14 ? bot(1)(state) : undefined), bot(40)], 70, 2);
  const [verdicts] = wholeReview(game.toReplay());
  expect([game.state.round, verdicts.length]).toEqual([1, game.state.pieces[0]]);
  expect(verdicts.some(({ harm }) => harm?.type === "toppedOut")).toBe(true);
});

test.each([judgePlacements, placedPieces])("%o refuses a replay of rules that it does not have", (run) => {
  expect(() => [...run({ ...scripted({}, "hardDrop"), rules: tetris.rules + 1 })]).toThrow(/a newer Minofield/);
});

test("the costliest are the worst eight beyond doubt, in order of play", () => {
  const verdicts = (...costs) => costs.map((cost, number) => ({ number, cost }));
  expect(costliest(verdicts(2, 9, 3, 8, 4, 7, 5, 6, 10, 0)).map(({ cost }) => cost)).toEqual([9, 3, 8, 4, 7, 5, 6, 10]);
  expect(costliest(verdicts(LEAST_COST - 0.1, LEAST_COST))).toEqual([{ number: 1, cost: LEAST_COST }]);
});

test("the words of a review load neither the search nor the move generator", async () => {
  const entryPoints = ["src/tetris/review/words.ts"];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
  const loaded = Object.keys(metafile.inputs);
  expect(loaded).toContain("src/tetris/review/costs.ts");
  expect(loaded.filter((path) => /bot\/search|moves\/generator/.test(path))).toEqual([]);
});

test.each([
  ["marathon", 19],
  ["nes", 17],
])("in %s the move that ended the game is the one that topped out", (mode, height) => {
  const start = { rows: Array(height).fill("..XXXXXX.."), queue: "OOOOOOO" };
  const game = new Playthrough(tetris, tetrisSetup({ mode, seed: "a", start }));
  game.advance(60_000);
  const [verdicts] = wholeReview(game.toReplay());
  const fatal = verdicts.filter(({ harm }) => harm?.type === "toppedOut");
  expect(fatal.map(({ number }) => number)).toEqual([0]);
});

test("a fault is named only if the better line does not share it", () => {
  const start = { rows: Array(4).fill("XXXXXXXXX."), queue: "IIOO" };
  const situation = situationOf(tetris.start(tetrisSetup({ mode: "zen", seed: "a", start })));
  const flat = (x) => ({ piece: "I", facing: 0, x, y: 4, spin: "none", lines: 0 });
  const tetrisStep = { piece: "I", facing: 1, x: 9, y: 2, spin: "none", lines: 4 };
  const harm = (own, best) =>
    harmOf(situation, { type: "attack" }, { steps: own, worth: 0 }, { steps: best, worth: 5 });
  expect(harm([flat(1)], [tetrisStep])).toEqual({ type: "usedUp" });
  expect(harm([flat(1)], [flat(6), tetrisStep])).toEqual({ type: "passedUp", lines: 4, spin: "none" });
  expect(harm([flat(1), tetrisStep], [flat(6), tetrisStep])).toBeUndefined();
});
