import { describe, expect, test } from "vitest";
import { pick, randomStream } from "../../../src/core/random.ts";
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { formatReplay } from "../../../src/core/record/replay.ts";
import { namesOf } from "../../../src/tetris/engine/clear.ts";
import { tetris } from "../../../src/tetris/game.ts";
import { BOOK_NAMES, bookOpener } from "../../../src/tetris/openers/book.ts";
import { deal } from "../../../src/tetris/openers/dealer.ts";
import { UNSEEN } from "../../../src/tetris/openers/opener.ts";
import { onSide } from "../../../src/tetris/openers/variants.ts";
import { parseTetrisReplay } from "../../../src/tetris/replay.ts";
import { gameOf, guidedKeys, keysFor } from "../../support/openers.js";
import { playOut } from "../../support/tetris-player.js";

const CLEARS = {
  tki: /^T-spin double$/,
  "dt-cannon": /^T-spin double; T-spin triple, Back-to-back/,
  mko: /^T-spin double$/,
  pco: /Perfect clear$/,
};

function expectFinished(name, game) {
  const clears = game.locks.filter(({ clear }) => clear.lines > 0).map(({ clear }) => namesOf(clear).join(", "));
  expect(clears.join("; ")).toMatch(CLEARS[name]);
  expect(game.locks.at(-1).clear.lines).toBeGreaterThan(0);
  expect([game.state.outcome, game.state.tally.faults]).toEqual(["won", 0]);
}

describe.each(BOOK_NAMES)("%s", (name) => {
  const opener = bookOpener(name);

  test.each(["left", "mirror"])(
    "each variant is played by its guide through its last clear, on the %s side",
    (side) => {
      for (const [at, variant] of opener.variants.entries()) {
        const game = gameOf(deal(onSide({ ...opener, variants: [variant] }, side), `variant ${at}`, "shape"));
        playOut(game, guidedKeys);
        expectFinished(name, game);
      }
    },
  );

  test("is dealt from whole bags, and every order that is accepted goes on to the last clear", () => {
    const random = randomStream(name, "orders");
    const anyMove = (state) => {
      const moves = state.setup.deal.positions[state.building?.position ?? 0];
      return keysFor(
        state,
        pick(
          moves.filter(([, next]) => next !== UNSEEN),
          random,
        ),
      );
    };
    const queues = Array.from({ length: 8 }, (_, seed) => {
      const dealt = deal(onSide(opener, undefined), `${seed}`, "none");
      for (const bag of dealt.queue.match(/.{1,7}/g)) expect([...bag].sort().join("")).toBe("IJLOSTZ");
      const game = gameOf(dealt);
      playOut(game, anyMove);
      expectFinished(name, game);
      return dealt.queue;
    });
    expect(new Set(queues).size).toBe(8);
  });

  test("has a replay that needs nothing but itself", () => {
    const game = gameOf(deal(onSide(opener, undefined), "replay", "piece"));
    const recorded = new Playthrough(tetris, game.state.setup);
    for (const button of playOut(game, guidedKeys)) recorded.act(recorded.time + 700, { type: "tap", button });
    const replay = parseTetrisReplay(formatReplay(tetris, recorded.toReplay()));
    expect(replay.setup).toEqual(recorded.setup);
    expect(Playthrough.from(tetris, replay).state).toMatchObject({ outcome: "won", field: game.state.field });
  });
});

test("a mirror has the other hand's pieces", () => {
  const ends = ["left", "mirror"].map((side) => {
    const opener = bookOpener("tki");
    const game = gameOf(deal(onSide({ ...opener, variants: [opener.variants[0]] }, side), "a", "shape"));
    playOut(game, guidedKeys);
    return game.stack.at(-1);
  });
  expect(ends[0]).toMatch(/^L\.\.ZZ\.S/);
  expect(ends[1]).toMatch(/Z\.SS\.\.J$/);
});
