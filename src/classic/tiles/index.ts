export { GameBoard, type GameBoardOptions } from "./game-board.ts";
export { Tile } from "./tile.ts";
