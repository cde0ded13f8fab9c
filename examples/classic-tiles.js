// A game on the console. Type a row and a column, such as "1 1"; the end of input stops it.
import { GameBoard } from "minofield/classic/tiles";

const board = new GameBoard(4, 5, 2, { seed: "example" });
await board.gameLoop();
