// A bot for the protocol's tests: `node mock.js MANNER LOG`. It logs its process id and then all that it is sent.
// It takes no notice of `quit` or of the end of its input, so only a kill ends it in good time.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [manner, log] = process.argv.slice(2);
const line = (message) => `${JSON.stringify(message)}\n`;
const say = (message) => process.stdout.write(line(message));

/** The cells of each piece as it spawns, as digits: x from 3, then y. */
const CELLS = { I: "00 10 20 30", O: "10 20 11 21", T: "00 10 20 11", L: "00 10 20 21" };
Object.assign(CELLS, { J: "00 10 20 01", S: "00 10 11 21", Z: "10 20 01 11" });
const cellsOf = (piece) => CELLS[piece].split(" ").map(([x, y]) => [3 + Number(x), Number(y)]);
let queue = [];
let heights = [];

/** Straight down from where the piece spawns, or this far short of the stack. */
function drop(gap = 0) {
  const y = gap + Math.max(...cellsOf(queue[0]).map(([x, dy]) => heights[x] - dy));
  return { location: { type: queue[0], orientation: "north", x: 4, y }, spin: "none" };
}

const suggest = (moves, more) => say({ type: "suggestion", moves, ...more });
const flood = (text) => process.stdout.write(text.repeat(2000), () => setTimeout(flood, 5, text));
/** JSON that cannot be made a string or a number. */
const ODD = { toString: 0, valueOf: 0 };

const ANSWERS = {
  honest: () => suggest([drop()], { move_info: { nodes: 7 } }),
  chatty() {
    process.stdout.write(`\n${line({ type: "weather" })}`);
    suggest([drop(5), drop()], { mood: "fine" });
  },
  odd: () => suggest([drop()], { move_info: { nodes: ODD } }),
  tidy: () => suggest([drop()]),
  throws() {
    throw new RangeError("no room for a piece");
  },
  hangs() {},
  dies: () => process.exit(3),
  rubbish: () => process.stdout.write("\x1b[2Jsegmentation fault\n"),
  floods: () => flood(line({ type: "noise" })),
  endless: () => flood("no line ever ends "),
  floats: () => suggest([drop(5)]),
  swaps: () => suggest([{ ...drop(), location: { ...drop().location, type: queue[2] } }]),
  boasts: () => suggest([{ ...drop(), spin: "full" }]),
  garbles: () => suggest([{ location: "left" }]),
  listless: () => suggest("none"),
};

appendFileSync(log, line({ pid: process.pid }));
setTimeout(() => process.exit(), 100_000);
process.stdout.on("error", () => {});
say({ type: "info", name: manner === "odd" ? ODD : "Mock", version: "1", author: "", features: [] });
for await (const text of createInterface({ input: process.stdin })) {
  appendFileSync(log, `${text}\n`);
  const { type, ...message } = JSON.parse(text);
  if (type === "rules") say(manner === "refuses" ? { type: "error", reason: "unsupported_rules" } : { type: "ready" });
  if (type === "suggest") ANSWERS[manner]();
  if (type === "quit" && manner === "tidy") setTimeout(() => appendFileSync(log, line({ type: "tidied" })), 20);
  if (type === "new_piece") queue.push(message.piece);
  if (type === "play") for (const [x, dy] of cellsOf(queue.shift())) heights[x] = message.move.location.y + dy + 1;
  if (type === "start") {
    queue = message.queue;
    heights = message.board[0].map((_, x) => message.board.findLastIndex((row) => row[x]) + 1);
  }
}
