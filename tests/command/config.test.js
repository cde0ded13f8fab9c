import { expect, test } from "vitest";
import { Home, linesOf, sample } from "../support/command.js";

/** The values in force with these files, and the complaints about them. The files must be left as they were. */
async function load(files) {
  const home = new Home(files);
  const { code, stdout, stderr } = await home.run(["config", "--json"]);
  const complaints = linesOf(stderr.replaceAll(`minofield: ${home.root}/`, ""));
  expect(code, stderr).toBe(0);
  for (const [name, text] of Object.entries(files)) expect(home.read(name)).toBe(text.toString());
  return { values: JSON.parse(stdout).values, complaints };
}

test("config shows the path and the values in force, as a file that can be used", async () => {
  const home = new Home({ "config.toml": sample("config.v1.toml") });
  const { stdout } = await home.run(["config"]);
  expect(stdout).toContain(home.path("config.toml"));
  expect(stdout).toContain("das = 120  # from config.toml");
  expect(await load({ "config.toml": stdout })).toEqual({ values: (await home.json("config")).values, complaints: [] });
});

const AS_TYPED =
  '\ufeffTheme = "Paper"\r\nreduced-motion = "yes"\r\n[keys.tetris]\r\nleft = "Left"\r\nhold = ["Page Up"]';

test.each(["utf8", "utf16le"])("CRLF, a byte-order mark and capitals work in %s", async (encoding) => {
  expect(await load({ "config.toml": Buffer.from(AS_TYPED, encoding) })).toMatchObject({
    values: { theme: "paper", reduced_motion: true, "keys.tetris.left": ["left"], "keys.tetris.hold": ["pageup"] },
    complaints: [],
  });
});

test.each([
  ['theem = "paper"', /did you mean "?theme/i],
  ['theme = "papre"', /did you mean "?paper/i],
  ["das = 100", /did you mean "?tetris.das/i],
  ['keys.mines.flag = "spcae"', /did you mean "?space/i],
  ["theme = paper", /needs quotes/],
  ["tetris.das = -1", /whole number from 0/],
  ['keys.mines.flag = "Ctrl-C"', /cannot be given another job/],
  ["theme = [{ a = 1 }]", /theme/],
  ["mines.size = [{ toString = 1 }]", /mines.size/],
  ["[[theme]]", /theme/],
  ["[tetris", /column \d+/],
  [`${"a.".repeat(50_000)}a = 1`, /at most/],
])("slip %# is reported with its line, and the rest loads", async (line, message) => {
  const { values, complaints } = await load({ "config.toml": `tetris.arr = 7\n${line}\n[mines]\nsize = "expert"\n` });
  expect(complaints).toEqual([expect.stringMatching(/^config.toml: line 2: /)]);
  expect(complaints[0]).toMatch(message);
  expect(values).toMatchObject({ "tetris.arr": 7, "mines.size": "expert" });
});

test("a conflict names the key and both commands, and the player's choice wins", async () => {
  const { values, complaints } = await load({ "config.toml": '[keys.tetris]\nhold = "z"\n' });
  expect(complaints).toEqual([expect.stringContaining('"z" is bound to both tetris.hold and tetris.turn_left')]);
  expect(values).toMatchObject({ "keys.tetris.hold": ["z"], "keys.tetris.turn_left": [] });
});

test("a config.toml from a newer version is refused by name, and for nothing else", async () => {
  const { values, complaints } = await load({ "config.toml": 'theme = "paper"\nnovelty = 1\nversion = 2\n' });
  expect(complaints).toEqual([expect.stringMatching(/^config.toml: a newer Minofield.*version 2/)]);
  expect(values.theme).not.toBe("paper");
});

test.each([
  ['{"version":1,"name":"the', /not valid JSON/],
  ['{"version":2,"name":"theme","value":"paper","over":null}', /a newer Minofield/],
  ['{"version":1,"name":"theme","value":{"toString":1},"over":null}', /theme/],
  ['{"version":1,"name":{"toString":1},"value":1,"over":null}', /"name"/],
  ['{"version":1,"name":"theme","value":"paper"}', /"over"/],
  [`{"version":1,"name":"theme","value":"paper","over":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /"over"/],
])("bad line %# of settings.jsonl is reported, and the rest loads", async (line, message) => {
  const good = '{"version":1,"name":"tetris.arr","value":7,"over":null}';
  const { values, complaints } = await load({ "settings.jsonl": `${line}\n${good}\n` });
  expect(complaints).toEqual([expect.stringMatching(/^settings.jsonl: line 1: /)]);
  expect(complaints[0]).toMatch(message);
  expect(values["tetris.arr"]).toBe(7);
});

test("a slip is shown in the game, and again after it", async () => {
  const terminal = new Home({ "config.toml": "theem = 1\n" }).launch(["mines"], { columns: 200 });
  await terminal.waitFor(/⚑ 10[\s\S]*config.toml: line 1/);
  await terminal.quit();
  expect(terminal.text()).toContain("config.toml: line 1");
});
