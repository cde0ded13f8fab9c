// Steers the first figure, lets the timer bring the second down, and prints the bottom of the screen.
import { Command, FigureType, Game } from "minofield/classic/tetris";

const figures = [FigureType.Bar, FigureType.BigSquare];
const game = new Game({ figureGenerator: () => figures.shift() ?? FigureType.Square });

for (const command of [Command.RotateRight, Command.TranslateLeft, Command.TranslateLeft]) {
  game.input(command);
  game.tick();
}
while (game.figure.type !== FigureType.Square) {
  game.onTimer();
  game.tick();
}

for (const line of game.screen.lines.slice(0, 3).reverse())
  console.log(line.map((block) => (block ? "O" : ".")).join(""));
