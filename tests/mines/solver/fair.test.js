import { expect, test } from "vitest";
import { randomStream } from "../../../src/core/random.ts";
import { withStart } from "../../../src/mines/deal.ts";
import { cellAt } from "../../../src/mines/grid.ts";
import { actionsFor, formatReplay, mines, Playthrough, parseMinesReplay } from "../../../src/mines/index.ts";
import { wholeReview } from "../../../src/mines/review/whole.ts";
import { played } from "../../support/mines.js";
import { hiddenCells, layoutsOf, numberAt, openCells, risksOf } from "../../support/mines-logic.js";
import { seeds, textOf } from "../../support/mines-positions.js";

const SETUP = { width: 4, height: 4, mines: 4, fair: true };

function play(game, click) {
  for (const action of actionsFor(game.state, click)) game.act(game.time + 7, action);
}

/** Each layout has a twin with this cell the other way round, which shows the same numbers wherever both are safe. */
function isBeyondTelling(position, cell) {
  const layouts = layoutsOf(position).map((laid) => Array.from(position.cells, (_, at) => Number(laid.includes(at))));
  const shown = (layout, at) => numberAt(position, layout, at);
  const areTwins = (a, b) =>
    a[cell] !== b[cell] && a.every((mine, at) => mine || b[at] || shown(a, at) === shown(b, at));
  return risksOf(position)[cell] === 0.5 && layouts.every((layout) => layouts.some((other) => areTwins(layout, other)));
}

/** Opens a corner, and then whatever `choose` picks from the safe and the uncertain cells. Checks each move. */
function fairGame(seed, choose) {
  const game = new Playthrough(mines, { ...SETUP, seed, firstClick: ["open", "safe", "any"][seed % 3] });
  const random = randomStream(seed, "player");
  play(game, { type: "open", cell: [0, 0] });
  let guesses = 0;
  while (game.outcome === "unfinished") {
    const before = mines.view(game.state);
    const risks = risksOf(before);
    const where = (passes) => hiddenCells(before).filter((cell) => passes(risks[cell]));
    const [safe, uncertain] = [where((risk) => risk === 0), where((risk) => risk > 0 && risk < 1)];
    const choices = choose(safe, uncertain);
    const cell = choices[random.below(choices.length)];
    const isNeedless = risks[cell] > 0 && safe.length > 0 && !isBeyondTelling(before, cell);
    play(game, { type: "open", cell: cellAt(SETUP, cell) });
    guesses += Number(risks[cell] > 0);
    expect(game.outcome === "lost", `${textOf(before)} at ${cell}`).toBe(isNeedless);
    const { layout } = game.state.ground;
    expect(layout.filter(Boolean)).toHaveLength(SETUP.mines);
    const shown = openCells(before);
    expect(shown.map((open) => (layout[open] ? "mine" : numberAt(SETUP, layout, open)))).toEqual(
      shown.map((open) => before.cells[open]),
    );
  }
  return { game, guesses };
}

const careful = (safe, uncertain) => (safe.length > 0 ? safe : uncertain);
const reckless = (safe, uncertain) => (uncertain.length > 0 ? uncertain : safe);

test("a player who guesses only when forced always wins, and no number shown ever changes", () => {
  const games = seeds(90).map((seed) => fairGame(seed, careful));
  expect(new Set(games.map(({ game }) => game.outcome))).toEqual(new Set(["won"]));
  expect(games.filter(({ guesses }) => guesses > 0).length).toBeGreaterThan(30);
});

test("a guess made while a safe cell exists loses, unless nothing could ever settle it", () => {
  const games = seeds(90).map((seed) => fairGame(seed, reckless));
  expect(games.filter(({ game }) => game.outcome === "lost").length).toBeGreaterThan(30);
});

test("a game whose mines moved replays exactly, and its seed plays the same again", () => {
  let moved = 0;
  for (const seed of seeds(30)) {
    const { game } = fairGame(seed, seed % 2 ? careful : reckless);
    const text = formatReplay(mines, game.toReplay());
    expect(Playthrough.from(mines, parseMinesReplay(text)).state).toEqual(game.state);
    expect(fairGame(seed, seed % 2 ? careful : reckless).game.actions).toEqual(game.actions);
    moved += Number(text.match(/ lay /g).length > 1);
  }
  expect(moved).toBeGreaterThan(10);
});

test("a proven mine is still a mine", () => {
  const game = played("..*..*", ["open 0 0"], { fair: true });
  play(game, { type: "open", cell: [0, 2] });
  expect(game.outcome).toBe("lost");
});

test("a chord is judged as the guesses that it makes", () => {
  const forced = played(".*/..", ["open 0 0", "flag 1 1"], { fair: true });
  play(forced, { type: "chord", cell: [0, 0] });
  expect(forced.outcome).toBe("won");
  const needless = played(".*../....", ["open 0 0", "flag 0 1"], { fair: true });
  play(needless, { type: "chord", cell: [0, 0] });
  expect(needless.outcome).toBe("lost");
});

test("a 50/50 that nothing could settle is safe, though other cells are too", () => {
  const game = new Playthrough(
    mines,
    withStart({ width: 6, height: 5, mines: 6, seed: "k79", firstClick: "open", fair: true }),
  );
  for (const column of [3, 5]) play(game, { type: "open", cell: [0, column] });
  expect(game.outcome).toBe("unfinished");
  expect(wholeReview(game.toReplay()).moves[1]).toMatchObject({ verdict: "forced", isCoinToss: true });
});

test("the game and its review have one verdict on every click, chords and wrong flags included", () => {
  const verdicts = new Set();
  for (const seed of seeds(400)) {
    const setup = { width: 5, height: 4, mines: 5, fair: true, seed, firstClick: "open" };
    const game = new Playthrough(mines, seed % 4 ? setup : withStart(setup));
    const random = randomStream(seed, "player");
    while (game.outcome === "unfinished" && game.actions.length < 200) {
      const type = ["open", "flag", "unflag", "chord", "chord", "chord"][random.below(6)];
      play(game, { type, cell: cellAt(setup, random.below(20)) });
    }
    const { moves } = wholeReview(game.toReplay());
    const fatal = moves.filter(({ verdict }) => verdict === "needless" || verdict === "mine");
    expect(fatal, seed).toEqual(game.outcome === "lost" ? moves.slice(-1) : []);
    for (const { type, verdict } of moves) verdicts.add(`${type} ${verdict}`);
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(["chord forced", "chord needless", "open needless"]));
});
