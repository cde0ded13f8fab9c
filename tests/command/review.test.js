import { expect, test } from "vitest";
import { formatReplay, mines } from "../../src/mines/index.ts";
import { Home, samplePath } from "../support/command.js";
import { COLUMN, gameOn, TOTAL, UNCHORDED } from "../support/mines-review.js";
import { boardOn, SMALL_CELLS, tap } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

const homeWith = (...game) => new Home({ "game.replay": formatReplay(mines, gameOn(...game).toReplay()) });

/** A long think, a safe move, and then the mine. */
const BLUNDER = [COLUMN, 2500, "open 0 2", 100, "open 1 2"];

async function onScreen() {
  const home = homeWith(...BLUNDER);
  const terminal = home.launch(["review", home.path("game.replay")], SMALL_CELLS);
  await terminal.waitFor("The loss was a mistake");
  return { home, terminal };
}

test("as text it is the summary, and then the moves worth seeing", async () => {
  const { code, stdout } = await homeWith(...BLUNDER).run(["review", "game.replay"]);
  expect([code, ...stdout.split("\n")]).toEqual([
    0,
    "The loss was a mistake: opening 2,3 was certain to hit a mine. 3,3 was safe.",
    "No guess was taken.",
    expect.stringMatching(/^0:02\.60 {2}3BV 2\/3 .* left 3 right 0 chord 0$/),
    "ZiNi 3 greedy, 3 human. IOE 0.67, throughput 1.00, correctness 0.67.",
    "No click was wasted.",
    "",
    "~ Move 2 (0:02.5, after 2.5 s): opening 1,3 was proven safe.",
    "! Move 3 (0:02.6): opening 2,3 was certain to hit a mine. 3,3 was safe.",
    "    The 1 at 1,2 needs every cell that it has left, so 2,3 is a mine.",
    "",
  ]);
});

test("as JSON it has every move, with cells counted from 0", async () => {
  expect(await homeWith(TOTAL, 700, "open 0 1").json("review", "game.replay")).toMatchObject({
    ...{ game: "mines", outcome: "lost", cause: "mistake", timeMs: 700, leftClicks: 2, hesitations: [1] },
    summary: expect.stringContaining("needless guess"),
    survival: expect.closeTo(2 / 3, 9),
    moves: [
      { verdict: "first", cell: [0, 0] },
      { verdict: "needless", cell: [0, 1], safeCell: [0, 2], reason: expect.stringContaining("Count the mines") },
    ],
  });
});

test("a versus game is judged by its attack", async () => {
  const { aim, summary } = await new Home().json("review", samplePath("versus.v1.replay"));
  expect([aim, summary]).toEqual(["attack", expect.stringMatching(/^55 pieces made 36 lines of attack/)]);
});

test("the screen jumps between mistakes and pauses, and shows the board before each move", async () => {
  const { terminal } = await onScreen();
  expect(terminal.lines().at(-1)).toMatch(/─~─+!─/);
  await terminal.press(tap("j"), /Move 3 .*certain to hit/s);
  expect(boardOn(terminal)).toBe(".11/.1✱/.1+");
  await terminal.press(tap(","), "Move 2 (0:02.5, after 2.5 s)");
  expect(boardOn(terminal)).toBe(".1■/.1■/.1■");
  await terminal.press(tap("h"), "was the first click");
  await terminal.press("\x1b[F", "The loss was a mistake");
});

test("the heat map and hints are at hand", async () => {
  const { terminal } = await onScreen();
  await terminal.press(".o", () => boardOn(terminal) === ".1+/.1✱/.1+");
  expect(await terminal.press("i", "There is a safe move")).not.toContain("Move 2");
});

test("a mistake is practised from just before it, and counts as practice", async () => {
  const { home, terminal } = await onScreen();
  await terminal.press(KEYS.enter, "f flag");
  expect(boardOn(terminal)).toBe(".11/.1■/.1■");
  await terminal.press("LJ ", "You win");
  await terminal.press("q", "Move 3");
  await terminal.quit();
  expect(home.history()).toMatchObject([{ outcome: "won", practice: expect.arrayContaining(["takeover"]) }]);
  expect(await home.lastActions()).toEqual(["open 0 0", "open 0 2", "open 2 2"]);
});

test("it is one key from the end screen", async () => {
  const home = new Home({ "given.txt": COLUMN.replaceAll("/", "\n") });
  const terminal = await home.open(["mines", "--board", home.path("given.txt")]);
  await terminal.press("HK Lj ", "v review");
  expect(await terminal.press("v", "The loss was a mistake")).toContain("opening 2,3");
});

test("a missed chord is in the text, and on the screen at its move", async () => {
  const home = homeWith(...UNCHORDED);
  const sentence = "A chord on 2,2 would have saved 1 click";
  expect((await home.run(["review", "game.replay"])).stdout).toMatch(
    new RegExp(`1 missed chord would have saved 1 click\\.\n\nc Move 2 .*\n {4}${sentence}`),
  );
  const terminal = home.launch(["review", home.path("game.replay")], SMALL_CELLS);
  await terminal.waitFor("Wasted: 1 unused flag.");
  expect(terminal.lines().at(-1)).toMatch(/─c─/);
  await terminal.press(tap("."), /Move 2 .* A chord on 2,2/);
  expect(boardOn(terminal)).toMatch(/^\.1\+\/.*\/\.1\+$/);
});

test("the shortest way is watched, and stores no game", async () => {
  const { home, terminal } = await onScreen();
  await terminal.press(tap("s"), "Shortest way");
  await terminal.press("$", "You win");
  await terminal.press("q", "The loss was a mistake");
  await terminal.quit();
  expect((await home.json("stats")).mines.played).toBe(0);
  expect((await home.run(["export", "last", "--to", "replay"])).code).toBe(1);
});
