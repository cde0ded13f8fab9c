import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Home } from "../support/command.js";

test.each([
  ["mnes", /did you mean "?mines/i],
  ["mines exprt", /did you mean "?expert/i],
  ["mines --sed x", /did you mean "?--seed/i],
  ["mines --first-click opne", /did you mean "?open/i],
  ["tetris maraton", /did you mean "?marathon/i],
  ["export last --to cats", /did you mean "?cast/i],
  ["mines 9x9/81", /needs a safe cell/],
  ["mines 256x9/1", /1 to 255/],
  ["mines expert --board board.txt", /one or the other/],
  ["mines --seed a --daily", /cannot be used with/],
  ["mines expert beginner", /too many arguments/],
  ["tetris --level x", /whole number/],
  ["tetris mini --level 5", /level in mini/],
  ["replay", /missing required argument/],
  ["export last", /--to/],
  ["completion tcsh", /bash, zsh, fish/],
])("`%s` is bad usage", async (line, message) => {
  const result = await new Home().run(line.split(" "));
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).toMatch(/^minofield: .*\n$/);
});

test.each([
  ["", /the menu needs a full-screen terminal/],
  ["mines --board missing.txt", /missing.txt: there is no such file/],
  ["mines --board .", /a folder, not a file/],
  ["mines --board ragged.txt", /ragged.txt: line 2: /],
  ["replay board.txt --json", /board.txt: this is a text board, not a replay/],
  ["replay - --json", /standard input: the file is empty/],
  ["replay last --json", /no game has been played/],
  ["resume", /no unfinished game/],
])("`%s` is a failure", async (line, message) => {
  const result = await new Home({ "ragged.txt": "..*\n..\n" }).run(line.split(" ").filter(Boolean));
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).toMatch(/^minofield: .*\n$/);
});

test.each([
  ["--help", /mines[\s\S]*tetris[\s\S]*replay/],
  ["help mines", /--first-click/],
  ["tetris --help", /--level/],
])("`%s` prints help, and stores nothing", async (line, text) => {
  const home = new Home();
  expect(await home.run(line.split(" "))).toMatchObject({ code: 0, stdout: expect.stringMatching(text), stderr: "" });
  expect(home.list("")).toEqual(["board.txt"]);
});

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(await new Home().run(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test.runIf(process.platform === "linux")("without MINOFIELD_HOME the platform's folders are used", async () => {
  const home = new Home({ ".config/minofield/config.toml": '[mines]\nsize = "3x2/0"\n' });
  await home.run(["mines"], { input: "1 1\n", env: { MINOFIELD_HOME: "" } });
  expect(home.read(".local/share/minofield/history.jsonl")).toContain('"mode":"3x2/0"');
});
