// Plays expert games. At each guess it tries several cells to the end of the game, and prints how each did.
import { randomStream, shuffle } from "../../src/core/random.ts";
import { layoutFor } from "../../src/mines/deal.ts";
import { firstMove } from "../../src/mines/layout.ts";
import { isOpen } from "../../src/mines/position.ts";
import { PRESETS } from "../../src/mines/size.ts";
import { guessFor, study } from "../../src/mines/solver/analyse.ts";
import { sampleLayout } from "../../src/mines/solver/counting/layouts.ts";
import { earliness, FULL_EFFORT } from "../../src/mines/solver/guessing/guess.ts";
import { FEATURES } from "../../src/mines/solver/guessing/outlook.ts";
import { SAFE } from "../../src/mines/solver/logic/knowledge.ts";
import { Sweeper } from "../../src/mines/solver/logic/sweeper.ts";

const QUICK = { endgameLayouts: 300, endgameWork: 200_000, frontierCells: 6, interiorCells: 3 };
const RIVALS = 4;
/** A rival is tried only if its score is within this of the best. */
const MARGIN = 0.09;

function sweep(position, layout, cell) {
  const sweeper = new Sweeper(position, layout);
  for (let other = 0; other < layout.length; other++)
    if (other === cell || isOpen(position.cells[other])) sweeper.open(other);
  return sweeper.sweep() ? undefined : sweeper.position;
}

/**
 * The chance of winning after opening a cell. Instead of dying on a mine it multiplies by each guess's safety and
 * draws another layout, which has the same mean and far less noise. `guesses` remembers positions met before.
 */
function rollOut(seed, guesses, start, firstLayout, firstGuess) {
  let position = start;
  let layout = firstLayout;
  let guess = firstGuess;
  let value = 1;
  while (guess.basis !== "endgame") {
    value *= 1 - guess.risk;
    if (layout[guess.cell]) {
      const { knowledge } = study(position);
      knowledge.settle(guess.cell, SAFE);
      const { counter } = knowledge.workspace;
      counter.count(knowledge);
      layout = sampleLayout(knowledge, counter, randomStream(seed, `${guess.cell}`));
    }
    position = sweep(position, layout, guess.cell);
    if (!position) return value;
    const key = Buffer.from(position.cells).toString("latin1");
    if (!guesses.has(key)) {
      const found = study(position);
      const next = guessFor(position, found, QUICK);
      guesses.set(key, { ...next, risk: found.risks[next.cell] });
    }
    guess = guesses.get(key);
  }
  return value * guess.winChance;
}

function playGame(setup) {
  const guesses = new Map();
  const random = randomStream(setup.seed, "rivals");
  const first = firstMove(setup, setup.firstClick);
  const layout = layoutFor(setup, first);
  let position = sweep({ ...setup, cells: new Uint8Array(layout.length).fill(9) }, layout, first);
  while (position) {
    const found = study(position);
    const guess = guessFor(position, found, { ...FULL_EFFORT, endgameLayouts: QUICK.endgameLayouts });
    if (guess.basis === "endgame") return;
    const [best, ...others] = guess.rated ?? [];
    const rivals = others.filter(({ score }) => score > best.score - MARGIN && score < best.score - 1e-9);
    shuffle(rivals, random);
    if (rivals.length > 0) {
      const tried = [best, ...rivals.slice(0, RIVALS)].map(({ cell, outlook }) => [
        rollOut(setup.seed, guesses, position, layout, { cell, risk: found.risks[cell] }),
        ...FEATURES.map((feature) => outlook[feature]),
      ]);
      const short = (_, value) => (typeof value === "number" ? Number(value.toPrecision(5)) : value);
      console.log(JSON.stringify({ early: earliness(found.knowledge), tried }, short));
    }
    position = layout[guess.cell] ? undefined : sweep(position, layout, guess.cell);
  }
}

const [seed, games] = process.argv.slice(2);
for (let game = 0; game < Number(games); game++) {
  playGame({ ...PRESETS.expert, seed: `tuning/${seed}/${game}`, firstClick: game % 4 ? "safe" : "open" });
}
