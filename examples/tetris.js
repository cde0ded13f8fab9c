// Places three pieces, takes the last one back, and prints the stack.
import { Playthrough, tetris, tetrisSetup } from "minofield/tetris";

const game = new Playthrough(tetris, tetrisSetup({ mode: "marathon", seed: "example" }));
game.act(0, { type: "press", button: "left" }); // Held, so the piece slides to the wall.
game.act(400, { type: "release", button: "left" });
game.act(450, { type: "tap", button: "hardDrop" });
game.act(600, { type: "tap", button: "wallRight" });
game.act(700, { type: "tap", button: "hardDrop" });
game.act(900, { type: "tap", button: "hardDrop" });

const { field, tally } = tetris.view(game.undone().state);
console.log(field.slice(0, 2).reverse().join("\n"));
console.log(`${tally.pieces} pieces, ${tally.score} points`);
