import { constants } from "node:os";
import { expect, test } from "vitest";
import { actionsOf, eventually, Home, inShell, preloaded } from "../support/command.js";
import { BIN } from "../support/terminal.js";

const { SIGHUP, SIGINT, SIGTERM } = constants.signals;
const RESTORED = { screen: "normal", mouse: "none", paste: false, focus: false, wraps: true, cursor: true, pushed: 0 };
const IN_PLAY = {
  screen: "alternate",
  mouse: "drag",
  paste: true,
  focus: true,
  wraps: false,
  cursor: false,
  pushed: 1,
};

function modesOf({ emulator: { buffer, modes }, output }) {
  const count = (start) => output.split(start).length - 1;
  return {
    screen: buffer.active.type,
    mouse: modes.mouseTrackingMode,
    paste: modes.bracketedPasteMode,
    focus: modes.sendFocusMode,
    wraps: modes.wraparoundMode,
    cursor: output.lastIndexOf("\x1b[?25h") > output.lastIndexOf("\x1b[?25l"),
    pushed: count("\x1b[>") - count("\x1b[<u"),
  };
}

async function inMidGame(options) {
  const home = new Home();
  const terminal = await home.open(["mines", "--board", home.board], options);
  await terminal.press("f", "⚑ 3");
  return { home, terminal };
}

const savedActions = (home) => home.saves().map(actionsOf);

test.each([
  ["quitting", (terminal) => terminal.send("q"), { exitCode: 0, signal: 0 }],
  ["Ctrl-C", (terminal) => terminal.send("\x03"), { exitCode: 130 }],
  ["Ctrl-C as kitty sends it", (terminal) => terminal.send("\x1b[57442u\x1b[99;5u"), { exitCode: 130 }],
  ["SIGTERM", (terminal) => terminal.child.kill("SIGTERM"), { signal: SIGTERM }],
  ["SIGINT", (terminal) => terminal.child.kill("SIGINT"), { signal: SIGINT }],
  ["SIGHUP", (terminal) => terminal.child.kill("SIGHUP"), { signal: SIGHUP }],
  ["a crash", (terminal) => terminal.child.kill("SIGUSR2"), { exitCode: 1 }],
])("%s saves the game and leaves the terminal as it was", async (_, end, ending) => {
  const { home, terminal } = await inMidGame({ command: preloaded("crash") });
  expect(modesOf(terminal)).toEqual(IN_PLAY);
  end(terminal);
  expect(await terminal.finished()).toMatchObject(ending);
  expect(modesOf(terminal)).toEqual(RESTORED);
  expect(terminal.text()).toContain("minofield resume");
  expect(savedActions(home)).toEqual([["flag 2 2"]]);
});

test("a crash is told in one line that stays on the screen", async () => {
  const { terminal } = await inMidGame({ command: preloaded("crash") });
  terminal.child.kill("SIGUSR2");
  await terminal.finished();
  expect(terminal.text()).toContain("minofield: a fault in the program stopped it: injected crash");
  expect(terminal.text()).not.toContain("    at ");
});

test("what was on the screen comes back, and so do echo and line editing", async () => {
  const command = inShell('echo earlier text; before=$(stty -g); "$@"; [ "$before" = "$(stty -g)" ] && echo same');
  const { terminal } = await inMidGame({ command });
  await terminal.quit();
  expect(terminal.text()).toMatch(/^earlier text\n.*\nsame\n/);
});

test.each([
  ["on screen", [], "q leave", "f", "⚑ 3"],
  ["in line mode", ["--plain"], "Your move", "f 3 3\r", "Mines left: 3"],
])("closing the window %s saves the game, and does not abort", async (_, flags, ready, keys, played) => {
  const home = new Home();
  const terminal = home.launch(["mines", "--board", home.board, ...flags]);
  await terminal.waitFor(ready);
  await terminal.press(keys, played);
  terminal.child.destroy();
  expect(await terminal.exited).toMatchObject({ signal: SIGHUP });
  expect(savedActions(home)).toEqual([["flag 2 2"]]);
});

/** Tetris under an interactive shell, stopped after one piece. */
async function suspended(keys) {
  const home = new Home();
  const env = { PS1: "ready> ", NODE: process.execPath, BIN, HISTFILE: "" };
  const terminal = home.launch([], { command: ["bash", "--norc", "--noprofile", "--noediting", "-i"], env });
  await terminal.waitFor("ready>");
  await terminal.press('"$NODE" "$BIN" tetris\r', "q leave");
  await terminal.press(" ", /Keys\/piece +1\.00/);
  await terminal.press(keys, /Stopped[\s\S]*ready>/);
  return { home, terminal };
}

test.each([
  ["Ctrl-Z", "\x1a"],
  ["Ctrl-Z as kitty sends it", "\x1b[122;5u"],
])("%s gives the shell its terminal, and fg brings the game back paused, at the new size", async (_, keys) => {
  const { home, terminal } = await suspended(keys);
  expect(modesOf(terminal)).toEqual(RESTORED);
  expect(savedActions(home)).toEqual([["hardDrop"]]);
  terminal.resize(100, 30);
  await terminal.press("fg\r", (text) => text.includes("Paused") && terminal.lines()[29].includes("q leave"));
  expect(modesOf(terminal)).toEqual(IN_PLAY);
  await terminal.press("p. ", /Keys\/piece +1\.50/);
  await terminal.press("q", /Saved[\s\S]*ready>/);
  expect(savedActions(home)).toEqual([["hardDrop", "wallRight", "hardDrop"]]);
  await eventually(() => modesOf(terminal)).toEqual(RESTORED);
});

test("signals are handled again after a suspension", async () => {
  const { home, terminal } = await suspended("\x1a");
  await terminal.press('jobs -p > "$HOME/pid"; fg\r', "Paused");
  process.kill(Number(home.read("pid")), "SIGTERM");
  await terminal.waitFor(/Saved[\s\S]*ready>/);
  expect(modesOf(terminal)).toEqual(RESTORED);
});

test("a suspended game can be killed from the shell, and leaves its screen alone", async () => {
  const { terminal } = await suspended("\x1a");
  await terminal.press('job=$(jobs -p); kill %1; while kill -0 "$job"; do :; done 2>&-; echo gone $?\r', "gone 0");
  expect(terminal.output.split("\x1b[?1049h")).toHaveLength(2);
});
