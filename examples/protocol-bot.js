// A whole bot in the Tetris Bot Protocol, which needs nothing but Node. It drops each piece where it leaves the lowest,
// flattest stack. Try it with: minofield tetris autoplay --bot "node protocol-bot.js"
import { createInterface } from "node:readline";

const ORIENTATIONS = ["north", "east", "south", "west"];
/** Each piece facing north, as x and y from its centre. */
const NORTH = {
  I: "-1,0 0,0 1,0 2,0",
  O: "0,0 1,0 0,1 1,1",
  T: "-1,0 0,0 1,0 0,1",
  L: "-1,0 0,0 1,0 1,1",
  J: "-1,0 0,0 1,0 -1,1",
  S: "-1,0 0,0 0,1 1,1",
  Z: "-1,1 0,1 0,0 1,0",
};
const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function cellsOf({ type, orientation, x, y }) {
  let cells = NORTH[type].split(" ").map((cell) => cell.split(",").map(Number));
  for (let turn = 0; turn < ORIENTATIONS.indexOf(orientation); turn++) cells = cells.map(([dx, dy]) => [dy, -dx]);
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

const fits = (board, location) => cellsOf(location).every(([x, y]) => board[y]?.[x] === null);

/** The board once a piece has locked and full rows have gone. Row 0 is the bottom. */
function after(board, location) {
  const rows = board.map((row) => [...row]);
  for (const [x, y] of cellsOf(location)) rows[y][x] = location.type;
  const kept = rows.filter((row) => row.includes(null));
  while (kept.length < board.length) kept.push(COLUMNS.map(() => null));
  return kept;
}

/** Lower is better. This is the place to begin making it stronger. */
function costOf(board) {
  const heights = COLUMNS.map((x) => board.findLastIndex((row) => row[x] !== null) + 1);
  let cost = 0;
  for (const [x, height] of heights.entries()) {
    const holes = board.slice(0, height).filter((row) => row[x] === null).length;
    cost += height + 4 * holes + Math.abs(height - (heights[x + 1] ?? height)) / 2;
  }
  return cost;
}

/** Every straight drop of a piece, the best first. The front end plays the first that is legal. */
function movesFor(board, type) {
  const drops = [];
  for (const orientation of ORIENTATIONS) {
    for (const x of COLUMNS) {
      const location = { type, orientation, x, y: 21 };
      if (!fits(board, location)) continue;
      while (fits(board, { ...location, y: location.y - 1 })) location.y--;
      drops.push({ location, cost: costOf(after(board, location)) });
    }
  }
  return drops.sort((a, b) => a.cost - b.cost).map(({ location }) => ({ location, spin: "none" }));
}

const say = (message) => console.log(JSON.stringify(message));
let board = [];
let queue = [];

say({ type: "info", name: "Sample", version: "1", author: "", features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "rules") say({ type: "ready" });
  if (message.type === "start") ({ board, queue } = message);
  if (message.type === "new_piece") queue.push(message.piece);
  if (message.type === "suggest") say({ type: "suggestion", moves: movesFor(board, queue[0]) });
  if (message.type === "play") {
    board = after(board, message.move.location);
    queue.shift();
  }
  // Standard output is for messages alone. Anything else goes to standard error, which --bot-stderr shows.
  if (message.type === "stop") console.error("starting afresh");
  if (message.type === "quit") process.exit();
}
