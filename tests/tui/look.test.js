import { describe, expect, test } from "vitest";
import { parseRecording } from "../../src/app/games/all.ts";
import { newMinesGame } from "../../src/app/games/mines.ts";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { newVersusGame } from "../../src/app/games/versus.ts";
import { OPTION_NAMES, OPTIONS, THEME_NAMES } from "../../src/app/settings/options.ts";
import { PRESETS } from "../../src/mines/size.ts";
import { attacked } from "../../src/tetris/versus/garbage.ts";
import { MenuScreen } from "../../src/tui/screens/menu.ts";
import { settingsScreen } from "../../src/tui/screens/settings.ts";
import { Frame } from "../../src/tui/terminal/frame.ts";
import { HandlingScreen } from "../../src/tui/tetris/handling.ts";
import { Ink, lookOf } from "../../src/tui/ui/theme.ts";
import { VersusStage } from "../../src/tui/versus/stage.ts";
import { linesOf, playScreen, replayScreen, startApp } from "../support/app.js";
import { sample } from "../support/command.js";
import { KEYS } from "../support/terminal.js";

const mines = (size, window) =>
  startApp((app) => playScreen(app, newMinesGame(app.settings, { size, seed: "a" })), window);
const tetris = (choice, window) =>
  startApp((app) => playScreen(app, newTetrisGame(app.settings, { seed: "a", ...choice })), window);

/** The columns between the bottom corners of a board or a well. */
function insideWidth(app) {
  const line = app.lines().findLast((text) => text.includes("╰"));
  return line.indexOf("╯") - line.indexOf("╰") - 1;
}

describe("a game fills its window", () => {
  test.each([
    ["beginner", 80, 24, 4],
    ["intermediate", 80, 24, 3],
    ["expert", 80, 24, 2],
    ["intermediate", 140, 40, 4],
    ["expert", 200, 60, 6],
    ["beginner", 200, 60, 12],
  ])("%s in %i by %i has tiles %i wide", async (name, width, height, tile) => {
    const app = await mines(PRESETS[name], { width, height });
    expect(Math.floor(insideWidth(app) / PRESETS[name].width)).toBe(tile);
    expect(app.text()).not.toMatch(/[▴▾◂▸]/);
  });

  test.each([
    [24, "true", 2],
    [40, "true", 3],
    [45, "true", 4],
    [60, "true", 5],
    [60, "basic", 4],
  ])("Tetris in %i rows with %s colours has blocks %i wide", async (height, colours, size) => {
    expect(insideWidth(await tetris({}, { width: 160, height, colours }))).toBe(10 * size);
  });
});

describe("zoom", () => {
  test("a smaller size is kept, and coming back to the largest means to fit again", async () => {
    const app = await tetris({}, { width: 160, height: 60 });
    await app.send("--");
    expect([insideWidth(app), app.shell.settings.get("tetris.zoom")]).toEqual([30, 2]);
    await app.send("+++");
    expect([insideWidth(app), app.shell.settings.get("tetris.zoom")]).toEqual([50, 0]);
  });

  test("a board scrolls if the player zooms past the window, but the next game is whole again", async () => {
    const app = await mines(PRESETS.expert);
    expect(await app.send("++")).toMatch(/[◂▸]/);
    expect(await app.send("r")).not.toMatch(/[◂▸]/);
  });
});

describe.each(THEME_NAMES)("the %s theme", (theme) => {
  const { palette } = lookOf(theme, { colours: "true", unicode: true });
  function luminance(name) {
    const linear = (shift) => (((palette[Ink[name]][0] >> shift) & 255) / 255) ** 2.2;
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  }
  const contrast = (...names) => {
    const [dark, light] = names.map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  };

  test("sets hidden cells well apart from open ones", () => {
    for (const hidden of ["tile", "tileShade"]) expect(contrast(hidden, "openShade")).toBeGreaterThan(1.6);
    expect(palette[Ink.tile][1]).not.toBe(palette[Ink.open][1]);
  });

  test("has a heat map that stands out most where a cell is most worth opening", () => {
    const contrasts = ["noRisk", "lowRisk", "someRisk", "highRisk", "worstRisk", "remote"].map((name) =>
      contrast(name, "open"),
    );
    expect(contrasts).toEqual(contrasts.toSorted((a, b) => b - a));
  });
});

test("the rulers come and go with words about the board, which stays where it is", async () => {
  const app = await mines(PRESETS.expert);
  await app.send(" ");
  const corner = () => [app.text().indexOf("╭"), app.text().indexOf("╯")];
  const before = corner();
  expect(app.text()).not.toMatch(/^ *\d+│/m);
  expect(await app.send("i").then(() => app.send("~i"))).toMatch(
    /╭ 1 2 3 4 5 6 7 8 9 10 {2}12 .* 30 +╮ *\n +1│.*\n +16│.*row\s+\d+,\s+column\s+\d+/s,
  );
  expect(corner()).toEqual(before);
});

test.each(["", "o~"])("the heat map's key shows the map after a hint, and %j before that", async (before) => {
  const app = await mines(PRESETS.beginner);
  for (const key of ` ${before}i~i~i`) await app.send(key);
  expect(await app.send("o")).toContain("Heat map");
});

describe("versus", () => {
  const start = (window) => startApp((app) => playScreen(app, newVersusGame(app.settings, { seed: "a" })), window);

  test.each([80, 140, 240])("in %i columns has Hold left of each well and Next right of it", async (width) => {
    const app = await start({ width, height: 0.3 * width });
    expect(app.lines().find((line) => line.includes("Hold"))).toMatch(/Hold *│[^│]+│ *Next +Hold *│[^│]+│ *Next/);
  });

  test("marks each row of garbage that is coming, and counts them", async () => {
    const { shell } = await start();
    const { state } = newVersusGame(shell.settings, { seed: "a" }).playthrough;
    const frame = new Frame({ width: 80, height: 23 });
    const sides = [attacked(state.sides[0], 7), state.sides[1]];
    new VersusStage(shell).draw(frame, { x: 0, y: 0, width: 80, height: 23 }, { state: { ...state, sides } });
    expect(linesOf(frame).join("\n")).toMatch(/^(?:[^□]*□│){7}[^□]* 7╰[^□]*$/);
  });

  test("garbage in a field leaves a line between its rows", async () => {
    expect((await tetris({ mode: "dig" })).lines().filter((line) => line.includes("▆▆"))).toHaveLength(9);
  });
});

test.each([
  ["tetris-sprint", /Single +4 .*Double +2 .*Triple +0 .*Tetris +0 .*Pace, peak +3\.5\/s.*█.*0:00 +0:09/s],
  ["versus", /Last round.*Last round.*T-spin double +2.*Pace, peak/s],
])("the end of %s shows its clears by kind and its pace", async (name, shown) => {
  const app = await startApp((shell) => replayScreen(shell, parseRecording(sample(`${name}.v1.replay`))));
  expect(await app.send("$")).toMatch(shown);
});

describe("settings", () => {
  test("every option for the terminal is on one of the pages, or among the custom rules", async () => {
    const app = await startApp(settingsScreen, { height: 70 });
    const pages = [app.text(), await app.send("jj\r"), await app.send("qj\r")].join("");
    const missing = OPTION_NAMES.filter((name) => !pages.includes(`${OPTIONS[name].label}  `));
    expect(missing.filter((name) => !/^(tetris\.custom\.|web\.|name$)/.test(name))).toEqual([]);
  });

  test.each([
    ["its page", settingsScreen, "jjj\r", "j".repeat(12)],
    ["the handling screen", (app) => new HandlingScreen(app), "", ""],
  ])("a number is typed straight onto %s", async (_, open, ...steps) => {
    const app = await startApp(open);
    for (const keys of steps) await app.send(keys);
    expect(await app.send("95\r")).toMatch(/Auto-shift delay +‹ +95 ms/);
  });

  test("custom rules are set from the menu, and played", async () => {
    const app = await startApp((shell) => MenuScreen.open(shell));
    expect(await app.send(`j${KEYS.left}\r`)).toContain("Custom Tetris");
    await app.send("j6\rj12\rjjjl");
    await app.send(`jlllll${KEYS.down}l${KEYS.down}20\r`);
    expect(await app.send("\x1b[H\r")).toMatch(/custom 6x12 no.*hold g0 20 lines.*Lines +0\/20/s);
    expect(insideWidth(app)).toBe(18);
  });
});
