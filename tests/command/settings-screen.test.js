import { expect, test } from "vitest";
import { Home, sample } from "../support/command.js";
import { choose, select, selectedRow } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

/** The first page, or a game's. */
async function openSettings(home, game) {
  const terminal = home.launch([]);
  await choose(terminal, "Settings", "Theme");
  if (game) await choose(terminal, game, `Settings: ${game}`);
  return terminal;
}

const valuesIn = async (home) => (await home.json("config")).values;

test("a change holds at once and later, and leaves config.toml as it was written", async () => {
  const home = new Home({ "config.toml": sample("config.v1.toml") });
  const terminal = await openSettings(home, "Tetris");
  await select(terminal, "Auto-shift delay");
  await terminal.press(KEYS.right, "121 ms");
  await terminal.quit("qqq");
  expect(await valuesIn(home)).toMatchObject({ "tetris.das": 121, theme: "paper" });
  expect(home.read("config.toml")).toBe(sample("config.v1.toml"));
  home.write("config.toml", "[tetris]\ndas = 70\n");
  expect((await valuesIn(home))["tetris.das"]).toBe(70);
});

test("a theme is seen as it is chosen, and a reset goes back to config.toml", async () => {
  const home = new Home({ "config.toml": 'theme = "paper"\n' });
  const terminal = await openSettings(home);
  await select(terminal, "Theme");
  for (let row = selectedRow(terminal); !/< +ascii +>/.test(terminal.text()); row = selectedRow(terminal)) {
    await terminal.press(KEYS.right, () => selectedRow(terminal) !== row);
  }
  expect(await terminal.press("\x7f", /‹ +paper +›/)).toMatch(/paper +› +config.toml/);
  await terminal.quit("qq");
  expect((await valuesIn(home)).theme).toBe("paper");
});

test("a typed value is refused until it is right, and becomes the game's default", async () => {
  const home = new Home();
  const terminal = await openSettings(home, "Minesweeper");
  await choose(terminal, "Size", "enter accepts");
  await terminal.press(`4x3/99${KEYS.enter}`, "safe cell");
  await terminal.press(`\x7f${KEYS.enter}`, /‹ +4x3\/9 +›/);
  expect((await home.run(["mines"])).stdout).toContain("3 rows, 4 columns, 9 mines");
});

test("a setting that this terminal cannot honour says so", async () => {
  const terminal = await openSettings(new Home(), "Tetris");
  await select(terminal, "Auto-shift delay");
  const warning = /no\s+key\s+releases/;
  await terminal.waitFor(warning);
  expect(await terminal.press("\x1b[?15u", (text) => !warning.test(text))).toContain("(DAS)");
});

test("a key that is in use is named, moves when pressed again, and then plays", async () => {
  const home = new Home();
  const terminal = await openSettings(home, "Minesweeper");
  await choose(terminal, "  Flag  ", 'Press a key for "Flag"');
  await terminal.press("d", '"d" already does "Chord"');
  await terminal.press("d", () => /Flag +f {2}d/.test(selectedRow(terminal)));
  expect(await valuesIn(home)).toMatchObject({ "keys.mines.flag": ["f", "d"], "keys.mines.chord": ["c"] });
  await (await home.open(["mines"])).press("d", "⚑ 9");
});

test("two running copies keep each other's changes", async () => {
  const home = new Home();
  const [first, second] = await Promise.all([openSettings(home), openSettings(home, "Minesweeper")]);
  await choose(first, "Reduced motion", /Reduced motion +‹ +on/);
  await choose(second, "Question marks", /Question marks +‹ +on/);
  await Promise.all([first.quit("qq"), second.quit("qqq")]);
  expect(await valuesIn(home)).toMatchObject({ reduced_motion: true, "mines.question_marks": true });
});

test("a change that cannot be stored holds for now, and that is said once", async () => {
  const terminal = await openSettings(new Home({ "settings.jsonl/in-the-way": "" }));
  await choose(terminal, "Reduced motion", /Reduced motion +‹ +on/);
  await choose(terminal, "Theme", /Theme +‹ +paper/);
  await terminal.quit("qq");
  expect(terminal.text().match(/Cannot save settings/g)).toHaveLength(1);
});
