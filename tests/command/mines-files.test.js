import { expect, test } from "vitest";
import { avf, evf, mbf, ROWS, rawvf, rmv } from "../mines/formats/samples.js";
import { Home, inShell, linesOf, sample } from "../support/command.js";

const ID = "6x5:1,1,u80000308";
const FILES = {
  "GAME.AVF": avf({ player: "Ada\x1b[2J" }),
  "game.rmv": rmv(),
  "cheat.evf": evf({ mode: 2 }),
  "cut.avf": avf().subarray(0, 100),
  "board.mbf": mbf(),
  "id.txt": `${ID}\r\n`,
  "position.mine": "3x3x1\n01H\n01H\n01H\n",
  "bare.txt": "01#\n01#\n",
  "tetris.replay": sample("tetris-mini.v1.replay"),
};
const BOARD = { width: 6, height: 5, mines: 4, bbbv: 2, openings: 1, islands: 1 };
const GAME = { outcome: "won", timeMs: 1500, leftClicks: 2, rightClicks: 1, chords: 1 };

test.each([
  ["GAME.AVF", { kind: "replay", format: "avf", player: "Ada?[2J", program: "Arbiter 0.52", ...BOARD, ...GAME }],
  ["board.mbf", { kind: "board", format: "mbf", ...BOARD }],
  ["id.txt", { format: "tatham", ...BOARD, start: [1, 1] }],
  [ID, { format: "tatham", ...BOARD, start: [1, 1] }],
  ["position.mine", { kind: "position", format: "mine", width: 3, height: 3, mines: 1, open: 6, hidden: 3 }],
  ["bare.txt", { format: "position", mines: null }],
])("info describes %s", async (file, facts) => {
  expect(await new Home(FILES).json("mines", "info", file)).toMatchObject(facts);
});

test("info reads standard input, and prints text", async () => {
  const { stdout } = await new Home().run(["mines", "info", "-"], { input: rmv() });
  expect(stdout).toMatch(
    /^RMV replay\nPlayer +Ada\n.*Islands +1\nOutcome +won\n.*Clicks +2 left, 1 right, 1 chord\n$/s,
  );
});

test.each([
  ["board.mbf", undefined],
  ["game.rmv", [1, 1]],
  [ID, [1, 1]],
])("the board of %s is played, with its start cell and never as no-guess", async (file, start) => {
  const home = new Home({ ...FILES, "config.toml": '[mines]\nno_guess = "easy"\n' });
  const { stdout, stderr } = await home.run(["mines", "--board", file], { input: "1 6\n5 6\n" });
  expect([stdout, stderr]).toEqual([expect.stringContaining("You win"), ""]);
  const { setup } = JSON.parse(linesOf((await home.run(["export", "last", "--to", "replay"])).stdout)[0]);
  expect([setup.start, setup.noGuess]).toEqual([start, undefined]);
  expect(await home.json("mines", "info", "last")).toMatchObject({ format: "replay", ...BOARD, practice: ["board"] });
});

test("solve takes a position, the last position of a replay, or a board with its start cell open", async () => {
  const home = new Home(FILES);
  const hidden = async (file) =>
    (await home.json("mines", "solve", file)).probabilities.flat().filter((risk) => risk !== null).length;
  expect(await Promise.all(["position.mine", "game.rmv", ID, "board.mbf"].map(hidden))).toEqual([3, 5, 29, 30]);
});

test("another program's replay is run again, and watched", async () => {
  const home = new Home(FILES);
  expect(await home.json("replay", "game.rmv")).toMatchObject({ game: "mines", ...GAME });
  await (await home.open(["replay", home.path("game.rmv")])).quit();
});

test.each([
  ["rawvf", { ...BOARD, ...GAME, player: "Ada" }],
  ["replay", { ...BOARD, ...GAME }],
  ["mbf", BOARD],
  ["tatham", { ...BOARD, start: [1, 1] }],
  ["board", { ...BOARD, start: [1, 1] }],
  ["mine", { mines: 4, open: 25, flags: 1, hidden: 4 }],
])("a replay exported to %s reads back", async (format, facts) => {
  const home = new Home(FILES);
  await home.run(["export", "game.rmv", "--to", format], { command: inShell('"$@" > out') });
  expect(await home.json("mines", "info", "out")).toMatchObject({ format, ...facts });
});

test("export takes an ID as its argument, and makes a cast of another program's replay", async () => {
  const home = new Home({ "game.rawvf": rawvf() });
  expect(linesOf((await home.run(["export", ID, "--to", "board"])).stdout).slice(1)).toEqual(ROWS);
  expect((await home.run(["export", "game.rawvf", "--to", "cast"])).stdout).toMatch(/^\{"version":2/);
});

test("MBF is not written to a terminal", async () => {
  const home = new Home(FILES);
  const terminal = home.launch(["export", home.path("game.rmv"), "--to", "mbf"], { columns: 200 });
  await terminal.waitFor("send it to a file");
  expect(terminal.output).not.toContain("\x06");
});

test.each([
  ["mines info cheat.evf", "cheat.evf: as an EVF replay: this game was played in cheat mode"],
  ["replay cut.avf", "cut.avf: as an AVF replay: the file is cut off"],
  ["mines info 9x9n10#123456", "the game ID: this ID holds a seed"],
  ["mines info tetris.replay", "a game of Tetris, not Minesweeper"],
  ["mines solve tetris.replay", "a game of Tetris, not Minesweeper"],
  ["mines info last", "no game has been played yet"],
  ["mines --board position.mine", "does not say where the mines are"],
  ["replay board.mbf", "this is an MBF board, not a replay"],
  ["export board.mbf --to rawvf", "board.mbf cannot be written as rawvf: this is an MBF board"],
  ["export id.txt --to cast", "it has no moves"],
  ["export position.mine --to tatham", "does not say where the mines are"],
  ["export bare.txt --to mine", "does not say how many mines"],
  ["export tetris.replay --to mbf", "a game of Tetris"],
])("`%s` gets one message", async (line, message) => {
  const { code, stdout, stderr } = await new Home(FILES).run(line.split(" "));
  expect({ code, stdout, stderr: linesOf(stderr) }).toEqual({
    code: 1,
    stdout: "",
    stderr: [expect.stringContaining(message)],
  });
});
