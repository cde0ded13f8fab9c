// Making no-guess boards, beside Simon Tatham's Mines. Both are whole commands, start-up included.
import { execFileSync } from "node:child_process";
import { BIN } from "../../tests/support/terminal.js";
import { scratch } from "../support/programs.js";

const PEER = process.env.SGT_MINES;
/** How many boards to make, by their mines. */
const COUNTS = { 99: 500, 130: 500, 170: 100 };

/** Node cannot ask for a child's CPU time, but the shell's `times` prints it, user and system, on its last line. */
function commandCpuMs(...command) {
  const env = { ...process.env, MINOFIELD_HOME: scratch(), LC_ALL: "C" };
  const output = execFileSync("sh", ["-c", '"$@" > /dev/null && times', "sh", ...command], { env, encoding: "utf8" });
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return 1000 * times.reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0);
}

export function* measure() {
  for (const [mines, count] of Object.entries(COUNTS)) {
    const args = ["mines", "generate", `30x16/${mines}`, "--no-guess", "--seed", "bench", "--count", count];
    yield {
      name: `a no-guess board, 30×16/${mines}`,
      unit: "ms",
      figure: commandCpuMs(process.execPath, BIN, ...args) / count,
      baseline: PEER ? commandCpuMs(PEER, "--generate", count, `30x16n${mines}#1`) / count : undefined,
      against: "sgt-mines",
      variable: "SGT_MINES",
      limit: 1,
    };
  }
}
