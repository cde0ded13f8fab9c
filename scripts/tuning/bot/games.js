// A worker of the bot's tuner: plays a few games with the weights that it is sent, and answers with their fitness.
import { parentPort } from "node:worker_threads";
import { randomStream } from "../../../src/core/random.ts";
import { DAS_FRAMES } from "../../../src/tetris/advice/aim.ts";
import { classicByWeights } from "../../../src/tetris/advice/line.ts";
import { byWeights } from "../../../src/tetris/bot/by-weights.ts";
import { targetOf } from "../../../src/tetris/bot/hands.ts";
import { Search } from "../../../src/tetris/bot/search.ts";
import { situationOf } from "../../../src/tetris/bot/situation.ts";
import { startWith, tetris } from "../../../src/tetris/game.ts";
import { emptyField, placed } from "../../../src/tetris/geometry/field.ts";
import { standardShapes } from "../../../src/tetris/geometry/srs.ts";
import { LEAGUE_ATTACK, league } from "../../../src/tetris/rulesets/league.ts";
import { steady } from "../../../src/tetris/rulesets/modern.ts";
import { nes } from "../../../src/tetris/rulesets/nes.ts";
import { tetrisSetup } from "../../../src/tetris/setup.ts";
import { attacked, exchangeGarbage } from "../../../src/tetris/versus/garbage.ts";

const WIDTH = 14;
const PIECES = 210;
/** What topping out costs, in lines of attack. */
const DEATH = 25;
/** What a piece is worth on the NES just for being placed, in points at level 0, since a game is longer than these. */
const LIFE = 60;

/** Puts the piece straight where the bot wants it, since finding the keys would take longer than the search. */
function place(before, weights) {
  const [choice] = new Search(situationOf(before), { ...byWeights(weights, before.rules.attack), width: WIDTH }).work()
    .line;
  const time = Math.ceil(before.now / 1000) + 500;
  const tap = (state, button) => tetris.step(state, time, { type: "tap", button }).state;
  if (!choice) return { ...before, outcome: "lost" };
  const state = choice.piece === before.piece.shape.name ? tetris.step(before, time).state : tap(before, "hold");
  return tap({ ...state, piece: targetOf(state, choice), spin: choice.spin }, "hardDrop");
}

/** Attack a piece, under garbage that comes in bursts at this many lines a piece. */
function attackGame(rules, weights, seed, pressure) {
  const start = (round) =>
    startWith(rules, {}, tetrisSetup({ seed: `${seed}/${round}` }), { afterLock: exchangeGarbage });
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

/** Points a piece on the NES, as a share of what Tetrises alone would score. A game that is lost scores no more. */
function classicGame(weights, seed, fallFrames) {
  const random = randomStream(seed, "pieces");
  const beam = { ...classicByWeights(weights, { fallFrames, tapFrames: DAS_FRAMES }), width: 4 };
  let [field, points] = [emptyField(nes.width, nes.height), 0];
  let [next] = nes.randomiser(nes.shapes, random);
  for (let piece = 0; piece < PIECES; piece++) {
    const shape = next;
    [next] = nes.randomiser(nes.shapes, random, shape);
    const [choice] = new Search(
      { field, queue: shape.name + next.name, hold: "never", streak: 0, backToBack: false, pending: 0 },
      beam,
    ).work().line;
    if (!choice) break;
    field = placed(field, { ...choice, shape }).field;
    points += nes.points(choice, 0, 0) + LIFE;
  }
  return points / PIECES / (120 + LIFE);
}

/** TETR.IO's private rooms. */
const chaining = {
  ...league,
  shapes: standardShapes({ kicks: "srs+", entry: [0, 1] }),
  attack: {
    ...LEAGUE_ATTACK,
    backToBack: "growing",
    perfect: { lines: 10 },
    surge: undefined,
    digBonus: 0,
    opening: 0,
  },
};

const under = (rules, pressures) => (weights, seed) =>
  pressures.map((pressure, game) => attackGame(rules, weights, `${seed}/${game}`, pressure));

const GAMES = {
  ATTACK: under(steady, [0, 0.55]),
  LEAGUE: under(league, [0.6, 1.1]),
  CHAINING: under(chaining, [0.3, 0.9]),
  DIGGING: (weights, seed) => [digGame(weights, seed)],
  CLASSIC: (weights, seed) => [3, 2, 3, 2].map((frames, game) => classicGame(weights, `${seed}/${game}`, frames)),
};

parentPort.on("message", ({ name, weights, seed }) => {
  parentPort.postMessage(GAMES[name](weights, seed));
});
