// Plays the bot at level 5 against itself at level 1, then reads the replay back.
import { botMove, formatReplay, Playthrough, parseVersusReplay, versus, versusSetup } from "minofield/tetris";

const players = [
  { kind: "bot", level: 5 },
  { kind: "bot", level: 1 },
];
const game = new Playthrough(versus, versusSetup({ seed: "example", players }));
while (game.outcome === "unfinished") {
  game.advance(game.time + 500);
  for (const [side, { level }] of players.entries()) {
    // There is no move during the countdown.
    const move = botMove(versus.view(game.state).sides[side], { level });
    for (const button of move?.keys ?? []) game.act(game.time, { side, type: "tap", button });
  }
}

const again = Playthrough.from(versus, parseVersusReplay(formatReplay(versus, game.toReplay())));
console.log(`the first side ${again.outcome}, ${versus.view(again.state).wins.join(" to ")}`);
