// A scripted game, driven through the three events.
import { Game, TurnOperation } from "minofield/classic/minesweeper";

const bombFlags = [..."..*......"].map((mark) => mark === "*");
const game = new Game(3, bombFlags);
const turns = [
  { operation: TurnOperation.Flag, row: 0, column: 2 },
  { operation: TurnOperation.Expose, row: 2, column: 0 },
];

function symbol({ exposed, flagged, bomb, adjacentBombCount }) {
  if (!exposed) return flagged ? "F" : "#";
  return bomb ? "*" : adjacentBombCount;
}

game.on("updateGameBoard", () => {
  for (const row of [0, 1, 2]) console.log([0, 1, 2].map((column) => symbol(game.getCell(row, column))).join(" "));
});
game.on("playersTurn", () => turns.shift() ?? { operation: TurnOperation.Quit });
game.on("turnResult", ({ result, row, column }) => console.log(`${result} at ${row}, ${column}`));

console.log(await game.play());
