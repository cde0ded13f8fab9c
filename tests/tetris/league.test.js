// The league rules. The right values are worked out from docs/tetrio.md, and not from the engine.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attacksOf, scaleAt } from "../../src/tetris/engine/attack.ts";
import { namesOfLock } from "../../src/tetris/engine/lock-piece.ts";
import { cellsKey } from "../../src/tetris/geometry/piece.ts";
import { restingPlaces, routesOn } from "../../src/tetris/moves/placements.ts";
import { LEAGUE_ATTACK, league } from "../../src/tetris/rulesets/league.ts";
import { incomingLines } from "../../src/tetris/state.ts";
import { attacked } from "../../src/tetris/versus/garbage.ts";
import { begun, clearLines, fieldOf, NORTH, WEST } from "../support/tetris.js";

const started = (pieces = "I", options = {}) =>
  begun({ mode: "battle", ruleset: "league", pieces, ...options }).play("1500");
const PLAIN = { lines: 1, spin: "none", backToBack: false, combo: 0, perfect: false };
const attacks = (clear, more, table = LEAGUE_ATTACK) =>
  attacksOf(table, { ...PLAIN, ...clear }, { chainLength: 0, digs: false, scale: 1, ...more });

describe("the attack table", () => {
  test.each([
    ["a single", {}, {}, []],
    ["a back-to-back Tetris", { lines: 4, backToBack: true }, { chainLength: 7 }, [5]],
    ["a mini triple", { lines: 3, spin: "mini" }, {}, [2]],
    ["a T-spin double at combo 3: 4 × 1.75", { lines: 2, spin: "full", combo: 3 }, {}, [7]],
    ["a single at combo 1", { combo: 1 }, {}, []],
    ["a single at combo 2: ln 3.5", { combo: 2 }, {}, [1]],
    ["a single at combo 5: ln 7.25", { combo: 5 }, {}, [1]],
    ["a single at combo 6: ln 8.5", { combo: 6 }, {}, [2]],
    ["a single at combo 16: ln 21", { combo: 16 }, {}, [3]],
    ["a Tetris in the garbage", { lines: 4 }, { digs: true }, [5]],
    ["a triple in the garbage", { lines: 3 }, { digs: true }, [2]],
    ["the same Tetris late on, whose 1 is not scaled", { lines: 4 }, { digs: true, scale: 2 }, [9]],
    [
      "a perfect clear, which breaks no chain",
      { lines: 2, perfect: true, backToBack: true },
      { chainLength: 9 },
      [2, 5],
    ],
    ["breaking ×3", { lines: 2 }, { chainLength: 4 }, [1]],
    ["breaking ×4", { lines: 2 }, { chainLength: 5 }, [1, 1, 2, 1]],
    ["breaking ×11", {}, { chainLength: 12 }, [4, 4, 3]],
  ])("%s", (_, clear, more, sent) => {
    expect(attacks(clear, more)).toEqual(sent);
  });

  test("a bonus that grows takes its steps at ×3, ×8 and ×24", () => {
    const table = { ...LEAGUE_ATTACK, backToBack: "growing" };
    const bonusAt = (chainLength) => attacks({ lines: 4, backToBack: true }, { chainLength }, table)[0] - 4;
    expect([1, 2, 3, 7, 8, 23, 24].map(bonusAt)).toEqual([1, 1, 2, 2, 3, 3, 4]);
  });

  test("attack is scaled from the third minute on, and gravity from the second", () => {
    expect(scaleAt(LEAGUE_ATTACK, 180 * 60)).toBe(1);
    expect(scaleAt(LEAGUE_ATTACK, 240 * 60)).toBeCloseTo(1.48);
    expect([0, 120_000, 180_000].map((ms) => league.gravity(1, ms))).toEqual([833_333, 833_333, 72_464]);
  });
});

describe("a chain", () => {
  test("is counted, and is let go as a surge", () => {
    const game = started();
    for (const lines of [4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 1]) clearLines(game, lines);
    expect(namesOfLock(game.locks.at(-3))).toEqual(["Tetris", "Back-to-back ×4"]);
    expect(namesOfLock(game.locks.at(-1))).toEqual(["Single", "Surge 4"]);
    expect(game.state.tally.attack).toBe(4 + 4 * 5 + 4);
  });
});

describe("garbage", () => {
  const under = (game, ...amounts) => {
    for (const lines of amounts) game.state = attacked(game.state, lines);
    return game;
  };
  const holesOf = (game) => game.stack.filter((row) => row.includes("X")).map((row) => row.indexOf("."));

  test("in the opening an attack cancels double, and later it does not", () => {
    expect(incomingLines(clearLines(under(started(), 10), 4).state)).toBe(2);
    const late = started();
    for (let piece = 0; piece < 14; piece++) clearLines(late, 0);
    expect(incomingLines(clearLines(under(late, 10), 4).state)).toBe(6);
  });

  test("nor does it for a player who has sent more than is coming", () => {
    const game = clearLines(clearLines(clearLines(started(), 4), 0), 4);
    expect(incomingLines(clearLines(under(clearLines(game, 0), 8), 4).state)).toBe(3);
  });

  test("it waits twenty frames, rises eight rows at a time, and one attack keeps its hole", () => {
    const game = under(started("O"), 11);
    expect(holesOf(game.play("333 hardDrop"))).toEqual([]);
    expect(holesOf(game.play("1 wallLeft hardDrop"))).toHaveLength(8);
    expect(holesOf(game.play("wallRight hardDrop"))).toEqual(Array(11).fill(holesOf(game)[0]));
  });

  test("the next attack draws its own", () => {
    expect(new Set(holesOf(under(started("O"), 1, 1, 1, 1, 1, 1, 1, 1).play("400 hardDrop"))).size).toBeGreaterThan(2);
  });
});

describe("pieces", () => {
  test("an S that is turned into a place that it cannot leave is a spin, which keeps the chain", () => {
    const game = started("S").arrange(["X.........", "XXXX..XXXX", "XXX..XXXXX"]).play("cw left floor cw hardDrop");
    expect(namesOfLock(game.locks[0])).toEqual(["S-spin double"]);
    expect(game.state.chain).toBe(true);
  });

  test("the I kicks alike to both sides", () => {
    const rows = ["X...XX...X", "X...XX...X", "XX.XXXX.XX"];
    const placesOf = (field) => restingPlaces(fieldOf(field), league.shapes[0], false).length;
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[X.]{9}\.$/), { minLength: 3, maxLength: 6 }), (more) => {
        const all = [...rows, ...more];
        expect(placesOf(all.map((row) => [...row].reverse().join("")))).toBe(placesOf(all));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("the generator finds the places and spins that real keys do", () => {
    const rows = fc.array(
      fc.stringMatching(/^[XX.]{10}$/).filter((row) => row.includes(".")),
      { maxLength: 19, size: "max" },
    );
    const named = (places) => places.map(({ piece, spin }) => `${cellsKey(piece)} ${spin}`).sort();
    fc.assert(
      fc.property(rows, fc.constantFrom(...league.shapes), fc.boolean(), (stack, shape, flips) => {
        const field = fieldOf(stack);
        expect(named(restingPlaces(field, shape, flips))).toEqual(named(routesOn(field, shape, flips).all()));
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  test("a piece may lock above the field", () => {
    expect(started("O").arrange(Array(20).fill("XX........"), [NORTH, 0, 20]).play("hardDrop").state.outcome).toBe(
      "unfinished",
    );
  });

  test("after a clear the next piece enters as high as it has to, and otherwise the game is lost", () => {
    const tower = (bottom) =>
      started()
        .arrange([...Array(23).fill("...XXXX..."), bottom], [WEST, 0, 2])
        .play("hardDrop").state;
    expect(tower(".XXXXXXXXX")).toMatchObject({ outcome: "unfinished", piece: { y: 23 } });
    expect(tower(".XXXXXXXX.").outcome).toBe("lost");
  });
});

describe("the auto-shift cut", () => {
  const game = (dcd) => begun({ pieces: "T", handling: { das: 50, arr: 0, softDrop: 20, dcd } }).play("+left 100");

  test("holds a new piece back from the wall, for its time and no longer", () => {
    expect(game(undefined).play("hardDrop").piece.x).toBe(1);
    expect(game(40).play("hardDrop 39").piece.x).toBe(4);
    expect(game(40).play("hardDrop 40").piece.x).toBe(1);
  });

  test("and one that has just turned", () => {
    expect(
      [game(undefined).play("cw"), game(40).play("cw 39"), game(40).play("cw 40")].map(({ piece }) => piece.x),
    ).toEqual([0, 1, 0]);
  });
});
