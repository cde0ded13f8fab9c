// The bot under the rules in force.
import { expect, test } from "vitest";
import { advise } from "../../src/tetris/advice/coach.ts";
import { wordReason } from "../../src/tetris/advice/words.ts";
import { think } from "../../src/tetris/bot/bot.ts";
import { playMatch } from "../../src/tetris/bot/bulk.ts";
import { firstLegal } from "../../src/tetris/bot/referee.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { solves } from "../../src/tetris/train/proof.ts";
import { versusSetup } from "../../src/tetris/versus/setup.ts";
import { autoplay, MODEST, place } from "../support/bots/positions.js";
import { begun, WEST } from "../support/tetris.js";

const S_SLOT = ["X.........", "XXXX..XXXX", "XXX..XXXXX"];
const S_SPIN = { piece: "S", facing: 2, x: 4, y: 1, spin: "mini" };
const started = (ruleset, pieces) => begun({ mode: "battle", ruleset, pieces }).play("1500");
const withChain = (game, chainLength) => ({
  ...situationOf(game.state),
  backToBack: true,
  chainLength,
  bag: undefined,
});

test("it keeps a chain with the spin of any piece, where the rules count that", () => {
  const adviceUnder = (ruleset) => advise(withChain(started(ruleset, "S").arrange(S_SLOT), 6), { type: "attack" });
  expect(wordReason(adviceUnder("league").reason)).toBe("keeps back-to-back with an S-spin double");
  expect(adviceUnder("guideline").plan[0].spin).toBe("none");
});

test("it lets a surge go to cancel what would bury it", () => {
  const game = started("league", "O").arrange(Array(13).fill("XXXXX.XXXX").with(0, "XXXXXXXX.."));
  const { reason } = advise({ ...withChain(game, 13), pending: 12 }, { type: "attack" });
  expect(wordReason(reason)).toBe("cancels 12 rows of garbage with a single");
});

test("it uses places that only a 180° turn reaches", () => {
  const game = autoplay(started("league"), 150);
  const { rules } = situationOf(game.state);
  const isPlain = ({ field, piece, clear }) => {
    const situation = { field, queue: piece.shape.name, hold: "never", streak: 0, rules: { ...rules, flips: false } };
    try {
      return !!firstLegal(situation, [{ ...piece, piece: piece.shape.name, spin: clear.spin }]);
    } catch {
      return false;
    }
  };
  expect(game.locks.every(isPlain)).toBe(false);
});

test("it has a move for a piece that was let in high", () => {
  const game = started("league", "I")
    .arrange([...Array(23).fill("...XXXX..."), ".XXXXXXXXX"], [WEST, 0, 2])
    .play("hardDrop");
  expect(place(game, think(situationOf(game.state), MODEST).choice).piece.y).toBeLessThan(20);
});

test("an outside bot that knows only T-spins is not faulted for the name of another", () => {
  const situation = situationOf(started("league", "S").arrange(S_SLOT).state);
  expect(firstLegal(situation, [{ ...S_SPIN, spin: "none" }])).toEqual(S_SPIN);
});

test("a puzzle is played by its own rules", () => {
  const task = { rows: S_SLOT, queue: "SO", goal: { type: "move", answers: [S_SPIN] } };
  expect([
    solves({ ...task, pieces: situationOf(started("league").state).rules.pieces }, [S_SPIN]),
    solves(task, [S_SPIN]),
  ]).toEqual([true, false]);
});

test("the league's weights beat the guideline's under league rules", async () => {
  const bots = [undefined, "guideline"].map((tunedFor) => ({
    think: async (situation) => think(situation, { width: 4, depth: 5, attacks: true, tunedFor }),
  }));
  let wins = 0;
  for (let game = 0; game < 10; game++) {
    const { winner } = await playMatch(
      bots,
      versusSetup({ seed: `weights/${game}`, ruleset: "league" }),
      { pieces: 500 },
      game % 2,
    );
    wins += Number(winner === 0);
  }
  expect(wins).toBeGreaterThan(5);
});
