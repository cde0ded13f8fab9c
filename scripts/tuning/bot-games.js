// A worker of the bot's tuner: plays a few games with the weights that it is sent, and answers with their fitness.
import { parentPort } from "node:worker_threads";
import { randomStream } from "../../src/core/random.ts";
import { Search } from "../../src/tetris/bot/search.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { startWith, tetris } from "../../src/tetris/game.ts";
import { shapeNamed, steady } from "../../src/tetris/rulesets/modern.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { attacked, exchangeGarbage } from "../../src/tetris/versus/garbage.ts";

const WIDTH = 14;
const PIECES = 210;
/** What topping out costs, in lines of attack. */
const DEATH = 25;

/** Puts the piece straight where the bot wants it, since finding the keys would take longer than the search. */
function place(before, weights) {
  const [choice] = new Search(situationOf(before), { weights, width: WIDTH }).work().line;
  const time = Math.ceil(before.now / 1000) + 500;
  const tap = (state, button) => tetris.step(state, time, { type: "tap", button }).state;
  if (!choice) return { ...before, outcome: "lost" };
  const state = choice.piece === before.piece.shape.name ? tetris.step(before, time).state : tap(before, "hold");
  return tap({ ...state, piece: { ...choice, shape: shapeNamed(choice.piece) }, spin: choice.spin }, "hardDrop");
}

/** Attack a piece, under garbage that comes in bursts at this many lines a piece. */
function attackGame(weights, seed, pressure) {
  const start = (round) =>
    startWith(steady, {}, tetrisSetup({ seed: `${seed}/${round}` }), { afterLock: exchangeGarbage });
  const random = randomStream(seed, "pressure");
  let [state, total] = [start(0), 0];
  for (let piece = 0; piece < PIECES; piece++) {
    if (random.below(1000) < 200 * pressure) state = attacked(state, 1 + random.below(9));
    state = place(state, weights);
    if (state.outcome !== "unfinished") [state, total] = [start(piece), total + state.tally.attack - DEATH];
  }
  return (total + state.tally.attack) / PIECES;
}

/** Rows of garbage cleared a piece. */
function digGame(weights, seed) {
  let state = tetris.step(tetris.start(tetrisSetup({ mode: "dig", seed, lines: 1000 })), 2000).state;
  for (let piece = 0; piece < PIECES && state.outcome === "unfinished"; piece++) state = place(state, weights);
  return state.tally.dug / PIECES;
}

parentPort.on("message", ({ name, weights, seed }) => {
  const games =
    name === "DIGGING"
      ? [digGame(weights, seed)]
      : [0, 0.55].map((pressure, game) => attackGame(weights, `${seed}/${game}`, pressure));
  parentPort.postMessage(games);
});
