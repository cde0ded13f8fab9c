// Reviews a Minesweeper replay of any format: node examples/mines-review.js [FILE]
import { readFile } from "node:fs/promises";
import { readMinesFile, reviewGame } from "minofield/mines";

const SAMPLE = `RawVF_Version: Rev6.1
Player: Ada
Width: 3
Height: 3
Mines: 1
Board:
000
00*
000
Events:
0.000 lc (8 8)
0.100 lr (8 8)
1.500 lc (40 24)
1.600 lr (40 24)
`;

const [file] = process.argv.slice(2);
const bytes = file ? await readFile(file) : new TextEncoder().encode(SAMPLE);
const [item] = await readMinesFile(bytes, file);
if (item.kind !== "replay") throw new Error(`this is a ${item.kind}, which has no moves to review`);

const review = reviewGame(item.replay);
console.log(`${item.player ?? "Somebody"} made ${review.moves.length} moves. ${review.summary}`);
for (const { isMistake, timeMs, verdict, safeCell } of review.moves) {
  if (isMistake) console.log(`${timeMs} ms: ${verdict}${safeCell ? `, but [${safeCell}] was safe` : ""}`);
}
