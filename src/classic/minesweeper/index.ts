export { Board } from "./board.ts";
export { Cell } from "./cell.ts";
export { GameResult, TurnOperation, TurnResult } from "./enums.ts";
export { Game, type GameEvents, type Turn } from "./game.ts";
