// Keys of other layouts, and modifiers that are game keys. The sequences are those that kitty sends.
import { describe, expect, test } from "vitest";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { MenuScreen } from "../../src/tui/screens/menu.ts";
import { playScreen, startApp } from "../support/app.js";

const keys = (text) =>
  text
    .split(" ")
    .map((codes) => `\x1b[${codes}u`)
    .join("");

async function tetris(settings, protocol = "\x1b[?15u") {
  let game;
  const app = await startApp(
    (shell) => {
      game = newTetrisGame(shell.settings, { seed: "a" });
      return playScreen(shell, game);
    },
    { settings },
  );
  await app.send(protocol);
  return Object.assign(app, { buttons: () => game.playthrough.actions.map(({ action }) => action.button).join(" ") });
}

test("the German ? opens the help", async () => {
  expect(await (await tetris()).send(keys("57441;2 223:63:45;2"))).toContain("any key closes");
});

test("the AZERTY number row types a size", async () => {
  const app = await startApp((shell) => MenuScreen.open(shell));
  const typed = await app.send(keys("38:49:49;2 233:50:50;2 120 232:55:55;2 58:47:46;2 231:57:57;2 224:48:48;2"));
  expect(typed).toContain("12x7/90");
});

describe.each([
  ["Russian", "1103::122 1095::120 1089::99 1073::44", "1081::113"],
  ["Russian with Shift down", "1103:1071:122;2 1095:1063:120;2 1089:1057:99;2 1073:1041:44;2", "1081:1049:113;2"],
  ["Greek", "950::122 967::120 968::99 44", "59::113"],
  ["Hebrew", "1494::122 1505::120 1489::99 1514::44", "47::113"],
  ["AZERTY", "122::119 120 99 44::109", "113::97"],
])("%s", (_, played, quit) => {
  test("plays and leaves", async () => {
    const app = await tetris();
    await app.send(keys(`${played} ${quit}`));
    expect([app.buttons(), app.signals]).toEqual(["ccw cw hold wallLeft", ["quit"]]);
  });
});

test("Dvorak's punctuation is not the letter whose place it has", async () => {
  const app = await tetris();
  await app.send(keys("39::113 59::122"));
  expect([app.buttons(), app.signals]).toEqual(["", []]);
});

test("a letter that the player has bound beats the Latin one in its place", async () => {
  const app = await tetris({ "keys.tetris.floor": ["я"] });
  await app.send(keys("1103::122"));
  expect(app.buttons()).toBe("floor");
});

test.each(["я", "ζ", "ז", keys("1103")])("%j, whose place is not known, says to switch layout", async (bytes) => {
  const app = await tetris();
  expect(await app.send(bytes)).toMatch(/Switch to a Latin/);
  expect(app.buttons()).toBe("");
});

test.each(["1089::99;5", "1089;5", "968;5", "1489;5"])("Ctrl-C as %s leaves", async (codes) => {
  const app = await tetris();
  await app.send(keys(`57442;5 ${codes}`));
  expect(app.signals).toEqual(["interrupt"]);
});

test("Shift as hold changes no other key, and the help can still be reached", async () => {
  const app = await tetris({ "keys.tetris.hold": ["shift"] });
  await app.send(`${keys("57441;2 44:60;2 46:62;2 122:90;2")}\x1b[1;2D`);
  expect(app.buttons()).toBe("hold wallLeft wallRight ccw left");
  expect(await app.send(keys("47:63;2"))).toContain("any key closes");
});

describe("Ctrl as a turn", () => {
  const CTRL = { "keys.tetris.turn_left": ["ctrl", "z"] };

  test("changes no other key in play, and q still leaves", async () => {
    const app = await tetris(CTRL);
    await app.send(keys("57442;5 99;5 122;5 113;5"));
    expect([app.buttons(), app.signals]).toEqual(["ccw hold ccw", ["quit"]]);
  });

  test("interrupts when it is pressed afresh in a pause", async () => {
    const app = await tetris(CTRL);
    expect(await app.send(keys("57442;5 112;5 99;5"))).toContain("Paused");
    expect(app.signals).toEqual([]);
    await app.send(keys("57442;1:3 57442;5 99;5"));
    expect(app.signals).toEqual(["interrupt"]);
  });

  test("interrupts in a terminal that cannot report it alone", async () => {
    const app = await tetris(CTRL, "");
    await app.send("\x03");
    expect(app.signals).toEqual(["interrupt"]);
  });
});

test("a key that the player has given another job does not zoom, and is no conflict", async () => {
  const app = await tetris({ "keys.tetris.floor": ["-"] });
  await app.send("-");
  expect(app.buttons()).toBe("floor");
  expect(app.shell.settings.keymap.conflicts.map(({ loser }) => loser)).not.toContain("view.zoom_out");
});
