// Making no-guess boards, beside Simon Tatham's Mines. Both are whole commands, start-up included.
import { BIN } from "../../tests/support/terminal.js";
import { timedCommand } from "../support/programs.js";

const PEER = process.env.SGT_MINES;
/** How many boards to make, by their mines. */
const COUNTS = { 99: 500, 130: 500, 170: 100 };

export function* measure() {
  for (const [mines, count] of Object.entries(COUNTS)) {
    const args = ["mines", "generate", `30x16/${mines}`, "--no-guess", "--seed", "bench", "--count", count];
    yield {
      name: `a no-guess board, 30×16/${mines}`,
      unit: "ms",
      figure: timedCommand(process.execPath, BIN, ...args).cpuMs / count,
      baseline: PEER ? timedCommand(PEER, "--generate", count, `30x16n${mines}#1`).cpuMs / count : undefined,
      against: "sgt-mines",
      variable: "SGT_MINES",
      limit: 1,
    };
  }
}
