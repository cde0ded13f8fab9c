import { expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { boardOf } from "../../../src/mines/deal.ts";
import { parseMinesFile } from "../../../src/mines/formats/any-file.ts";
import { readName } from "../../../src/mines/formats/names.ts";
import { boardRows } from "../../../src/mines/formats/text/board.ts";
import {
  avf,
  bytesOf,
  evf,
  gameIn,
  mbf,
  mvf,
  oldMvf,
  REPLAYS,
  ROWS,
  rawvf,
  resultOf,
  rmv,
  WIN,
  WIN_WITH_MARKS,
  WON,
} from "./samples.js";

const OPEN = "0 lc 1 1, 100 lr 1 1";
const LOSS = `${OPEN}, 200 lc 0 0, 300 lr 0 0`;
const patched = (bytes, at, value) => bytes.with(at, value);

test.each(REPLAYS)("%s (%s) is read by its content, whatever its name", async (format, version, bytes) => {
  for (const name of ["", "game.txt", "GAME.MBF", "game.avf", "game.evf", "game.mvf", "game.rawvf"]) {
    const { player, format: found } = parseMinesFile(bytes, name);
    expect([found, await readName(player)]).toEqual([format, version === "trailer 13" ? undefined : "Ada"]);
    expect(resultOf(gameIn(bytes, name))).toEqual(WON);
  }
  expect(boardRows(boardOf(gameIn(bytes)))).toEqual(ROWS);
});

test.each([
  ["avf", avf({ script: LOSS })],
  ["evf", evf({ script: LOSS, summary: 0, extra: [83, 0] })],
  ["rmv", rmv({ script: LOSS, end: 15 })],
  ["mvf", mvf({ script: LOSS })],
  ["old mvf", oldMvf({ script: LOSS })],
  ["rawvf", `${rawvf({ script: LOSS })}0.300 boom\n`],
])("a lost game in %s is lost", (_, bytes) => {
  expect(resultOf(gameIn(bytes))).toMatchObject({ outcome: "lost", timeMs: 200 });
});

test.each([
  ["avf", avf({ script: WIN_WITH_MARKS, marks: true })],
  ["evf", evf({ script: WIN_WITH_MARKS })],
  ["mvf", mvf({ script: WIN_WITH_MARKS, marks: true })],
  ["rawvf", rawvf({ script: WIN_WITH_MARKS, headers: ["QuestionMarks: on"] })],
])("question marks are followed in %s", (_, bytes) => {
  expect(resultOf(gameIn(bytes))).toMatchObject({ outcome: "won", right: 3 });
});

test("an AVF game may begin far to the right on a wide board", () => {
  const { actions } = gameIn(avf({ width: 70, script: "0 lc 0 60, 10 lr 0 60" }));
  expect(actions[1]).toEqual({ time: 10, action: { type: "open", cell: [0, 60] } });
});

test("EVF's metrics are passed over, and a restart ends the game", () => {
  const metrics = [200, 0, 39, 16, Buffer.alloc(8, 1), 201, 0, 39, 17, "text\0"];
  const onMine = [3, 0, 0xff, 0xe8, 0xff, 0xe8];
  expect(gameIn(evf({ script: OPEN, summary: 0, extra: [metrics, onMine] })).outcome).toBe("lost");
  expect(gameIn(evf({ script: OPEN, summary: 0, extra: [81, 0, onMine] })).outcome).toBe("unfinished");
});

test("RMV's early flags count as right clicks, and its short moves take time", () => {
  const game = gameIn(rmv({ script: OPEN, end: 17, flags: [[5, 3]], extra: [28, 200, 0xf1] }));
  expect(game.actions[1].action).toEqual({ type: "flag", cell: [3, 5] });
  expect(resultOf(game)).toEqual({ outcome: "unfinished", timeMs: 200, left: 1, right: 1, chord: 0 });
});

test("EVF's mode 65535 is no rule, so the game is an ordinary one", () => {
  const game = gameIn(evf({ mode: 65535 }));
  expect([resultOf(game), game.practice.size]).toEqual([WON, 0]);
});

test("a game on a known board is practice", () => {
  for (const bytes of [evf({ mode: 1 }), rmv({ mode: 1 }), mvf({ mode: 3 }), rawvf({ headers: ["Mode: UPK"] })]) {
    expect([...gameIn(bytes).practice]).toEqual(["board"]);
  }
});

test.each([
  ["Zoë", Buffer.from("Zoë")],
  ["Conceição", Buffer.from("Conceição", "latin1")],
  ["名字", Buffer.from([0xc3, 0xfb, 0xd7, 0xd6])],
  ["张伟", Buffer.from("d5c5ceb0", "hex")],
  ["Li 李娜", Buffer.from("4c6920c0eec4c8", "hex")],
  ["Núñez", Buffer.from("Núñez", "latin1")],
  ["ÿÿÿÿ", Buffer.alloc(4, 0xff)],
  ["?[2Jx?", Buffer.from("\x1b[2Jx\x07")],
])("the name %s is read from its code page, and is safe to print", async (name, player) => {
  const text = bytesOf("Player: ", player, rawvf({ player: "" }).slice("Player: ".length));
  for (const bytes of [avf({ player }), rmv({ version: 1, player }), mvf({ player }), text]) {
    expect(await readName(parseMinesFile(bytes).player)).toBe(name);
  }
});

test.each([
  ["the file is empty", "a.avf", ""],
  ["in any format that Minofield reads", "a.png", bytesOf(0x89, "PNG\r\n", 26, 10, 0, 0, 0, 13, "IHDR", 0, 0)],
  ["this is not an AVF replay", "A.AVF", "<html>Not found</html>"],
  ['does not start with "*rmv"', "a.rmv", Buffer.alloc(40, 1)],
  ["too long for a board", "", "x".repeat(5 * 2 ** 20)],
  ["there is no level 9", "a.avf", patched(avf(), 5, 9)],
  ["no event of kind 99", "", avf({ script: `${OPEN}, 200 pf 0 0` })],
  ["cheat mode", "", evf({ mode: 2 })],
  ...[11, 12, 13, 14, 15, 16].map((mode) => [`mode ${mode} (recursive`, "", evf({ mode })]),
  ["there is no mode 17", "", evf({ mode: 17 })],
  ["version 5, and only 0 to 4", "a.evf", patched(evf(), 0, 5)],
  ["the header counts 5 mines, but the board has 4", "", patched(evf(), 6, 5)],
  ["0 pixels wide", "a.evf", patched(evf(), 7, 0)],
  ["changes to cells", "", evf({ extra: [100, 0, 0, 0] })],
  ["no event of kind 50", "", evf({ extra: [50, 0] })],
  ["should be finished, but its clicks do not finish it", "", evf({ script: OPEN })],
  ["cheat mode", "", rmv({ mode: 2 })],
  ["version 3, and only 1 and 2", "", patched(rmv(), 5, 3)],
  ["no event of kind 8", "", rmv({ extra: [8] })],
  ["should be lost, but its clicks win it", "", rmv({ end: 15 })],
  ["should be won, but its clicks lose it", "", rmv({ script: LOSS })],
  ["cut off", "", patched(rmv(), 24, 0xff)],
  ["cheat mode", "", mvf({ mode: 4 })],
  ["a release of Minesweeper Clone", "", mvf({ year: "9" })],
  ["do not finish it", "", oldMvf({ script: OPEN })],
  ["cheat mode", "", rawvf({ headers: ["MODE: Cheat"] })],
  ["marathon mode", "", rawvf({ headers: ["Level: Marathon"] })],
  ['no "Board:" line', "a.rawvf", "Player: Ada\nWid"],
  ['no "Height:" line', "", rawvf().replace("Height", "Tall")],
  ['line 2: Width must be a whole number, not "six"', "", rawvf().replace("6", "six")],
  ["1 to 255", "", rawvf().replace("6", "600000000")],
  ["line 4: Mines is 3, but the board has 4", "", rawvf().replace("Mines: 4", "Mines: 3")],
  ["line 6: this row has 5 cells, but Width is 6", "", rawvf().replace("*0", "*")],
  ['line 6: found "1"', "", rawvf().replace("*0", "*1")],
  ["line 11: the board ends after 5 rows", "", rawvf().replace("Height: 5", "Height: 6")],
  ['line 11: "0000*0" is not an event', "", rawvf().replace("0000*0\n", "0000*0\n0000*0\n")],
  ['line 23: "1.7 lc (3" is not an event', "", `${rawvf()}1.7 lc (3`],
  ["the file is cut off", "", rawvf({ script: WIN.slice(0, WIN.lastIndexOf(",")), headers: ["Time: 1.6"] })],
  ["cut off", "a.mbf", mbf().subarray(0, 9)],
  ["cut off", "a.abf", bytesOf(255, 255, 250, 0, 0, 0)],
  ["goes on for 1 byte", "a.mbf", bytesOf(mbf(), 0)],
  ["row 1, column 7 is off the 6x5 board", "a.mbf", patched(mbf(), 4, 6)],
  ["listed twice", "", bytesOf(3, 3, 0, 2, 1, 1, 1, 1)],
  ["needs a safe cell", "a.mbf", bytesOf(1, 1, 0, 1, 0, 0)],
])("refused: %s (case %#)", (message, name, content) => {
  const read = () => parseMinesFile(Buffer.from(content), name);
  expect(read).toThrow(message);
  expect(read).toThrow(InputError);
});
