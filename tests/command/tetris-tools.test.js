import { expect, test } from "vitest";
import { Home, jsonLines, samplePath } from "../support/command.js";
import { fumenOf, SLOT, TWO_PAGES } from "../support/fumen.js";

test("moves answers each line, and goes on after a bad one", async () => {
  const input = `{"piece":"Q"}\nnonsense\n${JSON.stringify({ piece: "T", rows: SLOT })}\n`;
  const answers = jsonLines((await new Home().run(["tetris", "moves", "--jsonl"], { input })).stdout);
  expect(answers).toMatchObject([{ error: expect.stringContaining("not a piece") }, { error: expect.any(String) }, {}]);
  expect(answers[2].placements.find(({ spin }) => spin === "full").keys.at(-1)).toBe("hardDrop");
});

test("perft prints its count", async () => {
  expect(await new Home().json("tetris", "perft", "IOL")).toMatchObject({ nodes: 5266 });
});

test("fumen shows each page, with its piece in lower case", async () => {
  const { stdout } = await new Home().run(["tetris", "fumen", "-"], { input: TWO_PAGES });
  expect(stdout).toMatch(/^Page 1 of 2: Spin\n.*\n\| X X X t t t X X X X \|\n.*\n\nPage 2 of 2/);
});

test("a game is exported as a fumen with a page for each piece", async () => {
  const home = new Home();
  const { stdout: input } = await home.run(["export", samplePath("tetris-modern.v1.replay"), "--to", "fumen"]);
  const pages = jsonLines((await home.run(["tetris", "fumen", "-", "--json"], { input })).stdout);
  expect([pages.length, pages[0].rows]).toEqual([14, []]);
});

test("a fumen is played with its quiz queue, as practice", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "--fumen", fumenOf({ rows: SLOT, comment: "#Q=[](T)IO" })]);
  await terminal.press("xmx ", /Lines +2/);
  await terminal.quit();
  expect(await home.json("replay", "last")).toMatchObject({ mode: "zen", spins: 1, practice: ["board"] });
});

test.each([
  [["perft", "IOX"], 2, "not a piece"],
  [["perft", "IOLJSZTIOL"], 2, "at most 9"],
  [["fumen", "v115@vhAAg"], 1, "cut off"],
  [["--fumen", "hello"], 1, "not a fumen"],
  [["--page", "2"], 2, "needs a --fumen"],
  [["custom", "--lines", "5", "--seconds", "5"], 2, "one goal"],
  [["sprint", "--no-hold"], 2, "does not take --no-hold"],
])("tetris %j exits with %i", async (args, code, message) => {
  const run = await new Home().run(["tetris", ...args]);
  expect(run).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(message) });
});
