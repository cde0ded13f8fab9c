// Lets the bot play forty pieces.
import { botMove, Playthrough, tetris, tetrisSetup } from "minofield/tetris";

const game = new Playthrough(tetris, tetrisSetup({ seed: "example" }));
while (game.outcome === "unfinished" && tetris.progress(game.state) < 40) {
  const move = botMove(game.state, { level: 4 });
  // The keys go in at once, since they start from where the piece is now.
  for (const button of move?.keys ?? ["hardDrop"]) game.act(game.time, { type: "tap", button });
  game.advance(game.time + 300);
}

const { pieces, lines, attack } = tetris.view(game.state).tally;
console.log(`${pieces} pieces, ${lines} lines, ${attack} attack`);
