import { expect, test } from "vitest";
import { eventually, Home, headerOf } from "../support/command.js";
import { KEYS } from "../support/terminal.js";

/** The first piece of this seed is the I. */
const SEEDED = ["tetris", "--seed", "a"];
const CLEARS_A_LINE = "hhh  hhh hh hhh xxhhh ll x lll ";
const GHOST_AT_LEFT_WALL = "│░░░░░░░░";

const KITTY_REPLY = "\x1b[?15u";
const LEFT = { press: "\x1b[D", repeat: "\x1b[1;1:2D", release: "\x1b[1;1:3D" };
const kitty = (key, phase = 1) => `\x1b[${key.codePointAt(0)};1:${phase}u`;

async function start(args = SEEDED, files = {}) {
  const home = new Home(files);
  return { home, terminal: await home.open(args) };
}

test("marathon is played to game over, and its replay agrees with the screen", async () => {
  const { home, terminal } = await start();
  const screen = await terminal.press(" ".repeat(30), "Game over");
  await terminal.quit();
  const [{ figures }] = home.history();
  expect(screen).toMatch(new RegExp(`Score +${figures.score} `));
  expect(figures.score).toBeGreaterThan(0);
  expect(await home.json("replay", "last")).toMatchObject({ outcome: "lost", ...figures });
});

test("the goal shows during play, and reaching it is a success", async () => {
  const { home, terminal } = await start([...SEEDED, "--lines", "1"]);
  expect(terminal.text()).toMatch(/Lines +0\/1/);
  expect(await terminal.press(CLEARS_A_LINE, "Complete!")).not.toContain("Game over");
  await terminal.quit();
  expect(home.history()).toMatchObject([{ outcome: "won", figures: { lines: 1, pieces: 9 } }]);
});

test("a clear is named, and the next key is played at once", async () => {
  const { home, terminal } = await start();
  // The pause stops the clock, which keeps the name on the screen.
  expect(await terminal.press(`${CLEARS_A_LINE} p`, "Paused")).toMatch(/Single/i);
  await terminal.quit();
  expect(await home.json("replay", "last")).toMatchObject({ lines: 1, pieces: 10 });
});

test("mini is played to game over", async () => {
  const { home, terminal } = await start(["tetris", "mini", "--seed", "a"]);
  // It has one slot for a command, so a burst of keys would count as one.
  await terminal.waitFor((text) => text.includes("Game over") || terminal.send(KEYS.down));
  await terminal.quit();
  expect(home.history()).toMatchObject([{ mode: "mini", outcome: "lost", result: 0 }]);
});

test("without key releases each event is one step, in order, and a wall key slides", async () => {
  const { home, terminal } = await start();
  await terminal.press(",", GHOST_AT_LEFT_WALL);
  await terminal.press(` ${KEYS.left.repeat(3)}xzacjm.?`, "reports no key releases");
  await terminal.quit("xq");
  expect((await home.lastActions()).join(" ")).toBe(
    "wallLeft hardDrop left left left cw ccw flip hold softDrop floor wallRight",
  );
});

test("with key releases a held key slides to the wall by itself, through a turn", async () => {
  const { home, terminal } = await start();
  await terminal.press(KITTY_REPLY + LEFT.press + kitty("a") + kitty("a", 3), GHOST_AT_LEFT_WALL);
  await terminal.quit(LEFT.repeat + LEFT.release + kitty("q"));
  expect(await home.lastActions()).toEqual(["+left", "flip", "-left"]);
});

test("a held turn or hard drop acts once", async () => {
  const { home, terminal } = await start();
  const held = (key) => kitty(key) + kitty(key, 2).repeat(5) + kitty(key, 3);
  await terminal.quit(KITTY_REPLY + held("x") + held(" ") + kitty("q"));
  expect(await home.lastActions()).toEqual(["cw", "hardDrop"]);
});

test("losing the focus lets go of a held key", async () => {
  const { home, terminal } = await start();
  await terminal.press(`${KITTY_REPLY + kitty(" ") + LEFT.press}\x1b[O`, "Paused");
  await terminal.quit(kitty("p") + kitty("x") + kitty("q"));
  expect(await home.lastActions()).toEqual(["hardDrop", "+left", "-left", "cw"]);
});

test("a pause hides the field and the queue, and keys and pastes do nothing", async () => {
  const { home, terminal } = await start();
  expect(await terminal.press(" cp", "Paused")).not.toMatch(/[█░]/);
  await terminal.press("hx up\x1b[200~hx q\x1b[201~", "█");
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["hardDrop", "hold"]);
});

test("undo takes back a piece and makes the game practice", async () => {
  const { home, terminal } = await start();
  await terminal.press(", .x ", /Keys\/piece +2\.50/);
  await terminal.press("u", /Score +[1-3]?\d .*Keys\/piece +2\.00/s);
  await terminal.quit();
  expect(await home.json("replay", "last")).toMatchObject({ pieces: 1, practice: ["undo"] });
});

test("a new game starts afresh, and the old one stays in the history", async () => {
  const { home, terminal } = await start();
  await terminal.press("c, . , . x ", /Keys\/piece +2\.20/);
  expect(await terminal.press("r", /Keys\/piece +0\.00/)).toMatch(/Score +0/);
  await eventually(() => home.history()).toMatchObject([{ outcome: "unfinished", figures: { pieces: 5 } }]);
});

test.each([
  ["and its level go into a game", ["tetris"], 3],
  ["goes into a seeded game, which starts on the same level for everybody", SEEDED, 1],
])("the handling in config.toml %s", async (_, args, level) => {
  const config = "[tetris]\ndas = 80\narr = 0\nsoft_drop = 5\nlevel = 3\n";
  const { home, terminal } = await start(args, { "config.toml": config });
  await terminal.quit(" q");
  expect(headerOf(home.saves()[0]).setup).toMatchObject({ level, handling: { das: 80, arr: 0, softDrop: 5 } });
});

test("without a terminal it says why it cannot start", async () => {
  const home = new Home();
  expect(await home.run(["tetris"])).toMatchObject({ code: 1, stderr: expect.stringContaining("is not a terminal") });
  const dumb = home.launch(["tetris"], { env: { TERM: "dumb" } });
  expect((await dumb.finished()).exitCode).toBe(1);
  expect(dumb.output).toContain('"dumb"');
});
