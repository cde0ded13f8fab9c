// Expert games a CPU second, beside JSMinesweeper on the same boards.
import { JS_MINESWEEPER, jsMinesweeper } from "../support/js-minesweeper.js";
import { boardOf, cpuMs, setupOf, solver } from "../support/solver.js";
import { inTurn } from "../support/timing.js";

const BATCH = 50;
const ROUNDS = 10;
const setup = setupOf("expert", "safe");

async function peerWins(from, to) {
  let wins = 0;
  for (let game = from; game < to; game++) {
    const board = boardOf(setup, game);
    wins += Number(await jsMinesweeper.wins(setup, board, solver.numbersOf(setup, board.layout)));
  }
  return wins;
}

const batchesOf = (play) => async (round) => {
  let wins;
  const ms = await cpuMs(async () => {
    wins = await play(round * BATCH, (round + 1) * BATCH);
  });
  return { ms, wins };
};

/** The first batch only warms up the compiler. */
function totalOf([, ...batches]) {
  const sum = (field) => batches.reduce((total, batch) => total + batch[field], 0);
  return { rate: (1000 * ROUNDS * BATCH) / sum("ms"), wins: sum("wins") };
}

export async function* measure() {
  const players = [(from, to) => solver.countWins(setup, from, to), ...(jsMinesweeper ? [peerWins] : [])];
  const [ours, peer] = (await inTurn(ROUNDS + 1, players.map(batchesOf))).map(totalOf);
  yield {
    name: "expert games a CPU second",
    unit: "/s",
    figure: ours.rate,
    baseline: peer?.rate,
    ...JS_MINESWEEPER,
    least: 3,
    note: `of ${ROUNDS * BATCH} games we won ${ours.wins}${peer ? ` and the peer ${peer.wins}` : ""}`,
  };
}
