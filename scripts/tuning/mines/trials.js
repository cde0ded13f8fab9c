// Usage: trials SEED SECONDS
// Plays games. At some guesses it opens several cells on the same few layouts, and prints how each game went on to end.
import { pick, randomStream, shuffle } from "../../../src/core/random.ts";
import { layoutFor } from "../../../src/mines/deal.ts";
import { firstMove } from "../../../src/mines/layout.ts";
import { blankPosition, isOpen } from "../../../src/mines/position.ts";
import { PRESETS } from "../../../src/mines/size.ts";
import { guessFor, study } from "../../../src/mines/solver/analyse.ts";
import { sampleLayout } from "../../../src/mines/solver/counting/layouts.ts";
import { FULL_EFFORT } from "../../../src/mines/solver/guessing/guess.ts";
import { Sweeper } from "../../../src/mines/solver/logic/sweeper.ts";
import { sparing } from "./sparing.js";

const QUICK = {
  exact: { layouts: 150, work: 300_000 },
  narrow: { layouts: 500, work: 500_000 },
  frontierCells: 4,
  interiorCells: 2,
  deepCells: 0,
};
const WIDE = { ...FULL_EFFORT, exact: { layouts: 1500, work: 1_000_000 }, narrow: QUICK.narrow };
const LAYOUTS = 8;
/** So many of the best cells are tried, and so many others at random whose value is within this share of the best. */
const [BEST, OTHERS, MARGIN] = [3, 3, 0.06];
/** Late guesses have the most to learn. Of those with more of the board unknown than this, one in so many is tried. */
const [EARLY, ONE_IN] = [0.6, 4];

/** The position in which logic sticks, or `undefined` if it wins. */
function sweep(position, layout, cell) {
  const sweeper = new Sweeper(position, layout);
  for (let other = 0; other < layout.length; other++)
    if (other === cell || isOpen(position.cells[other])) sweeper.open(other);
  return sweeper.sweep() ? undefined : sweeper.position;
}

/** The chance of winning after a safe cell is opened: the product of the safeties of the guesses, to the game's end. */
function playOut(position, layout, cell, seed) {
  const next = sweep(position, layout, cell);
  if (!next) return 1;
  const found = study(next);
  const guess = guessFor(next, found, QUICK);
  if (guess.winChance !== undefined) return guess.winChance;
  const spared = sparing(found.knowledge, layout, guess.cell, randomStream(seed, `${guess.cell}`));
  return (1 - found.risks[guess.cell]) * playOut(next, spared, guess.cell, seed);
}

function tryCells(position, { knowledge }, rated, random) {
  const others = rated.slice(BEST).filter(({ value }) => value > (1 - MARGIN) * rated[0].value);
  shuffle(others, random);
  const { counter } = knowledge.workspace;
  counter.count(knowledge);
  const draws = Array.from({ length: LAYOUTS }, () => ({
    drawn: sampleLayout(knowledge, counter, random),
    seed: `${random.below(2 ** 30)}`,
  }));
  return [...rated.slice(0, BEST), ...others.slice(0, OTHERS)].map(({ cell }) => ({
    cell,
    results: draws.map(({ drawn, seed }) => {
      const layout = sparing(knowledge, drawn, cell, randomStream(seed, `${cell}`));
      const mines = knowledge.unknownNeighbours(cell).filter((other) => layout[other]).length;
      return [mines, Number(playOut(position, layout, cell, seed).toFixed(4))];
    }),
  }));
}

function playGame(setup, random) {
  const first = firstMove(setup, setup.firstClick);
  const layout = layoutFor(setup, first);
  let position = sweep(blankPosition(setup), layout, first);
  while (position) {
    const found = study(position);
    const { basis, cell, rated } = guessFor(position, found, WIDE);
    if (basis === "endgame") return;
    if (rated && (found.knowledge.unknown < EARLY * layout.length || random.below(ONE_IN) === 0)) {
      const tried = tryCells(position, found, rated, random);
      console.log(JSON.stringify({ ...position, cells: position.cells.join(""), tried }));
    }
    position = layout[cell] ? undefined : sweep(position, layout, cell);
  }
}

/** Mostly expert, and enough of other shapes and densities for the networks to know them. */
function sizeFor(random) {
  if (random.below(8) > 0) return PRESETS.expert;
  const [width, height] = [8 + random.below(28), 8 + random.below(16)];
  const custom = { width, height, mines: Math.round((width * height * (14 + random.below(13))) / 100) };
  return pick([PRESETS.beginner, PRESETS.intermediate, custom, custom], random);
}

const [name, seconds] = process.argv.slice(2);
for (let game = 0; process.uptime() < Number(seconds); game++) {
  const seed = `tuning/${name}/${game}`;
  const random = randomStream(seed, "trials");
  playGame({ ...sizeFor(random), seed, firstClick: game % 10 ? "safe" : "open" }, random);
}
