import { truncateSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARD, Home, linesOf, sample } from "../support/command.js";

const SAVE = sample("save.v1.replay");
const [ENTRY] = linesOf(sample("history.v1.jsonl"));

test.each([
  ["cut off", ENTRY.slice(0, 50), "not valid JSON"],
  ["zeroed", "\0".repeat(100), "not valid JSON"],
  ["no record", "null", "not a history record"],
  ["missing a field", ENTRY.replace('"outcome"', '"other"'), '"outcome"'],
  ["pointing out of the folder", ENTRY.replace('"id":"', '"id":"../'), '"id"'],
  ["from a newer version", ENTRY.replace('"version":1', '"version":2'), "a newer Minofield"],
])("a history line that is %s is reported and kept, and the rest loads", async (_, line, message) => {
  const history = `${ENTRY}\n${line}`;
  const home = new Home({ "history.jsonl": history });
  await home.play("1 1\n");
  const { code, stdout, stderr } = await home.run(["stats", "--json"]);
  expect(code).toBe(0);
  expect(linesOf(stderr)).toEqual([expect.stringContaining(`${home.path("history.jsonl")}: line 2: `)]);
  expect(stderr).toContain(message);
  expect(JSON.parse(stdout).mines).toMatchObject({ won: 1, lost: 1 });
  expect(home.read("history.jsonl").startsWith(`${history}\n`)).toBe(true);
});

test("a history of nothing but damage gets a few lines of complaint", async () => {
  const { stderr } = await new Home({ "history.jsonl": "x\n".repeat(1000) }).run(["stats"]);
  expect(linesOf(stderr).length).toBeLessThan(10);
  expect(stderr).toMatch(/\d+ more lines/);
});

test.each([
  ["empty", "", /the file is empty/],
  ["cut off", SAVE.slice(0, SAVE.indexOf("4000")), /line 4: the file is cut off/],
  ["garbled", SAVE.replace("flag", "fl#g"), /line 4: /],
  ["against the rules", SAVE.replace("80003100", "ff003100"), /action 1: /],
  ["of a newer format", SAVE.replace('"version":1', '"version":2'), /a newer Minofield.*replay version 2/],
  ["of newer rules", SAVE.replace('"rules":1', '"rules":99'), /a newer Minofield.*rules version 99/],
])("a save that is %s is reported and kept, and the one before it is used", async (_, text, message) => {
  const home = new Home();
  await home.play("1 5\n");
  utimesSync(home.path(`saves/${home.list("saves")[0]}`), 1e9, 1e9);
  const path = home.write("saves/bad.replay", text);
  const last = await home.run(["replay", "last", "--json"]);
  const resumed = await home.run(["resume"], { input: "5 5\n" });
  expect([last.code, resumed.code]).toEqual([1, 0]);
  for (const { stderr } of [last, resumed]) {
    expect(stderr).toContain(`${path}: `);
    expect(stderr).toMatch(message);
  }
  expect(resumed.stdout).toContain("You win");
  expect(home.read("saves/bad.replay")).toBe(text);
});

test("a finished game put among the saves by hand makes a sound history line", async () => {
  const home = new Home({ "saves/my best game.replay": sample("mines.v1.replay") });
  await home.run(["resume"]);
  expect((await home.json("stats")).mines.won).toBe(1);
  expect(home.saves()).toEqual([]);
});

test.each([
  ["actions", SAVE.replace('"actions":4', '"actions":1000001'), "at most 1,000,000 actions"],
  ["length", SAVE.replace("65000", "3600000001"), "at most 1000 hours"],
  ["board size", SAVE.replace('"width":5', '"width":1e9'), "1 to 255"],
  ["seed", SAVE.replace("sample", "s".repeat(201)), "seed"],
])("a replay past the limit on its %s is refused", async (_, input, message) => {
  const result = await new Home().run(["replay", "-", "--json"], { input });
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["replay huge", 1],
  ["replay /dev/zero", 1],
  ["replay -", 1],
  ["mines --board huge", 1],
  ["config", 0],
])("`%s` refuses a file past the limit on size", async (line, code) => {
  const home = new Home();
  truncateSync(home.write(line === "config" ? "config.toml" : "huge", ""), 33 * 2 ** 20);
  const result = await home.run(line.split(" "), { input: line.endsWith("-") ? Buffer.alloc(33 * 2 ** 20) : "" });
  expect(result).toMatchObject({ code, stderr: expect.stringContaining("limit of 32 MB") });
});

test("a game at the limit of its length takes no more moves, and can still be opened", async () => {
  const home = new Home({ "saves/long.replay": SAVE.replace("65000", "3600000000") });
  expect((await home.run(["resume"], { input: "f 4 4\n" })).stderr).toContain("as long as a replay can be");
  expect(await home.json("replay", "last")).toMatchObject({ timeMs: 3_600_000_000, rightClicks: 1 });
});

/** Sets the window's title, in both the seven-bit and the eight-bit form, and reverses the text. */
const CODES = "\x1b]0;X\x07\x9d0;X\x9c\u202e";
const ESCAPED = JSON.stringify(CODES).slice(1, -1);
const LACED = {
  "laced.txt": `${BOARD}${CODES}`,
  "titled.txt": `My board ${CODES}\n${BOARD}`,
  "laced.replay": SAVE.replace("flag", CODES),
  "seeded.replay": SAVE.replace("sample", ESCAPED),
  [`saves/${CODES}.replay`]: SAVE.replace('"mines"', `"${ESCAPED}"`),
  "config.toml": `"${ESCAPED}" = 1\ntheme = "${ESCAPED}"\n# ${CODES}\nkeys.mines.flag = "${ESCAPED}"`,
  "settings.jsonl": `{"version":1,"name":"${ESCAPED}","value":1,"over":null}`,
  "history.jsonl": `${ENTRY.replace("5x5/4", ESCAPED)}\n${ENTRY.replace("bbbv", ESCAPED)}`,
};
const codesIn = (output) => ["\x1b]", "\x07", "\x9d", "\x9c", "\u202e"].filter((code) => output.includes(code));

test.each([
  "mines --board laced.txt",
  "mines --board titled.txt",
  "mines --board CODES",
  "mines CODES",
  "replay laced.replay",
  "export seeded.replay --to replay",
  "export seeded.replay --to cast",
  "resume",
  "config",
  "stats",
  "stats --games --json",
])("no escape code from a file is printed by `%s`", async (line) => {
  const { stdout, stderr } = await new Home(LACED).run(line.replace("CODES", CODES).split(" "), {
    input: `${CODES}\n`,
  });
  expect(stderr).toContain("?]0;X?");
  expect(codesIn(stdout + stderr)).toEqual([]);
});

test("no escape code from a file reaches the full screen", async () => {
  const terminal = new Home(LACED).launch([], { columns: 200 });
  await terminal.waitFor(/Continue[\s\S]*\?]0;X\?/i);
  await terminal.press("\r", /saves\/\?]0;X\?.*no game named "\?]0;X\?/s);
  await terminal.quit();
  expect(codesIn(terminal.output)).toEqual([]);
});
