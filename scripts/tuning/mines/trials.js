// Usage: trials SEED SECONDS
// Plays games. At each guess it tries several cells on the same few layouts, and prints what each led to.
import { pick, randomStream, shuffle } from "../../../src/core/random.ts";
import { layoutFor } from "../../../src/mines/deal.ts";
import { firstMove } from "../../../src/mines/layout.ts";
import { isOpen, Mark } from "../../../src/mines/position.ts";
import { PRESETS } from "../../../src/mines/size.ts";
import { guessFor, study } from "../../../src/mines/solver/analyse.ts";
import { sampleLayout } from "../../../src/mines/solver/counting/layouts.ts";
import { SAFE } from "../../../src/mines/solver/logic/knowledge.ts";
import { Sweeper } from "../../../src/mines/solver/logic/sweeper.ts";

const QUICK = {
  exact: { layouts: 150, work: 300_000 },
  narrow: { layouts: 1000, work: 1_000_000 },
  frontierCells: 5,
  interiorCells: 3,
};
const WIDE = { ...QUICK, narrow: QUICK.exact, frontierCells: 16, interiorCells: 14 };
const LAYOUTS = 4;
/** So many of the best cells are tried, and so many others at random whose value is within this share of the best. */
const [BEST, OTHERS, MARGIN] = [4, 2, 0.08];
const MOST_REMEMBERED = 20_000;

const guesses = new Map();
const keyOf = ({ cells }) => Buffer.from(cells).toString("latin1");

/** The position in which logic sticks, or `undefined` if it wins. */
function sweep(position, layout, cell) {
  const sweeper = new Sweeper(position, layout);
  for (let other = 0; other < layout.length; other++)
    if (other === cell || isOpen(position.cells[other])) sweeper.open(other);
  return sweeper.sweep() ? undefined : sweeper.position;
}

/** The layout if the cell is safe in it, and else another in which it is. */
function sparing(position, layout, cell, random) {
  if (!layout[cell]) return layout;
  const { knowledge } = study(position);
  const { counter } = knowledge.workspace;
  knowledge.settle(cell, SAFE);
  counter.count(knowledge);
  return sampleLayout(knowledge, counter, random);
}

function quickGuess(position) {
  const key = `${position.width}/${position.mines}/${keyOf(position)}`;
  if (!guesses.has(key)) {
    if (guesses.size === MOST_REMEMBERED) guesses.clear();
    const found = study(position);
    const { cell, rated, winChance } = guessFor(position, found, QUICK);
    guesses.set(key, { cell, risk: found.risks[cell], value: winChance ?? rated?.[0].value });
  }
  return guesses.get(key);
}

/**
 * The chance of winning after a safe cell is opened, as the solver rates the position where logic next sticks. It has
 * no rating for a forced guess, so that is played too, and counts by its safety: this has less noise than dying.
 */
function valueAfter(position, layout, cell, random) {
  const next = sweep(position, layout, cell);
  if (!next) return 1;
  const guess = quickGuess(next);
  return (
    guess.value ?? (1 - guess.risk) * valueAfter(next, sparing(next, layout, guess.cell, random), guess.cell, random)
  );
}

function tryCells(position, { knowledge }, rated, random) {
  const others = rated.slice(BEST).filter(({ value }) => value > (1 - MARGIN) * rated[0].value);
  shuffle(others, random);
  const { counter } = knowledge.workspace;
  counter.count(knowledge);
  const layouts = Array.from({ length: LAYOUTS }, () => sampleLayout(knowledge, counter, random));
  return [...rated.slice(0, BEST), ...others.slice(0, OTHERS)].map(({ cell }) => ({
    cell,
    results: layouts.map((drawn) => {
      const layout = sparing(position, drawn, cell, random);
      const mines = knowledge.unknownNeighbours(cell).filter((other) => layout[other]).length;
      return [mines, Number(valueAfter(position, layout, cell, random).toFixed(4))];
    }),
  }));
}

function playGame(setup, random) {
  const first = firstMove(setup, setup.firstClick);
  const layout = layoutFor(setup, first);
  const { width, height, mines } = setup;
  let position = sweep({ width, height, mines, cells: new Uint8Array(layout.length).fill(Mark.hidden) }, layout, first);
  while (position) {
    const found = study(position);
    const { basis, cell, rated } = guessFor(position, found, WIDE);
    if (basis === "endgame") return;
    if (rated) {
      const tried = tryCells(position, found, rated, random);
      console.log(
        JSON.stringify({ width, height, mines, cells: Buffer.from(position.cells).toString("base64"), tried }),
      );
    }
    position = layout[cell] ? undefined : sweep(position, layout, cell);
  }
}

/** Mostly expert, and enough of other shapes and densities for the network to know them. */
function sizeFor(random) {
  if (random.below(5) > 0) return PRESETS.expert;
  const [width, height] = [8 + random.below(28), 8 + random.below(16)];
  const custom = { width, height, mines: Math.round((width * height * (14 + random.below(13))) / 100) };
  return pick([PRESETS.beginner, PRESETS.intermediate, custom], random);
}

const [name, seconds] = process.argv.slice(2);
for (let game = 0; process.uptime() < Number(seconds); game++) {
  const seed = `tuning/${name}/${game}`;
  const random = randomStream(seed, "trials");
  playGame({ ...sizeFor(random), seed, firstClick: game % 6 ? "safe" : "open" }, random);
}
