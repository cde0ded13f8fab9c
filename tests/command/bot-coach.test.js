// The coach and the review of a Tetris game, as a player meets them.
import { beforeAll, expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { think } from "../../src/tetris/bot/bot.ts";
import { keysTo } from "../../src/tetris/bot/hands.ts";
import { pieceOf, situationOf } from "../../src/tetris/bot/situation.ts";
import { tetris } from "../../src/tetris/game.ts";
import { placed } from "../../src/tetris/geometry/field.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { cellsIn, holesIn, MODEST } from "../support/bots/positions.js";
import { actionsOf, Home, headerOf, samplePath } from "../support/command.js";
import { KEYS } from "../support/terminal.js";

const REFUSAL = "The bot judges only ordinary play";
/** Counted from 0. It is the game's last piece, so no other has to make up for it. */
const BLUNDER = 6;
let replay;
let blunder;

function mostHoles({ field, piece: { shape } }) {
  const holes = ({ piece }) => holesIn(placed(field, piece).field);
  const [{ piece, spin }] = restingPlaces(field, shape, false).toSorted((a, b) => holes(b) - holes(a));
  return { piece: shape.name, facing: piece.facing, x: piece.x, y: piece.y, spin };
}

beforeAll(() => {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "blunder" }));
  for (let number = 0; number <= BLUNDER; number++) {
    blunder = mostHoles(game.state);
    const choice = number === BLUNDER ? blunder : think(situationOf(game.state), MODEST).choice;
    for (const button of keysTo(game.state, choice)) game.act(game.time + 10, { type: "tap", button });
  }
  replay = formatReplay(tetris, game.toReplay());
});

test("review marks a planted blunder as the worst, in JSON and in text", async () => {
  const home = new Home({ "game.replay": replay });
  const [{ placements, costliest }, { stdout }] = await Promise.all([
    home.json("review", "game.replay"),
    home.run(["review", "game.replay"]),
  ]);
  const { played, choice, cost, reason } = placements[BLUNDER];
  expect(placements.map(({ number }) => number)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(costliest).toContain(BLUNDER);
  expect(Math.max(...placements.map((each) => each.cost))).toBe(cost);
  expect(cellsIn(pieceOf(played))).toEqual(cellsIn(pieceOf(blunder)));
  expect(cellsIn(pieceOf(choice))).not.toEqual(cellsIn(pieceOf(blunder)));
  const line = stdout.split("\n").find((each) => each.startsWith(`Piece 7, ${played.piece} on`));
  expect(line).toContain(reason);
});

test("on screen it shows the better move, and the game goes on from there as practice", async () => {
  const home = new Home({ "game.replay": replay });
  const terminal = await home.open(["review", home.path("game.replay")]);
  await terminal.waitFor("7 pieces scored");
  expect(await terminal.press(KEYS.up, "Piece 7")).toMatch(/× your .[\s\S]*plan 1/);
  await terminal.press(KEYS.enter, "Paused");
  await terminal.quit("p qq");
  const [save] = home.saves();
  const before = actionsOf(replay).slice(0, -1);
  expect(actionsOf(save)).toEqual([...before.slice(0, before.lastIndexOf("hardDrop") + 1), "hardDrop"]);
  expect(headerOf(save).practice).toEqual(["takeover"]);
});

test("review refuses a game that the bot does not know", async () => {
  const run = await new Home().run(["review", samplePath("tetris-mini.v1.replay")]);
  expect(run).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(REFUSAL) });
});

test.each(["marathon", "nes", "versus"])(
  "in %s the coach's key shows a plan and a reason, hides them again, and makes the game practice",
  async (mode) => {
    const home = new Home();
    const terminal = await home.open(["tetris", mode, "--seed", "a"]);
    expect(await terminal.press("i", /plan 1/)).toMatch(/The . [a-z]+/);
    await terminal.press("~i", (text) => !text.includes("plan"));
    await terminal.quit("hq");
    expect(headerOf(home.saves()[0]).practice).toEqual(["hint"]);
  },
);

test.each(["mini", "custom --width 8"])("in %s the coach says that it cannot judge", async (mode) => {
  const terminal = await new Home().open(["tetris", ...mode.split(" ")]);
  expect(await terminal.press("i", REFUSAL)).not.toContain("coach");
});
