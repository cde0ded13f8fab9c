// The exact probabilities of expert positions, beside JSMinesweeper, and the whole analysis of large ones.
import { JS_MINESWEEPER, jsMinesweeper } from "../support/js-minesweeper.js";
import { cpuMs, setupOf, solver, stuckPositions } from "../support/solver.js";
import { inTurn, median } from "../support/timing.js";

const EXPERT_POSITIONS = 500;
const HINTED_GAMES = 300;
const LARGE_GAMES = 12;
/** One count is too short for the CPU clock. */
const REPEATS = 10;
/** The peer rounds its probabilities. */
const TOLERANCE = 1e-5;

const meanMs = async (work, repeats) =>
  (await cpuMs(() => {
    for (let count = 0; count < repeats; count++) work();
  })) / repeats;

/** The mines that one number at a time proves. */
function plainMines(position) {
  const knowledge = solver.Knowledge.of(position, solver.spareWorkspace(position));
  knowledge.prune();
  solver.applySingles(knowledge);
  return knowledge.trail.filter((cell) => knowledge.status[cell] === solver.MINE);
}

/** Also checks that the two agree, so that they are known to be doing the same work. */
function peerCount(position, known) {
  const count = jsMinesweeper.chancesFor(position, known);
  const { risks } = solver.study(position);
  const wrong = count().find(([cell, risk]) => !(Math.abs(risk - risks[cell]) < TOLERANCE));
  if (wrong) throw new Error(`JSMinesweeper gives cell ${wrong[0]} a risk of ${wrong[1]}, and we ${risks[wrong[0]]}`);
  return count;
}

/** The mines that the peer is told of. We always start from the numbers alone. */
const HEAD_STARTS = { "expert probabilities": () => [], "the same, peer told plain mines": plainMines };

async function* expertRows() {
  const positions = [];
  for (let game = 0; positions.length < EXPERT_POSITIONS; game++) {
    positions.push(...stuckPositions(setupOf("expert", "safe"), game));
  }
  const ourCounts = positions.map((position) => () => solver.study(position));
  const peerCounts = Object.values(jsMinesweeper ? HEAD_STARTS : {}).map((knownIn) =>
    positions.map((position) => peerCount(position, knownIn(position))),
  );
  const samplers = [ourCounts, ...peerCounts].map((counts) => (round) => meanMs(counts[round], REPEATS));
  // The first pass warms up the compiler.
  await inTurn(EXPERT_POSITIONS, samplers);
  const [ours, ...peers] = await inTurn(EXPERT_POSITIONS, samplers);
  for (const [index, name] of Object.keys(HEAD_STARTS).entries()) {
    const baseline = peers[index] && median(peers[index]);
    yield { name, unit: "ms", figure: median(ours), baseline, ...JS_MINESWEEPER, limit: 1 / 6 };
  }
}

/** The positions of large games that are at least a tenth open. */
function largePositions() {
  const setup = setupOf("100x100/2000", "open");
  const shareOpen = ({ cells, mines }) => cells.filter((cell) => cell <= 8).length / (cells.length - mines);
  return Array.from({ length: LARGE_GAMES }, (_, game) => [...stuckPositions(setup, game)])
    .flat()
    .filter((position) => shareOpen(position) >= 0.1);
}

async function largeRow() {
  const positions = largePositions();
  const [times] = await inTurn(positions.length, [(round) => meanMs(() => solver.analyse(positions[round]), 1)]);
  const inexact = positions.filter((position) => !solver.study(position).exact).length;
  return {
    name: "100×100/2000: slowest analysis",
    unit: "ms",
    figure: Math.max(...times),
    baseline: 100,
    against: "goal",
    limit: 1,
    note: `of ${positions.length} positions, ${inexact} inexact; the median is ${median(times).toPrecision(2)} ms`,
  };
}

/** The slowest hints are near the end, where the game is searched. */
async function hintRow() {
  const games = Array.from({ length: HINTED_GAMES }, (_, game) => [...stuckPositions(setupOf("expert", "safe"), game)]);
  const positions = games.flat();
  const [times] = await inTurn(positions.length, [(round) => meanMs(() => solver.hintFor(positions[round]), 1)]);
  const note = `of ${positions.length} positions; the median is ${median(times).toPrecision(2)} ms`;
  return {
    name: "expert: slowest hint",
    unit: "ms",
    figure: Math.max(...times),
    baseline: 100,
    against: "goal",
    limit: 1,
    note,
  };
}

export async function* measure() {
  yield* expertRows();
  yield await hintRow();
  yield await largeRow();
}
