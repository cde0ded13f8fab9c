import { expect, test } from "vitest";
import { think } from "../../src/tetris/bot/bot.ts";
import { playAlone } from "../../src/tetris/bot/bulk.ts";
import { BOT_LEVELS } from "../../src/tetris/bot/levels.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";

async function outcomeOf(level, seed) {
  const brain = { name: "test", think: async (situation) => think(situation, level), close() {} };
  const { state } = await playAlone(brain, tetrisSetup({ mode: "dig", lines: 1000, seed }), { pieces: 400 });
  return state.outcome;
}

test.each(["a", "b"])("the first level's slips bury it where it would otherwise dig on (seed %s)", async (seed) => {
  expect(await outcomeOf(BOT_LEVELS[0], seed)).toBe("lost");
  expect(await outcomeOf({ ...BOT_LEVELS[0], slips: 0 }, seed)).toBe("unfinished");
});
