// The start of a bot of your own: tries every move of the piece in play, and takes the one that sends most.
import { applyMove, attackOf, movesOn, Playthrough, tetris, tetrisSetup } from "minofield/tetris";

const start = { rows: ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], queue: "T" };
const game = new Playthrough(tetris, tetrisSetup({ seed: "example", start }));
const view = tetris.view(game.state);

const tried = movesOn(view, view.piece.shape.name).map((move) => ({ move, after: applyMove(view, move) }));
const [{ move, after }] = tried.sort((a, b) => attackOf(b.after.clear) - attackOf(a.after.clear));
console.log(`${move.keys.join(" ")} sends ${attackOf(after.clear)}, and leaves ${after.field[0]}`);

for (const button of move.keys) game.act(0, { type: "tap", button });
console.log(`the game agrees: ${tetris.view(game.state).field[0]}`);
