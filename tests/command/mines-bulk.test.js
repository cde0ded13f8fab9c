import { expect, test } from "vitest";
import { parseSize } from "../../src/mines/size.ts";
import { countWins } from "../../src/mines/solver/autoplay.ts";
import { confidenceInterval } from "../../src/node/work/bulk.ts";
import { Home, jsonLines } from "../support/command.js";
import { board } from "../support/mines.js";
import { finishes } from "../support/mines-logic.js";
import { boardOn, SMALL_CELLS } from "../support/screens.js";

const words = (line) => line.split(" ");
const winsOf = (size, seed, firstClick, games) => countWins({ ...parseSize(size), seed, firstClick }, 0, games);

test.each([1, 2, 3])("autoplay gives the same result with --workers %i", async (workers) => {
  const result = await new Home().json(
    ...words(`mines autoplay 9x9/18 --first-click safe --seed a --games 61 --workers ${workers}`),
  );
  const wins = winsOf("9x9/18", "a", "safe", 61);
  expect(result).toMatchObject({ games: 61, wins, interval: confidenceInterval(wins, 61) });
});

test("the confidence interval is Wilson's", () => {
  expect(confidenceInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(confidenceInterval(10, 10)).toEqual([expect.closeTo(0.7225, 4), expect.closeTo(1, 12)]);
});

test("on a terminal a run shows a progress bar, and leaves only its result", async () => {
  const terminal = new Home().launch(words("mines autoplay --games 20 --workers 2"));
  expect((await terminal.finished()).exitCode).toBe(0);
  expect(terminal.output).toMatch(/\[#+-+] 10\/20/);
  expect(terminal.lines().join("")).toMatch(/^beginner, first click open, seed \w+: won \d+ of 20, .*95% interval/);
});

test("autoplay on screen plays the games of a run, can be paused, and stores nothing", async () => {
  const home = new Home();
  const terminal = await home.open(words("mines autoplay 4x4/4 --first-click safe --seed a"), SMALL_CELLS);
  await terminal.press("++++", "Speed 16×");
  const [, wins, games] = /Won (\d+) of (\d+)/.exec(await terminal.waitFor(/Won \d+ of ([3-9]|\d\d)/));
  expect(Number(wins)).toBe(winsOf("4x4/4", "a", "safe", Number(games)));
  await terminal.press(" ", "Paused");
  expect(boardOn(terminal)).toMatch(/^(.{4}\/){3}.{4}$/);
  expect((await terminal.quit()).exitCode).toBe(0);
  expect(home.list("")).toEqual(["board.txt", "settings.jsonl"]);
});

test.each([
  ["generate expert --no-guess", "hard"],
  ["--no-guess generate expert", "hard"],
  ["generate expert --level easy", "easy"],
])("`mines %s` makes different boards that %s logic finishes", async (line, level) => {
  const boards = jsonLines((await new Home().run(words(`mines ${line} --seed a --count 3 --json`))).stdout);
  expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(3);
  for (const { rows, start } of boards) expect(finishes({ ...board(rows.join("/")), start }, level)).toBe(true);
});

test.each(["mines generate 2x2/1 --no-guess", "mines 2x2/1 --no-guess"])("`%s` fails plainly", async (line) => {
  const { code, stdout, stderr } = await new Home().run(words(line), { input: "1 1\n" });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^minofield: no no-guess board of 2x2\/1 was found.*\n$/)]);
  expect(stdout).not.toMatch(/\*|Opened/);
});

test("a seed plays the board that it generates, wherever the first click is", async () => {
  const home = new Home();
  const { rows, start } = await home.json(...words("mines generate --no-guess --seed a"));
  const moves = rows.flatMap((row, r) => [...row].flatMap((mark, c) => (mark === "." ? `${r + 1} ${c + 1}\n` : [])));
  const play = async () => (await home.run(words("mines --no-guess --seed a"), { input: moves.join("") })).stdout;
  const first = await play();
  expect(first).toContain(`Start at row ${start[0] + 1}, column ${start[1] + 1}`);
  expect(first).toMatch(/You win.*New personal best/s);
  expect(await play()).toMatch(/You win.*You have played this seed before: no record/s);
});
