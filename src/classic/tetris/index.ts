export { Figure, FigureType } from "./figure.ts";
export { Command, Game, type GameOptions } from "./game.ts";
export { Screen } from "./screen.ts";
