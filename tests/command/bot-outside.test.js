// Other programs as players, through `--bot` and `--against`.
import { expect, test } from "vitest";
import { mockBot, shellCommand } from "../support/bots/outside.js";
import { eventually, Home } from "../support/command.js";
import { BIN } from "../support/terminal.js";

const BULK = ["tetris", "autoplay", "--seed", "a", "--think-ms", "0", "--level", "1", "--workers", "1"];

test("a bot is told the rules, one start, and then each move and new piece", async () => {
  const home = new Home();
  const bot = mockBot(home, "honest");
  expect(await home.json(...BULK, "--pieces", "3", "--bot", bot.command)).toMatchObject({ pieces: 3, nodes: 21 });
  const received = bot.received().filter(({ type }) => type !== "quit");
  const [, { queue, randomizer, hold }] = received;
  expect(received.map(({ type }) => type).join(" ")).toBe(`rules start suggest${" play new_piece suggest".repeat(2)}`);
  expect([hold, [...queue, ...randomizer.bag_state].sort().join("")]).toEqual([null, "IJLOSTZ"]);
  await eventually(bot.running).toEqual([false]);
});

test.each([
  ["chatty", "unknown messages and an illegal first choice"],
  ["odd", "a name and a count of the wrong type"],
])("the %s bot plays on, despite %s", async (manner) => {
  const home = new Home();
  const result = await home.json(...BULK, "--pieces", "3", "--bot", mockBot(home, manner).command);
  expect(result).toMatchObject({ pieces: 3, nodes: 0 });
});

test("two outside bots, one of them our own, are matched, and draw at the limit on pieces", async () => {
  const home = new Home();
  const bots = ["--bot", shellCommand(BIN, "tetris", "bot"), "--against", mockBot(home, "honest").command];
  const result = await home.json(...BULK, ...bots, "--pieces", "6");
  expect(result).toMatchObject({ players: ["Minofield", "Mock"], draws: 1, forfeits: 0 });
});

async function expectForfeit(home, manner, why) {
  const bot = mockBot(home, manner);
  const { code, stdout, stderr } = await home.run([...BULK, "--json", "--against", bot.command]);
  expect(stderr).toContain(`game 1: Mock forfeits: ${why}`);
  expect(stderr).not.toContain("\x1b");
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { wins: 1, forfeits: 1 }]);
  await eventually(bot.running).toEqual([false]);
}

test.each([
  ["dies", "its process ended"],
  ["throws", "its process ended (RangeError: no room for a piece)"],
  ["rubbish", "it printed"],
  ["floats", "it made an illegal move"],
  ["swaps", "it made an illegal move"],
  ["boasts", "it made an illegal move"],
  ["garbles", "it sent a move that cannot be read"],
  ["listless", 'its suggestion has no list of "moves"'],
])("the mock that is set to %j forfeits, since %s, and is ended", (manner, why) =>
  expectForfeit(new Home(), manner, why),
);

test("bots that hang, or flood with messages or with one endless line, forfeit and are ended", async () => {
  const home = new Home();
  await Promise.all(["hangs", "floods", "endless"].map((manner) => expectForfeit(home, manner, "it gave no answer")));
});

test("a forfeit with no rival is an error", async () => {
  const home = new Home();
  const run = await home.run([...BULK, "--bot", mockBot(home, "floats").command]);
  expect(run).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("Mock forfeits: it made an ill") });
});

test("a bot that refuses the rules does not start, and is ended with its rival", async () => {
  const home = new Home();
  const bots = [mockBot(home, "honest"), mockBot(home, "refuses")];
  const run = await home.run([...BULK, "--bot", bots[0].command, "--against", bots[1].command]);
  expect(run).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("did not start: it does not accept the rules"),
  });
  await eventually(() => bots.flatMap((bot) => bot.running())).toEqual([false, false]);
});

test("a command that is not there is named", async () => {
  const run = await new Home().run([...BULK, "--bot", "./no-such-bot"]);
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('"./no-such-bot" did not start') });
});

test("a bot has a moment to tidy up after quit, and is then ended", async () => {
  const home = new Home();
  const bot = mockBot(home, "tidy");
  await home.json(...BULK, "--pieces", "1", "--bot", bot.command);
  expect(bot.received().slice(-2)).toEqual([{ type: "quit" }, { type: "tidied" }]);
  await eventually(bot.running).toEqual([false]);
});

test("SIGTERM ends the bot too", async () => {
  const home = new Home();
  const bot = mockBot(home, "honest");
  const run = home.start([...BULK, "--think-ms", "60000", "--bot", bot.command]);
  await eventually(() => bot.received().length).toBe(2);
  expect(bot.running()).toEqual([true]);
  run.child.kill("SIGTERM");
  expect((await run.exited).signal).toBe("SIGTERM");
  await eventually(bot.running).toEqual([false]);
});
