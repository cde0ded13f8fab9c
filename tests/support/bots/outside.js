import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { jsonLines } from "../command.js";

const MOCK = fileURLToPath(new URL("mock.js", import.meta.url));

export const shellCommand = (...words) => [process.execPath, ...words].map((word) => `'${word}'`).join(" ");

/** A killed process that nobody has collected yet still answers to its id. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !fs.existsSync("/proc") || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** One of the manners of `mock.js`, logging to a file in `home`. */
export function mockBot(home, manner) {
  const log = () => jsonLines(home.read(`${manner}.log`).replace(/[^\n]*$/, ""));
  return {
    // With something to do after it, the shell stays, and the bot is not the command's own child.
    command: `${shellCommand(MOCK, manner, home.path(`${manner}.log`))}; true`,
    received: () => log().filter(({ type }) => type),
    /** For each time that it was started, whether it still runs. */
    running: () => log().flatMap(({ pid }) => (pid ? isRunning(pid) : [])),
  };
}
