// The perfect-clear solver beside solution-finder, each as a whole command on one core; and its answers in play.
import { formatFumen } from "../../dist/lib/tetris/index.js";
import { BIN } from "../../tests/support/terminal.js";
import { scratch, timedCommand } from "../support/programs.js";
import { fromSource } from "../support/source.js";

const PEER = process.env.SFINDER;
const LIMIT_MS = 100;
const QUESTIONS = 300;

const box = (width, height) => Array(height).fill("X".repeat(10 - width).padEnd(10, "."));
const EMPTY = box(10, 1);

/** The three that take solution-finder longest, of the cases in its own tests. */
const CASES = [
  { name: "ten pieces", rows: box(10, 4), pattern: "S,[TZ]p2,*p7", solved: 10_080 },
  {
    name: "nine pieces",
    rows: [...EMPTY, ...EMPTY, ".XX.......", "XX........"],
    pattern: "[TZ]p2,*p7",
    solved: 10_080,
  },
  { name: "eight lines, no hold", rows: [...box(4, 6), ...box(2, 2)], pattern: "*p7", hold: false, solved: 1719 },
];

/** Regions of seven pieces, from the widest to the tallest. */
const SEVENS = [box(7, 4), [...box(5, 4), ...box(4, 2)], box(4, 7), [...box(10, 2), ...box(8, 1)], CASES[2].rows];

export async function* measure() {
  const { fieldOf, perfectClearIn, randomStream, shuffle } = await fromSource("bench/support/tetris-advice.js");
  for (const { name, rows, pattern, hold = true, solved } of CASES) {
    const [fumen, lines] = [formatFumen([{ field: fieldOf(rows) }]), `${rows.length}`];
    const flags = ["--pattern", pattern, "--lines", lines, "--workers", "1", "--json", ...(hold ? [] : ["--no-hold"])];
    const ours = timedCommand(process.execPath, BIN, "tetris", "pc", fumen, ...flags);
    const peerFlags = ["-t", fumen, "-p", pattern, "-c", lines, "-H", hold ? "use" : "avoid", "-th", "1"];
    const theirs = PEER && timedCommand(...PEER.split(" "), "percent", ...peerFlags, "-lp", `${scratch()}/log`);
    if (!ours.output.startsWith(`{"solved":${solved},`) || (theirs && !theirs.output.includes(`(${solved}/`)))
      throw new Error(`${name} is not ${solved}:\n${ours.output}\n${theirs?.output}`);
    const baseline = theirs ? theirs.cpuMs : undefined;
    yield {
      name,
      unit: "ms",
      figure: ours.cpuMs,
      baseline,
      against: "solution-finder",
      variable: "SFINDER",
      limit: 0.1,
    };
  }
  const random = randomStream("bench", "queues");
  let unknown = 0;
  const times = Array.from({ length: QUESTIONS }, (_, at) => {
    const pieces = [..."IOTLJSZIOTLJSZ"];
    shuffle(pieces, random);
    const field = fieldOf(SEVENS[at % SEVENS.length]);
    const started = performance.now();
    const answer = perfectClearIn({
      field,
      queue: pieces.slice(1, 7).join(""),
      held: pieces[0],
      hold: "free",
      pending: 0,
    });
    unknown += Number(answer === "unknown");
    return performance.now() - started;
  }).sort((a, b) => a - b);
  yield {
    name: "in play, seven pieces: slowest",
    unit: "ms",
    figure: times.at(-1),
    baseline: LIMIT_MS,
    against: "the limit",
    limit: 1,
    note: `median ${times[QUESTIONS / 2].toFixed(1)} ms; ${unknown} of ${QUESTIONS} were given up`,
  };
}
