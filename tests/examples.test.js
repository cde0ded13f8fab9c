import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const FOLDER = fileURLToPath(new URL("../examples", import.meta.url));

const run = (file, input = "") => execFileSync(process.execPath, [file], { cwd: FOLDER, input, encoding: "utf8" });

/** How each example's output ends. */
const ENDINGS = {
  "classic-minesweeper.js": "CellFlagged at 0, 2\n0 1 *\n0 1 1\n0 0 0\nPlayerWins at 2, 0\nPlayerWins\n",
  "classic-tetris.js": "........\n...OO...\nOOOOO...\n",
  "classic-tiles.js": "4 | # # # # # |\nRow and column?\n",
  "mines-review.js": "1,3 was safe, by a 1-1 at 3,2 and 2,2.\n1500 ms: mine, but [0,2] was safe\n",
  "mines.js": "won in 1500 ms, 3BV 2\nat 2000 ms, 5 cells were hidden\n",
  "protocol-bot.js": '"features":[]}\n',
  "tetris-bot.js": "40 pieces, 13 lines, 25 attack\n",
  "tetris-fumen.js": "v115@vhB2OJSyB\nL to play on JJJ.......\n",
  "tetris-moves.js": "sends 4, and leaves XXXX......\nthe game agrees: XXXX......\n",
  "tetris-review.js": "had a clearly better place, at a cost of about 4,000 points.\n",
  "tetris-versus.js": "the first side won, 1 to 0\n",
  "tetris.js": "J........L\nJJJ....LLL\n2 pieces, 76 points\n",
};

test.each(readdirSync(FOLDER))("%s runs against the built package", (file) => {
  expect(Object.keys(ENDINGS)).toContain(file);
  expect(run(file).slice(-ENDINGS[file].length)).toBe(ENDINGS[file]);
});

test("the tiles example is played on the console", () => {
  expect(run("classic-tiles.js", "1 5\r\n1 1\r\n4 1")).toMatch(/You win!\n$/);
  expect(run("classic-tiles.js", "2 1\n")).toMatch(/3 \| \* # # # # \|\n.*\nYou lose\.\n$/);
});
