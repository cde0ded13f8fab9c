// Drops six pieces where they enter, and asks the bot what it makes of that.
import { Playthrough, reviewTetris, tetris, tetrisSetup } from "minofield/tetris";

const game = new Playthrough(tetris, tetrisSetup({ seed: "example" }));
for (let count = 1; count <= 6; count++) game.act(500 * count, { type: "tap", button: "hardDrop" });

const { summary, costliest, placements } = reviewTetris(game.toReplay());
for (const { number, harm, choice, reason } of placements) {
  if (costliest.includes(number)) console.log(`piece ${number + 1} ${harm}; the bot's ${choice.piece} ${reason}`);
}
console.log(summary);
