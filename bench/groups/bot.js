// Resident memory of `tetris bot` over one long game, with time for its widest search at every move.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BIN } from "../../tests/support/terminal.js";
import { median } from "../support/timing.js";

const SECONDS = Number(process.env.BOT_SECONDS ?? 90);
const THINK_MS = 750;
const PIECES = "TIOLJSZZSJLOITJTZLISO";

async function play() {
  const bot = spawn(process.execPath, [BIN, "tetris", "bot"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: bot.stdout })[Symbol.asyncIterator]();
  const send = (message) => bot.stdin.write(`${JSON.stringify(message)}\n`);
  const mb = [];
  await lines.next();
  send({ type: "start", hold: "O", queue: [...PIECES.slice(0, 6)], board: Array(40).fill(Array(10).fill(null)) });
  while (mb.length < (1000 * SECONDS) / THINK_MS) {
    await sleep(THINK_MS);
    send({ type: "suggest" });
    const [move] = JSON.parse((await lines.next()).value).moves;
    send({ type: "play", move });
    send({ type: "new_piece", piece: PIECES[(mb.length + 6) % PIECES.length] });
    mb.push(Number(execFileSync("ps", ["-o", "rss=", "-p", String(bot.pid)])) / 1024);
  }
  send({ type: "quit" });
  return mb;
}

export async function* measure() {
  const mb = await play();
  const quarter = (index) => median(mb.slice((index * mb.length) / 4, ((index + 1) * mb.length) / 4));
  const note = `over ${mb.length} moves`;
  yield {
    name: "bot: most memory",
    unit: "MB",
    figure: Math.max(...mb),
    baseline: 300,
    against: "goal",
    limit: 1,
    note,
  };
  yield {
    name: "bot: memory, last quarter",
    unit: "MB",
    figure: quarter(3),
    baseline: quarter(1),
    against: "second quarter",
    limit: 1.1,
  };
}
