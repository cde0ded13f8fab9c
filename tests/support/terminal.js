// The built command in a real pty, read through a real terminal emulator.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";

export const BIN = fileURLToPath(new URL("../../dist/bin/minofield.cjs", import.meta.url));

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", enter: "\r", esc: "\x1b" };

/** Starts `minofield ...args`, or else `command`, with `home` as MINOFIELD_HOME. A `mute` terminal answers nothing. */
export function launch(
  args,
  { home, columns = 80, rows = 24, env = {}, mute = false, command = [process.execPath, BIN] },
) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = pty.spawn(command[0], [...command.slice(1), ...args], {
    name: env.TERM ?? "xterm-256color",
    cols: columns,
    rows,
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, MINOFIELD_HOME: home, ...env },
  });
  let isRunning = true;
  const terminal = {
    child,
    emulator,
    /** Everything that the program has written. */
    output: "",
    exited: new Promise((resolve) => child.onExit(resolve)),
    send: (text) => child.write(text),
    lines() {
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, y) => active.getLine(active.baseY + y).translateToString(true));
    },
    text: () => terminal.lines().join("\n"),
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    /** Waits until the screen holds a string, matches a pattern or passes a test, and returns its text. */
    async waitFor(wanted, limitMs = 30_000) {
      const passes = (text) => (wanted.call ? wanted(text) : wanted.test ? wanted.test(text) : text.includes(wanted));
      const deadline = Date.now() + limitMs;
      // Like a real terminal, this never shows half of a synchronised frame.
      while (emulator.modes.synchronizedOutputMode || !passes(terminal.text())) {
        if (Date.now() > deadline) throw new Error(`never saw ${wanted} on this screen:\n${terminal.text()}`);
        await sleep(5);
      }
      return terminal.text();
    },
    /** Sends keys, and waits for what they should bring. */
    press(keys, wanted) {
      terminal.send(keys);
      return terminal.waitFor(wanted);
    },
    /** Waits until the program has ended and the emulator has taken in all that it wrote. */
    async finished() {
      const ending = await terminal.exited;
      await new Promise((resolve) => emulator.write("", resolve));
      return ending;
    },
    quit(keys = "q") {
      terminal.send(keys);
      return terminal.finished();
    },
    stop() {
      if (isRunning) child.kill("SIGKILL");
      child.resume();
      return terminal.exited;
    },
  };
  child.onExit(() => {
    isRunning = false;
  });
  emulator.onData((answer) => isRunning && !mute && child.write(answer));
  child.onData((data) => {
    terminal.output += data;
    emulator.write(data);
  });
  return terminal;
}
