import { expect, test } from "vitest";
import { formatFumen, parseFumen } from "../../src/tetris/index.ts";
import { eventually, Home, jsonLines } from "../support/command.js";
import { fieldOf } from "../support/tetris.js";

const ROWS = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];
const FUMEN = formatFumen([{ field: fieldOf(ROWS) }]);

test("a pattern gets its share, the same on any number of cores", async () => {
  const home = new Home();
  const [one, three] = await Promise.all(
    ["1", "3"].map((workers) => home.json("tetris", "pc", FUMEN, "--pattern", "I,*p4", "--workers", workers)),
  );
  expect(one).toMatchObject({ solved: 711, total: 840, lines: 4 });
  expect([three, one.failures.length]).toEqual([one, 8]);
  expect((await home.run(["tetris", "pc", FUMEN, "--pattern", "I,*p4"])).stdout).toMatch(
    /^711 of 840 queues clear 4 lines: 84.64%\.\nThese do not: I/,
  );
});

test("one queue, here from the fumen's quiz, gets pictures, and fumens that end on an empty field", async () => {
  const home = new Home();
  const quiz = formatFumen([{ field: fieldOf(ROWS), comment: "#Q=[I](T)JOS" }]);
  const { solutions, hasMore } = await home.json("tetris", "pc", quiz, "--solutions", "2");
  expect([solutions.length, hasMore]).toEqual([2, true]);
  for (const { rows, order, fumen } of solutions) {
    expect(rows.join("").replace(/[^X]/g, ".")).toBe(ROWS.join(""));
    expect(parseFumen(fumen).map(({ piece }) => piece.shape.name)).toEqual([...order]);
  }
  expect((await home.run(["tetris", "pc", "-"], { input: quiz })).stdout).toContain(
    `| ${[...solutions[0].rows[0]].join(" ")} |`,
  );
  expect((await home.run(["tetris", "pc", FUMEN, "--pattern", "SSSS"])).stdout).toBe("SSSS cannot clear 4 lines.\n");
});

test("each line of JSON gets its answer, and a bad one does not stop the next", async () => {
  const ask = (fields) => JSON.stringify({ rows: ROWS, lines: 4, pattern: "I,*p4", hold: true, ...fields });
  const input = [ask(), ask({ lines: 5 }), "{", ask({ pattern: "[TT]" }), ask({ hold: false, pattern: "ITJO" })].join(
    "\n",
  );
  const error = { error: expect.any(String) };
  const { stdout } = await new Home().run(["tetris", "pc", "--jsonl"], { input });
  expect(jsonLines(stdout)).toEqual([{ solved: 711, total: 840 }, error, error, error, { solved: 1, total: 1 }]);
});

test.each([
  [[], 2, /give the pieces/],
  [["--pattern", "*p9"], 2, /from 1 to 7/],
  [["--pattern", "*p7,*p7", "--lines", "8"], 1, /too large/],
  [["--pattern", "*p7,*p4,*"].concat("v115@!"), 1, /fumen/],
  [["--pattern", "T", "--jsonl"], 2, /each line has its own/],
])("%j is refused in one line", async (args, code, complaint) => {
  const run = await new Home().run(["tetris", "pc", ...args]);
  expect([run.code, run.stdout, run.stderr]).toEqual([code, "", expect.stringMatching(complaint)]);
});

test("a long search shows its progress, and Ctrl-C stops it", async () => {
  const terminal = new Home().launch(["tetris", "pc", "--pattern", "*p7,*p4"]);
  await eventually(() => terminal.output).toMatch(/\/4,233,600 .*left/);
  terminal.child.write("\x03");
  expect(await terminal.exited).not.toMatchObject({ exitCode: 0, signal: 0 });
});
