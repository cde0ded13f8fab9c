import { expect, test } from "vitest";
import { formatReplay } from "../../src/core/record/replay.ts";
import { versus } from "../../src/tetris/versus/game.ts";
import { HUMAN, versusSetup } from "../support/bots/duel.js";
import { mockBot } from "../support/bots/outside.js";
import { actionsOf, eventually, Home, headerOf, linesOf, samplePath } from "../support/command.js";

const KITTY_REPLY = "\x1b[?15u";
const [PRESS, RELEASE] = [1, 3];
const letter = (key, phase = PRESS) => `\x1b[${key.codePointAt(0)};1:${phase}u`;
const arrow = (final, phase = PRESS) => `\x1b[1;1:${phase}${final}`;

/** A saved game that is past its countdown, with one piece down on the left. */
function saveAgainst(rival) {
  const actions = [{ time: 1600, action: { side: 0, type: "tap", button: "hardDrop" } }];
  const setup = versusSetup({ players: [HUMAN, rival] });
  return formatReplay(versus, { setup, actions, timeMs: 1700, practice: [] });
}

const botDrops = (home) =>
  home
    .saves()
    .flatMap(actionsOf)
    .filter((action) => action === "b hardDrop").length;

test("the frozen sample gives its result", async () => {
  expect(await new Home().json("replay", samplePath("versus.v1.replay"))).toMatchObject({
    ...{ mode: "versus level 3", outcome: "won", timeMs: 48_500, roundsWon: 2, roundsLost: 0 },
    ...{ pieces: 55, attack: 36, rivalPieces: 58, rivalAttack: 8 },
  });
});

test("a game against the bot fits 80 by 24, and is saved and resumed with every move as it was", async () => {
  const home = new Home();
  const first = await home.open(["tetris", "versus", "--level", "6", "--rounds", "3", "--seed", "a"]);
  expect(first.text()).toMatch(/You.*level 6.*first to 3/s);
  await first.waitFor(/PPS.*PPS +(?!0\.0)\d+\.\d/);
  await first.quit(" q");
  const [before] = home.saves();
  const drops = botDrops(home);
  expect(drops).toBeGreaterThan(0);

  const second = await home.open(["resume"]);
  await second.waitFor("Paused");
  second.send("p");
  await eventually(() => botDrops(home)).toBeGreaterThan(drops);
  await second.quit();
  const [after] = home.saves();
  expect(linesOf(after).slice(1, linesOf(before).length)).toEqual(linesOf(before).slice(1));
  expect(headerOf(after)).toMatchObject({ setup: headerOf(before).setup, practice: [] });
});

test("two players hold keys at once, and each key goes to its own side", async () => {
  const home = new Home({ "saves/two.replay": saveAgainst(HUMAN) });
  const terminal = await home.open(["resume"]);
  const held = [letter("a"), arrow("C"), letter("b"), letter("b", RELEASE), letter("a", RELEASE), arrow("C", RELEASE)];
  await terminal.quit([KITTY_REPLY, letter("p"), ...held, arrow("A"), letter("w"), letter("q")].join(""));
  expect(actionsOf(home.saves()[0]).slice(1)).toEqual([
    ...["a +left", "b +right", "a cw", "a -left", "b -right"],
    ...["b hardDrop", "a hardDrop"],
  ]);
  expect(terminal.output).not.toContain("Two players need");
});

test("two players are told if the terminal reports no releases", async () => {
  const terminal = await new Home().open(["tetris", "versus", "--two-players"]);
  expect(await terminal.press("a", "Two players need a terminal")).toMatch(/Left.*Right/);
});

test("an outside bot forfeits on screen and is ended, and its command is stored nowhere", async () => {
  const home = new Home();
  const bot = mockBot(home, "floats");
  const terminal = await home.open(["tetris", "versus", "--bot", bot.command]);
  expect(await terminal.waitFor("You win by forfeit")).toContain("Mock forfeits: it made an illegal move");
  await eventually(bot.running).toEqual([false]);
  await terminal.quit();
  const { stdout } = await home.run(["export", "last", "--to", "replay"]);
  expect(headerOf(stdout).setup.players).toEqual([HUMAN, { kind: "outside", name: "Mock" }]);
  expect(home.history()).toMatchObject([{ mode: "versus Mock", outcome: "won" }]);
  expect(stdout + home.read("history.jsonl")).not.toContain("mock.js");
});

test("a file that names an outside bot is replayed and resumed without running anything", async () => {
  // A game on a terminal runs outside its home, which the shell would know as ~.
  const name = "touch ~/ran";
  const home = new Home({ "saves/outside.replay": saveAgainst({ kind: "outside", name, command: name }) });
  expect(await home.json("replay", "saves/outside.replay")).toMatchObject({ mode: `versus ${name}` });
  const terminal = home.launch(["resume"]);
  await terminal.waitFor("A saved game never starts a program");
  terminal.send("p");
  await eventually(() => botDrops(home)).toBeGreaterThan(0);
  await terminal.quit();
  expect(headerOf(home.saves()[0]).practice).toEqual(["takeover"]);
  expect(home.list(".")).not.toContain("ran");
});

test("versus takes one opponent", async () => {
  const run = await new Home().run(["tetris", "versus", "--level", "2", "--two-players"]);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("versus has one opponent") });
});
