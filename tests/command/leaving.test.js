// What the terminal sends while the program leaves, and what a game does while the program is stopped.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, Home, headerOf, inShell, preloaded } from "../support/command.js";
import { BIN } from "../support/terminal.js";

const PRESENT = "\x1b[?62c";
const READ_A_LINE = inShell('"$@"; echo ready; read -r line; printf "[%q]" "$line"');

test.each([
  ["q", "\x1b[113u", "\x1b[113;1:3u"],
  ["Ctrl-C", "\x1b[57442;5u\x1b[99;5u", "\x1b[99;5:3u\x1b[57442;1:3u"],
])("the release of %s does not reach the shell, over a slow link", async (_, press, release) => {
  const terminal = await new Home().open(["mines"], { command: READ_A_LINE, mute: true });
  terminal.send(`\x1b[?15u${PRESENT}${press}`);
  await eventually(() => terminal.output).toContain("\x1b[?1049l");
  await sleep(600);
  await terminal.press(`${release}\x1b[<0;1;1m${PRESENT}`, "ready");
  expect(await terminal.press("typed\r", "]")).toContain("[typed]");
});

test("a terminal that never answers is not waited for", async () => {
  const terminal = await new Home().open(["mines"], { command: READ_A_LINE, mute: true });
  await terminal.press("q", "ready");
  expect(await terminal.press("typed\r", "]")).toContain("[typed]");
});

/** Long enough for any running game to have a timer overdue. */
const STOP_MS = 3000;

async function stopFor(pid) {
  process.kill(pid, "SIGSTOP");
  await sleep(STOP_MS);
  process.kill(pid, "SIGCONT");
}

test("a stopped game of Tetris is paused where it stopped, and keys typed meanwhile do not play", async () => {
  const home = new Home();
  const began = Date.now();
  const terminal = await home.open(["tetris", "--level", "15"]);
  await terminal.press(" ", /Keys\/piece +1\.00/);
  const stopped = stopFor(terminal.child.pid);
  const ranMs = Date.now() - began;
  await sleep(STOP_MS / 2);
  terminal.send("   ");
  await stopped;
  await terminal.waitFor("Paused");
  await terminal.quit();
  expect(headerOf(home.saves()[0]).timeMs).toBeLessThanOrEqual(ranMs);
  expect(await home.lastActions()).toEqual(["hardDrop"]);
});

test("a machine that has slept wakes to a paused game", async () => {
  const terminal = await new Home().open(["tetris"], { command: preloaded("sleep") });
  terminal.child.kill("SIGUSR2");
  expect(await terminal.waitFor("Paused")).toMatch(/Time +0:/);
});

test("in line mode, Ctrl-Z stops the clock until the next move", async () => {
  const home = new Home();
  const env = { PS1: "ready> ", NODE: process.execPath, BIN, HISTFILE: "" };
  const terminal = home.launch([], { command: ["bash", "--norc", "--noprofile", "--noediting", "-i"], env });
  await terminal.press(`"$NODE" "$BIN" mines --plain --board ${home.board}\r`, "Your move");
  await terminal.press("1 5\r", "Opened");
  await terminal.press("\x1a", /Stopped[\s\S]*ready>/);
  const { timeMs } = headerOf(home.saves()[0]);
  await terminal.press("fg\r", "Paused until your next move");
  await terminal.press("5 5\r", /You win[\s\S]*ready>/);
  expect(home.history()).toMatchObject([{ timeMs }]);
});

test("in line mode, a stop that cannot be caught is left out of the time", async () => {
  const home = new Home();
  const began = Date.now();
  const run = home.start(["mines", "--board", home.board]);
  run.send("1 5\n");
  await eventually(() => run.stdout).toContain("Opened");
  const ranMs = Date.now() - began;
  await stopFor(run.child.pid);
  run.send("5 5\n");
  await run.exited;
  expect(home.history()[0].timeMs).toBeLessThanOrEqual(ranMs);
});
