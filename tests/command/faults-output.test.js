import { existsSync } from "node:fs";
import { constants } from "node:os";
import { expect, test } from "vitest";
import { actionsOf, eventually, Home, headerOf, inShell, linesOf, sample } from "../support/command.js";

/** A game whose first frame is far more than a pty holds, on a terminal that stops reading as the frame begins. */
async function stalled(home) {
  const terminal = home.launch(["mines", "255x255/500"], { columns: 520, rows: 270 });
  await new Promise((resolve) => {
    const listener = terminal.child.onData(() => {
      terminal.child.pause();
      resolve(listener.dispose());
    });
  });
  return terminal;
}

const savedMoves = (home) => home.saves().flatMap(actionsOf).length;

test("a stalled terminal stops neither input nor timers, and gets only the latest frame", async () => {
  const home = new Home();
  const terminal = await stalled(home);
  for (const moves of [1, 2]) {
    terminal.send("fl");
    await eventually(() => savedMoves(home)).toBe(moves);
  }
  // Only an opening starts the clock, and with it the timer that saves.
  terminal.send(" ");
  await eventually(() => savedMoves(home)).toBe(3);
  const { timeMs } = headerOf(home.saves()[0]);
  await eventually(() => headerOf(home.saves()[0]).timeMs).toBeGreaterThan(timeMs);
  expect(terminal.output).not.toContain("\x1b[?2026l");
  terminal.child.resume();
  await terminal.waitFor("⚑ 498");
  // The counter went from 500 to 498 in one step.
  expect(terminal.output.split("\x1b[?2026l")[1]).toContain("498");
});

test("SIGTERM on a stalled terminal saves, and does not wait for it", async () => {
  const home = new Home();
  const terminal = await stalled(home);
  terminal.send("f");
  await eventually(() => savedMoves(home)).toBe(1);
  terminal.child.kill("SIGTERM");
  expect((await terminal.exited).signal).toBe(constants.signals.SIGTERM);
  expect(savedMoves(home)).toBe(1);
});

const [ENTRY] = linesOf(sample("history.v1.jsonl"));

test.each([
  ["mines 100x100/10", "b\n".repeat(1000)],
  ["stats --games 5000", ""],
  ["export - --to cast", sample("save.v1.replay").replace("65000", "3600000000")],
])("`%s` piped to head ends quietly", async (line, input) => {
  const history = Array.from({ length: 5000 }, (_, number) => ENTRY.replace("sample", number)).join("\n");
  const command = inShell('set -o pipefail; "$@" | head -n 1');
  const { code, stdout, stderr } = await new Home({ "history.jsonl": history }).run(line.split(" "), {
    input,
    command,
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(linesOf(stdout)).toHaveLength(1);
});

test("a game piped to head is saved, and as quietly", async () => {
  const home = new Home();
  const command = inShell('set -o pipefail; "$@" | sed /Opened/q');
  expect(await home.play(`1 5\n${"b\n".repeat(50_000)}`, { command })).toMatchObject({ code: 0, stderr: "" });
  expect(savedMoves(home)).toBe(1);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written is a failure", async () => {
  const result = await new Home().run(["stats", "--json"], { command: inShell('"$@" > /dev/full') });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/^minofield: cannot write the output.*\n$/) });
});
