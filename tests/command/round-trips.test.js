// Whatever a command writes, another reads.
import { expect, test } from "vitest";
import { Home, jsonLines, samplePath } from "../support/command.js";
import { SLOT, TWO_PAGES } from "../support/fumen.js";

async function piped(first, second) {
  const home = new Home();
  return home.run(second, { input: (await home.run(first)).stdout });
}

const INFO = ["mines", "info", "-", "--json"];

test.each([[[]], [["--json"]]])("the boards of generate %j are each described, with their starts", async (flags) => {
  const generate = ["mines", "generate", "expert", "--seed", "a", "--count", "3"];
  const made = jsonLines((await new Home().run([...generate, "--json"])).stdout);
  const described = jsonLines((await piped([...generate, ...flags], INFO)).stdout);
  expect(described).toMatchObject(made.map(({ start, bbbv }) => ({ kind: "board", mines: 99, start, bbbv })));
  expect((await piped([...generate, ...flags], ["mines", "solve"])).stderr).toContain("this holds 3 boards");
});

test.each(["rawvf", "tatham", "url", "board", "mine", "replay"])("a game exported as %s is read", async (format) => {
  const { width, height, mines } = await new Home().json("mines", "info", samplePath("mines.v1.replay"));
  const { stdout } = await piped(["export", samplePath("mines.v1.replay"), "--to", format], INFO);
  expect(JSON.parse(stdout)).toMatchObject({ format, width, height, mines });
});

test("a link stands in the place of a file", async () => {
  const home = new Home();
  const link = (await home.run(["export", home.board, "--to", "url"])).stdout.trim();
  expect((await home.run(["mines", "--board", link], { input: "1 5\n5 5\n" })).stdout).toContain("You win");
});

test("a JSON position is described, and so is what solving it prints", async () => {
  const home = new Home({ "given.json": JSON.stringify({ Mines: 2, rows: ["1###", "####"] }) });
  const expected = { kind: "position", width: 4, mines: 2, open: 1, hidden: 7 };
  expect(await home.json("mines", "info", "given.json")).toMatchObject(expected);
  const { stdout } = await piped(["mines", "solve", home.path("given.json")], INFO);
  expect(JSON.parse(stdout)).toMatchObject(expected);
});

test("questions that PowerShell saved as UTF-16 are answered", async () => {
  const input = Buffer.from('\ufeff{"mines":1,"rows":["1#"]}\r\n', "utf16le");
  expect(jsonLines((await new Home().run(["mines", "solve", "--jsonl"], { input })).stdout)).toMatchObject([
    { total: 1 },
  ]);
});

test("a list of fumens is shown whole, and counted where only one will do", async () => {
  const [home, list] = [new Home(), `${TWO_PAGES}\nv115@bhD8BeD8JeAgH\n`];
  expect(jsonLines((await home.run(["tetris", "fumen", "-", "--json"], { input: list })).stdout)).toMatchObject([
    { fumen: 1, rows: SLOT },
    { fumen: 1 },
    { fumen: 2, rows: ["XXXX..XXXX"] },
  ]);
  expect((await home.run(["tetris", "--fumen", list])).stderr).toContain("there are 2 fumens");
});

test("a field may be written in zeros and ones, but not under another name", async () => {
  const questions = [{ rows: ["XX........"] }, { rows: ["1100000000"] }, { field: ["XX........"] }];
  const input = questions.map((question) => JSON.stringify({ piece: "T", ...question })).join("\n");
  const [clean, zeros, misnamed] = jsonLines((await new Home().run(["tetris", "moves", "--jsonl"], { input })).stdout);
  expect([clean.placements.length, zeros, misnamed.error]).toEqual([
    34,
    clean,
    'the field goes in "rows", not in "field"',
  ]);
});

test("the built command loads the detector for a name in GBK", async () => {
  const home = new Home();
  const text = (await home.run(["export", samplePath("mines.v1.replay"), "--to", "rawvf"])).stdout;
  home.write("game.rawvf", Buffer.from(`Player: \xc3\xfb\xd7\xd6\n${text}`, "latin1"));
  expect(await home.json("mines", "info", "game.rawvf")).toMatchObject({ player: "名字" });
});

test.each(["XXooXXXXXX", "⬛⬛⬜⬜⬜⬜⬜⬜⬜⬜"])("the gaps of %s are not guessed at", async (row) => {
  const { stdout } = await new Home().run(["tetris", "moves", "--jsonl"], {
    input: JSON.stringify({ piece: "T", rows: [row] }),
  });
  expect(JSON.parse(stdout).error).toContain("row 1 has no gap");
});
