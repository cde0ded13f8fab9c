// The move generator beside cobra-movegen's, each as a whole command on one core.
import { BIN } from "../../tests/support/terminal.js";
import { timedCommand } from "../support/programs.js";

const PEER = process.env.COBRA_PERFT;
const QUEUE = process.env.PERFT_QUEUE ?? "IOLJSZT";
const PUBLISHED = { IOLJSZT: 2_647_076_135 };

export function* measure() {
  const ours = timedCommand(process.execPath, BIN, "tetris", "perft", QUEUE, "--json");
  const { nodes } = JSON.parse(ours.output.split("\n")[0]);
  if (nodes !== (PUBLISHED[QUEUE] ?? nodes)) throw new Error(`counted ${nodes}, not the published ${PUBLISHED[QUEUE]}`);
  const theirs = PEER ? timedCommand(PEER, QUEUE) : undefined;
  if (theirs && !new RegExp(`\\b${nodes}\\b`).test(theirs.output))
    throw new Error(`counted ${nodes}, but cobra-movegen printed:\n${theirs.output}`);
  const millionsASecond = ({ cpuMs }) => nodes / cpuMs / 1000;
  yield {
    name: `perft ${QUEUE}: nodes`,
    unit: "M/s",
    figure: millionsASecond(ours),
    baseline: theirs && millionsASecond(theirs),
    against: "cobra-movegen",
    variable: "COBRA_PERFT",
    least: 0.6,
    note: `${nodes} nodes`,
  };
}
