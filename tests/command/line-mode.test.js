import { expect, test } from "vitest";
import { BOARD, eventually, Home } from "../support/command.js";

/** What was said in answer to each line. */
const answersIn = (stdout) => stdout.split("Your move:\n").slice(1);

test("a game is won in appended text, with a sentence for each move", async () => {
  const { code, stdout, stderr } = await new Home().play("2 2\nf 1 1\nc 2 2\n5 5\n1 1\n");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const answers = answersIn(stdout);
  expect(answers.map((answer) => answer.split("\n")[0])).toEqual([
    "Opened row 2, column 2: it shows 1.",
    "Flagged row 1, column 1.",
    "Chorded row 2, column 2, which opened 19 cells.",
    "Opened row 5, column 5: it shows 3.",
  ]);
  expect(answers[2]).toContain("    1 2 3 4 5\n1 | F 1       |\n2 | 1 1       |\n3 |     1 2 2 |\n4 |     2 # # |");
  expect(answers[3]).toMatch(/You win!\nTime [\d:.]+, 3BV 2, 3BV\/s [\d.]+, Efficiency 50%/);
  expect(stdout.match(/You (win|lose)/g)).toHaveLength(1);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test("a loss shows the mines, and is still a success", async () => {
  const { code, stdout } = await new Home().play("1 1\n");
  expect(code).toBe(0);
  expect(stdout).toMatch(/4 \| # # # \* \* \|[\s\S]*You lose/);
});

test("moves are read as people type them", async () => {
  const home = new Home();
  await home.play("\ufeffF 1 1\r\n  flag   4,4  \n\nf4 5\nU 4, 5\nunflag (4, 4)\n\t2,2\r\nCHORD 2 2");
  expect((await home.lastActions()).join()).toBe("flag 0 0,flag 3 3,flag 3 4,unflag 3 4,unflag 3 3,open 1 1,chord 1 1");
});

test("a bad line gets a message and another prompt", async () => {
  const bad = {
    "flga 1 1": "Did you mean",
    3: "Type a row and a column",
    "1 2 3": "Type a row and a column",
    "1.5 2": "Type a row and a column",
    "f 1": "f ROW COL",
    "0 1": "off the board",
    "1 6": "off the board",
    "-1 1": "off the board",
    [`${"9".repeat(400)} 1`]: "off the board",
    ["x".repeat(3_000_000)]: "is not a command",
    "c 1 1": "is not open",
    "u 1 1": "is not flagged",
  };
  const { stdout } = await new Home().play(`${Object.keys(bad).join("\n")}\n1 5\n5 5\n`);
  expect(answersIn(stdout).slice(0, -2)).toEqual(Object.values(bad).map((text) => expect.stringContaining(text)));
  expect(stdout).toContain("You win");
});

test("a row and a cell's neighbours can be read out, and the help names the commands", async () => {
  const [, row, near, help] = answersIn((await new Home().play("1 5\nr 1\nn 1 2\nhelp\n")).stdout);
  expect(row).toBe("Row 1: column 1 is hidden; column 2 is 1; columns 3 to 5 are empty.\n");
  expect(near).toContain("Row 1, column 2 is 1. Left is hidden, right is empty");
  expect(help).toMatch(/^f ROW COL: /m);
});

test.each([
  ["q", "1 5\nq\n5 5\n"],
  ["the end of input", "1 5\n"],
])("%s saves and leaves", async (_, input) => {
  const home = new Home();
  expect(await home.play(input)).toMatchObject({ code: 0, stderr: expect.stringContaining("minofield resume") });
  expect(await home.lastActions()).toEqual(["open 0 4"]);
});

test("each line is answered before the next is read", async () => {
  const home = new Home();
  const run = home.start(["mines", "--board", home.board]);
  run.send("1 5\n");
  await eventually(() => run.stdout).toContain("Opened row 1, column 5");
  run.send("5 5\n");
  expect((await run.exited).code).toBe(0);
});

test.each([
  ["--plain", ["--plain"], {}],
  ["a dumb terminal", [], { TERM: "dumb" }],
])("%s gives line mode on a terminal, with no escape codes", async (_, flags, env) => {
  const home = new Home();
  const terminal = home.launch(["mines", "--board", home.board, ...flags], { env });
  await terminal.waitFor("Your move:");
  await terminal.quit("1 5\r5 5\r");
  expect(terminal.output).toContain("You win");
  expect(terminal.output).not.toContain("\x1b");
});

test("a board file may have CRLF, spaces and a byte-order mark", async () => {
  const home = new Home();
  home.write("board.txt", `\ufeff${BOARD.replaceAll(".", ". ").replaceAll("\n", "\r\n")}`);
  expect((await home.play("1 5\n5 5\n")).stdout).toContain("You win");
});

test("a seed gives the same board wherever the first move is, and another seed another", async () => {
  const home = new Home();
  const layout = async (seed, input) => {
    await home.run(["mines", "expert", "--seed", seed], { input });
    return /lay (\w+)/.exec((await home.run(["export", "last", "--to", "replay"])).stdout)[1];
  };
  const first = await layout("one", "1 1\n");
  expect(await layout("one", "9 9\n")).toBe(first);
  expect(await layout("two", "1 1\n")).not.toBe(first);
});

test.each(["open", "safe"])("the first click is spared under the rule %s, on the fullest board", async (rule) => {
  const { stdout } = await new Home().run(["mines", "9x9/80", "--first-click", rule], { input: "5 5\n" });
  expect(stdout).toContain("You win");
});
