import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { actionsOf, eventually, Home, headerOf } from "../support/command.js";
import { boardOn, SMALL_CELLS, tap } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

const HIDDEN = "■■■■■/■■■■■/■■■■■/■■■■■/■■■■■";
const OPENED = "■1.../11.../..122/..2■■/..2■■";

/** The cursor starts in the middle. */
async function start(files) {
  const home = new Home(files);
  const terminal = await home.open(["mines", "--board", home.board], SMALL_CELLS);
  return { home, terminal, board: () => boardOn(terminal) };
}

test("a game is won with the keys, and ends on its figures", async () => {
  const { home, terminal, board } = await start();
  await terminal.press(`${KEYS.left}${KEYS.up} hkf`, "⚑ 3");
  expect(board()).toBe("⚑■■■■/■1■■■/■■■■■/■■■■■/■■■■■");
  const screen = await terminal.press(`jlcLJ${KEYS.enter}`, "You win!");
  expect(screen).toMatch(/Time \d+:\d\d\.\d{3} +3BV 2 +3BV\/s \d+\.\d\d +Efficiency 50%/);
  expect(board()).toBe("⚑1.../11.../..122/..2⚑⚑/..2⚑3");
  expect((await terminal.quit()).exitCode).toBe(0);
  expect(home.history()).toMatchObject([{ outcome: "won", practice: ["board"] }]);
  expect(home.saves()).toEqual([]);
});

test("a loss shows the mines and a wrong flag, and marks the mine hit without colour", async () => {
  const { terminal, board } = await start();
  await terminal.press("KL Jfkh h", "You lose");
  await eventually(board).toBe("✱1.../11.../..122/..2@✱/..2✱✗");
  const y = terminal.lines().findIndex((line) => line.includes("@ ✱"));
  const isInverse = (x) => Boolean(terminal.emulator.buffer.active.getLine(y).getCell(x).isInverse());
  const x = terminal.lines()[y].indexOf("@ ✱");
  expect([isInverse(x), isInverse(x + 2)]).toEqual([true, false]);
});

test("retry lays the same board again as practice, and a new game is no practice", async () => {
  const { home, terminal, board } = await start();
  await terminal.press("jl ", "You lose");
  terminal.send("t");
  await eventually(board).toBe(HIDDEN);
  terminal.send("KL ");
  await eventually(board).toBe(OPENED);
  await terminal.quit("rfq");
  expect(home.history().map(({ outcome, practice }) => [outcome, practice])).toEqual([
    ["lost", ["board"]],
    ["unfinished", ["retry"]],
  ]);
  expect(home.saves().map((save) => headerOf(save).practice)).toEqual([[]]);
});

test("the clock starts at the first opening, and then ticks by itself", async () => {
  const { home, terminal } = await start();
  terminal.send("f");
  await terminal.waitFor("⚑ 3");
  // Long enough for a clock that the flag had started to show it.
  await sleep(1100);
  expect(await terminal.press("hf", "⚑ 2")).toContain("0:00");
  await eventually(() => home.saves().map((save) => [actionsOf(save).length, headerOf(save).timeMs])).toEqual([[2, 0]]);
  terminal.send("KL ");
  expect(await terminal.waitFor(/5x5\/4 +0:(?!00)/)).toContain("⚑ 2");
});

test.each([
  ["the pause key", "p"],
  ["losing the focus", "\x1b[O"],
])("%s hides the board, and keys do nothing until play goes on", async (_, keys) => {
  const { home, terminal, board } = await start();
  await terminal.press("KL ", "1 2 2");
  await terminal.press(keys, "Paused");
  expect(board()).not.toMatch(/\d/);
  terminal.send("Hf Jup");
  await eventually(board).toBe(OPENED);
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["open 0 4"]);
});

test("pasted text never plays, even when its end marker comes in two pieces", async () => {
  const { home, terminal } = await start();
  await terminal.press(`h\x1b[200~ f q\r${"jl ".repeat(3000)}\x1b[20`, "│ ■[■]■ ■ ■ ");
  await terminal.press("1~f", "⚑ 3");
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["flag 2 1"]);
});

test("with question marks on, a flag turns into one before it goes", async () => {
  const { terminal, board } = await start({ "config.toml": "[mines]\nquestion_marks = true\n" });
  for (const mark of "⚑?■") {
    terminal.send(tap("f"));
    await eventually(() => board().split("/")[2]).toBe(`■■${mark}■■`);
  }
});

test("undo takes back even the losing move, and the game goes on as practice", async () => {
  const { home, terminal, board } = await start();
  await terminal.press("KL Jk ", "You lose");
  terminal.send("u");
  await eventually(board).toBe(OPENED);
  await terminal.press("j ", /Practice \(board, undo\)/);
  await terminal.quit();
  expect(home.history().map(({ outcome }) => outcome)).toEqual(["lost", "won"]);
});

const NAMED = {
  ...{ "←": "\x1b[D", "↓": "\x1b[B", "↑": "\x1b[A", "→": "\x1b[C" },
  ...{ "shift+←": "\x1b[1;2D", "shift+↓": "\x1b[1;2B", "shift+↑": "\x1b[1;2A", "shift+→": "\x1b[1;2C" },
  ...{ home: "\x1b[H", end: "\x1b[F", pageup: "\x1b[5~", pagedown: "\x1b[6~" },
};
/** Where each move leads from row 9, column 16. */
const MOVES = {
  ...{ Left: "9,15", Right: "9,17", Up: "8,16", Down: "10,16" },
  ...{ "Left edge": "9,1", "Right edge": "9,30", "Top edge": "1,16", "Bottom edge": "16,16" },
  ...{ "Five left": "9,11", "Five right": "9,21", "Five up": "4,16", "Five down": "14,16" },
};

test("every key that the help gives for a move makes that move, the player's own among them", async () => {
  const home = new Home({ "config.toml": '[keys.mines]\nleft = ["y", "Left"]\n' });
  const terminal = await home.open(["mines", "expert"]);
  const help = await terminal.press("?", "Keys");
  expect(help).toMatch(/Left +y ←/);
  await terminal.press("x", " 9,16 ");
  for (const [label, place] of Object.entries(MOVES)) {
    const [, keys] = new RegExp(
      ` ${label} +((?:(?:${Object.keys(NAMED).join("|").replaceAll("+", "\\+")}|\\S) )+)`,
    ).exec(help);
    for (const key of keys.trim().split(" ")) {
      await terminal.press(NAMED[key] ?? key, ` ${place} `);
      await terminal.press("r", " 9,16 ");
    }
  }
});
