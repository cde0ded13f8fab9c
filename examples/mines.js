// Plays a small board, writes the game as a replay, reads it back and seeks in it.
import {
  formatReplay,
  Mark,
  measure,
  mines,
  Playthrough,
  parseBoard,
  parseMinesReplay,
  playBoard,
} from "minofield/mines";

const board = parseBoard("*...\n....\n...*\n");
const game = playBoard(board);
game.act(1000, { type: "open", cell: [0, 3] });
game.act(1800, { type: "flag", cell: [0, 0] });
game.act(2500, { type: "open", cell: [2, 0] });

const { outcome, timeMs } = mines.view(game.state);
console.log(`${outcome} in ${timeMs} ms, 3BV ${measure(board).bbbv}`);

const text = formatReplay(mines, game.toReplay());
const again = Playthrough.from(mines, parseMinesReplay(text));
const { cells } = mines.view(again.at(2000).state);
console.log(`at 2000 ms, ${cells.filter((cell) => cell === Mark.hidden).length} cells were hidden`);
