import { describe, expect, test } from "vitest";
import {
  applyMove,
  attackOf,
  botMove,
  cellsOf,
  formatFumen,
  formatReplay,
  InputError,
  movesOn,
  Playthrough,
  parseFumen,
  parseTetrisReplay,
  parseVersusReplay,
  placements,
  reviewTetris,
  tetris,
  tetrisSetup,
  versus,
  versusSetup,
} from "../../src/tetris/index.ts";
import { SPIN_DOUBLE } from "../support/bots/positions.js";
import { Home, sample, samplePath } from "../support/command.js";

const gameOf = (options) => new Playthrough(tetris, tetrisSetup({ seed: "library", ...options }));
const viewOf = (options) => tetris.view(gameOf(options).state);
const sorted = (cells) => cells.map(String).sort();

/** Taps the keys with no time between them, and returns the lock. */
function play(game, { keys }) {
  const events = keys.flatMap((button) => game.act(game.time, { type: "tap", button }));
  return events.find(({ type }) => type === "locked");
}

function faultOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return { code: error.code, message: error.message };
  }
  throw new Error("nothing was thrown");
}

const BEYOND_THE_BOT = [{ mode: "nes" }, { mode: "mini" }, { mode: "finesse" }, { mode: "custom", width: 9 }];

describe("moves", () => {
  test("movesOn finds on a view what placements finds on its rows", () => {
    const moves = movesOn(viewOf({ start: { rows: SPIN_DOUBLE, queue: "T" } }), "t", { flips: true });
    expect(moves).toEqual(placements(SPIN_DOUBLE, "T", { flips: true }).map((place) => ({ piece: "T", ...place })));
    expect(moves.some(({ spin }) => spin === "full")).toBe(true);
  });

  test("applyMove and attackOf foretell every lock of a game", () => {
    const game = gameOf({ mode: "zen", gravity: 0 });
    let foretold = tetris.view(game.state);
    const clears = [];
    for (let count = 0; count < 80; count++) {
      const move = botMove(game.state, { level: 4 });
      foretold = applyMove(foretold, move);
      const { clear } = play(game, move);
      const { field, streak, chain } = tetris.view(game.state);
      expect(foretold).toEqual({ field, streak, chain, clear });
      clears.push(clear);
    }
    expect(clears.reduce((sum, clear) => sum + attackOf(clear), 0)).toBe(game.state.tally.attack);
    expect(clears.some(({ backToBack }) => backToBack)).toBe(true);
    expect(clears.some(({ spin }) => spin === "full")).toBe(true);
  });

  const blocked = viewOf({ start: { rows: ["X........."], queue: "" } });
  const at = (cell) => ({ piece: "T", cells: [cell], spin: "none" });

  test.each([
    [() => movesOn(blocked.field, "T"), /give a view/],
    [() => movesOn(viewOf({ mode: "nes" }), "T"), /"field" must be the standard one/],
    [() => movesOn(blocked, "Q"), /not a piece/],
    [() => applyMove(blocked, at([0, 0])), /"cells" has \[0, 0\]/],
    [() => applyMove(blocked, { cells: [], spin: "none" }), /the four of a piece, not 0/],
    [() => applyMove(blocked, at([10, 0])), /"cells" has \[10, 0\]/],
    [() => applyMove(blocked, at([1, 0.5])), /"cells" has \[1, 0.5\]/],
  ])("bad input %# is refused", (work, message) => {
    expect(faultOf(work).message).toMatch(message);
  });
});

describe("the bot", () => {
  test.each([
    ["a state", (state) => state],
    ["a view", tetris.view],
    ["a copy of a view", (state) => structuredClone(tetris.view(state))],
  ])("its keys play its move, given %s", (_, given) => {
    const game = gameOf();
    for (let count = 0; count < 20; count++) {
      const move = botMove(given(game.state), { level: 4 });
      const { piece, clear } = play(game, move);
      expect([piece.shape.name, sorted(cellsOf(piece)), clear.spin]).toEqual([
        move.piece,
        sorted(move.cells),
        move.spin,
      ]);
    }
    expect(game.state.held).toBeDefined();
  });

  test("a piece that has fallen past its best place gets one that it can still reach", () => {
    const game = gameOf({
      mode: "custom",
      hold: false,
      gravity: 0,
      start: { rows: Array(8).fill(".XXXXXXXX."), queue: "I" },
    });
    const best = botMove(game.state, { level: 2 });
    const otherWall = best.cells[0][0] === 0 ? "wallRight" : "wallLeft";
    for (const button of ["cw", otherWall, "floor"]) game.act(0, { type: "tap", button });
    const move = botMove(game.state, { level: 2 });
    expect(sorted(move.cells)).not.toEqual(sorted(best.cells));
    expect(sorted(cellsOf(play(game, move).piece))).toEqual(sorted(move.cells));
  });

  test("it has no move during a countdown or after the end", () => {
    expect(botMove(gameOf({ mode: "sprint" }).state)).toBeUndefined();
    const game = gameOf();
    game.advance(3_600_000);
    expect([game.outcome, botMove(game.state)]).toEqual(["lost", undefined]);
  });

  test.each([0, 7, 1.5])("level %s is refused by the option's name", (level) => {
    expect(faultOf(() => botMove(viewOf(), { level })).message).toMatch(/^"level" must be .* 1 to 6/);
  });

  test.each(BEYOND_THE_BOT)("it cannot judge %j", (options) => {
    const game = gameOf(options);
    const works = [() => botMove(game.state), () => botMove(viewOf(options))];
    if (options.mode !== "nes") works.push(() => reviewTetris(game.toReplay()));
    for (const work of works) expect(faultOf(work).code).toBe("cannotJudge");
  });

  test("reviewTetris gives what the command prints", async () => {
    const name = "tetris-modern.v1.replay";
    const review = reviewTetris(parseTetrisReplay(sample(name)));
    expect(review).toEqual(await new Home().json("review", samplePath(name)));
    expect(review.placements).toHaveLength(14);
  });
});

describe("fumen", () => {
  test("pages come back as they were written, with fields as a view has them", () => {
    const { field, piece } = viewOf({ start: { rows: SPIN_DOUBLE, queue: "T" } });
    const pages = [
      { field, piece, comment: "on its way", locks: false },
      { field, piece: undefined, comment: "", locks: true },
    ];
    expect(parseFumen(`https://fumen.zui.jp/?${formatFumen(pages)}`)).toEqual(pages);
  });

  test("a game has a page for each piece", () => {
    const game = gameOf();
    const locks = [1, 2, 3].map(() => play(game, { keys: ["hardDrop"] }));
    const pages = locks.map(({ field, piece }) => ({ field, piece }));
    expect(parseFumen(formatFumen(game.toReplay()))).toMatchObject(pages);
  });

  test.each([
    [() => parseFumen("hello"), /not a fumen/],
    [() => formatFumen([]), /at least one page/],
    [() => formatFumen([viewOf({ mode: "mini" })]), /ten columns wide/],
    [() => formatFumen([{ ...viewOf(), piece: { ...viewOf().piece, x: -3 } }]), /not inside the field/],
  ])("bad input %# is refused", (work, message) => {
    expect(faultOf(work).message).toMatch(message);
  });
});

describe("versus", () => {
  test("the view shows garbage on its way and the end of a round, and the replay reads back", () => {
    const game = new Playthrough(versus, versusSetup({ seed: "library", rounds: 2 }));
    let sent = 0;
    while (sent === 0) {
      game.advance(game.time + 100);
      const keys = botMove(versus.view(game.state).sides[0], { level: 4 })?.keys ?? [];
      const events = keys.flatMap((button) => game.act(game.time, { side: 0, type: "tap", button }));
      sent = events.find(({ type }) => type === "sent")?.lines ?? 0;
    }
    expect(versus.view(game.state)).toMatchObject({ sides: [{ incoming: 0 }, { incoming: sent }], isRoundOver: false });
    for (let count = 0; count < 30; count++) game.act(game.time, { side: 1, type: "tap", button: "hardDrop" });
    expect(versus.view(game.state)).toMatchObject({ wins: [1, 0], isRoundOver: true });
    const again = Playthrough.from(versus, parseVersusReplay(formatReplay(versus, game.toReplay())));
    expect(versus.view(again.state)).toEqual(versus.view(game.state));
  });

  test.each([
    [{ seed: undefined }, "seed"],
    [{ rounds: 0 }, "rounds"],
    [{ players: [{ kind: "human" }, { kind: "bot", level: 9 }] }, "players.1.level"],
    [{ handling: { das: -1, arr: 0, softDrop: 0 } }, "handling.das"],
  ])("the setup %j is refused by the option's name", (options, name) => {
    expect(faultOf(() => versusSetup({ seed: "a", ...options })).message).toContain(`"${name}"`);
  });
});

test("a placement of the released kind can be applied too", () => {
  const view = tetris.view(tetris.start(tetrisSetup({ seed: "a" })));
  expect(applyMove(view, placements([], "I")[0]).field.join("").replaceAll(".", "")).toBe("XXXX");
});
