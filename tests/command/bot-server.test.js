// `tetris bot`, as a front end of the Tetris Bot Protocol sees it.
import { expect, test } from "vitest";
import { formatStart, parseMove } from "../../src/tetris/bot/protocol.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { place, position } from "../support/bots/positions.js";
import { eventually, Home, jsonLines, linesOf } from "../support/command.js";

const text = (...messages) =>
  messages.map((message) => `${typeof message === "string" ? message : JSON.stringify(message)}\n`).join("");
const SUGGEST = { type: "suggest" };

/** Spelt out as the protocol has it: the bottom row comes first, and lacks the four cells on the right. */
const START = {
  type: "start",
  hold: null,
  queue: ["I"],
  combo: 0,
  back_to_back: false,
  board: Array.from({ length: 40 }, (_, y) => Array.from({ length: 10 }, (_, x) => (y === 0 && x < 6 ? "G" : null))),
};
const CLEARS = { location: { type: "I", orientation: "north", x: 7, y: 0 }, spin: "none" };

async function exchange(...messages) {
  const { code, stdout, stderr } = await new Home().run(["tetris", "bot"], { input: text(...messages) });
  const [info, ...replies] = jsonLines(stdout);
  expect([code, info.type]).toEqual([0, "info"]);
  return { replies, warnings: linesOf(stderr) };
}

test("a whole exchange: it speaks first, follows a game through holds and clears, starts again and quits", async () => {
  const bot = new Home().start(["tetris", "bot"]);
  let count = 0;
  const ask = async (...messages) => {
    bot.send(text(...messages));
    await eventually(() => bot.stdout.split("\n").length - 1).toBe(++count);
    return jsonLines(bot.stdout).at(-1);
  };
  const anyText = expect.any(String);
  expect(await ask()).toMatchObject({ type: "info", name: "Minofield", version: anyText, author: anyText });
  expect(await ask({ type: "rules", randomizer: "seven_bag" })).toEqual({ type: "ready" });
  const game = position([]);
  bot.send(text(formatStart(situationOf(game.state))));
  for (let pieces = 0; pieces < 30; pieces++) {
    const { moves, move_info } = await ask(SUGGEST);
    const hadHeld = game.state.held !== undefined;
    place(game, parseMove(moves[0]));
    const shown = [...situationOf(game.state).queue.slice(!hadHeld && game.state.held ? -2 : -1)];
    bot.send(text({ type: "play", move: moves[0] }, ...shown.map((piece) => ({ type: "new_piece", piece }))));
    expect(move_info.nodes).toBeGreaterThan(0);
  }
  expect(game.state.tally.lines).toBeGreaterThan(0);
  expect(game.state.held).toBeDefined();
  expect((await ask({ type: "stop" }, START, SUGGEST)).moves).toEqual([CLEARS]);
  bot.send(text({ type: "quit" }));
  expect(await bot.exited).toMatchObject({ code: 0, stderr: "" });
});

test("unknown messages, fields and randomisers are passed over in silence", async () => {
  const { replies, warnings } = await exchange(
    { type: "rules", randomizer: "tarot", gravity: 20 },
    { type: "weather" },
    { ...START, randomizer: { type: "tarot", deck: 78 }, rival: {} },
    "",
    { type: "constructor" },
    { ...SUGGEST, hurry: true },
  );
  expect(replies).toMatchObject([{ type: "ready" }, { type: "suggestion", moves: [CLEARS] }]);
  expect(warnings).toEqual([]);
});

test("each bad line gets a warning, and leaves the game as it was", async () => {
  const bad = [
    "{not json",
    { ...START, board: [] },
    { ...START, queue: ["Q"] },
    { type: "new_piece", piece: 7 },
    { type: "play" },
    { type: "play", move: { ...CLEARS, location: { ...CLEARS.location, x: 2 } } },
    { type: "play", move: { ...CLEARS, location: { ...CLEARS.location, type: "T" } } },
  ];
  const { replies, warnings } = await exchange(START, ...bad, "null", "[]", SUGGEST);
  expect(replies).toMatchObject([{ moves: [CLEARS] }]);
  expect(warnings).toEqual(bad.map(() => expect.stringContaining("ignored a message")));
});

test("outside a game, and after quit, nothing is answered", async () => {
  const early = [SUGGEST, { type: "play", move: CLEARS }, { type: "new_piece", piece: "T" }];
  const late = [START, { type: "stop" }, SUGGEST, { type: "rules" }, { type: "quit" }, { type: "rules" }];
  expect(await exchange(...early, ...late)).toEqual({ replies: [{ type: "ready" }], warnings: [] });
});

test("with no piece, or no room for one, it suggests nothing", async () => {
  const full = START.board.map(() => [null, ...Array(9).fill("G")]);
  const { replies } = await exchange(
    ...[{ ...START, queue: [] }, SUGGEST, { type: "new_piece", piece: "I" }, SUGGEST],
    ...[{ ...START, board: full }, SUGGEST],
  );
  expect(replies.map(({ moves }) => moves)).toEqual([[], [CLEARS], []]);
});

test("the end of input ends it in mid-thought", async () => {
  expect(await exchange({ ...START, queue: [..."IOTLJSZIOT"] })).toEqual({ replies: [], warnings: [] });
});
