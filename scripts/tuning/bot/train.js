// Usage: train NAME SECONDS RATE FILE
// Self-play, in which the value of each position is moved towards what a search from it finds.
import { writeFileSync } from "node:fs";
import { pick, randomStream } from "../../../src/core/random.ts";
import { DEATH, WIN } from "../../../src/tetris/bot/beam.ts";
import { networkFor, ROWS } from "../../../src/tetris/bot/learned/goals.ts";
import { Search } from "../../../src/tetris/bot/search.ts";
import { Learner } from "./learner.js";
import { WORLDS } from "./worlds.js";

const SEARCHES_A_ROUND = 1000;
/** Games that are played in turn, so that a round's samples differ, and the searches that one lasts on average. */
const [GAMES, GAME_LENGTH] = [50, 150];
/** In a hundred: the searches after which a line other than the best is followed, and a bad move is made. */
const [STRAYS, BLUNDERS] = [35, 2];

const [name, seconds, rate, file] = process.argv.slice(2);
const world = WORLDS[name];
const network = networkFor(name);
const random = randomStream(`tuning/${name}/${Date.now()}`, "training");
const searchFrom = (situation, more) =>
  new Search(situation, { ...world.goal(situation), width: world.width, ...more });

function targetOf(search, situation) {
  const [{ score, reward }] = search.layer;
  if (score < DEATH / 2 || (search.depth < situation.queue.length && !search.wins)) return undefined;
  const rest = score > WIN / 2 ? 0 : world.patience * (score - reward);
  return reward + rest - world.pace * search.depth;
}

/** Part of one of the search's lines, or else any move at all. */
function lineAfter(search, situation) {
  const roll = random.below(100);
  const chosen = roll < BLUNDERS ? searchFrom(situation, { depth: 1, width: 30 }).work() : search;
  const line = chosen.lineTo(roll < STRAYS ? pick(chosen.layer, random) : chosen.layer[0]);
  return line.slice(0, 1 + random.below(line.length));
}

/** Learns from a position, and gives the next; `undefined` if the game is over. */
function step(position, learner, totals) {
  const situation = world.deal(position, random);
  const search = searchFrom(situation);
  const value = search.appraiseStart();
  const features = network.features.slice();
  const found = targetOf(search.work(), situation);
  const target = Math.max(world.death, found ?? world.death);
  // A desperate position has a wide spread of results, which would drown the small differences between good ones.
  learner.remember(features, target, 1 / (1 + (Math.min(0, value - totals.usual) / 6) ** 2));
  totals.usual += (value - totals.usual) / 10_000;
  totals.error += (Math.abs(target - value) - totals.error) / 10_000;
  if (found === undefined || random.below(GAME_LENGTH) === 0) return undefined;
  const next = lineAfter(search, situation).reduce(world.play, situation);
  return next.left <= 0 ? undefined : world.between(next, random);
}

searchFrom(world.deal(world.start(random), random)).appraiseStart();
const learner = new Learner(ROWS[name], network.kernel.kinds.value, random);
const games = [];
const totals = { usual: 0, error: 0 };
for (let round = 1, saved = 0; saved < 10; round++) {
  const progress = Math.min(1, process.uptime() / Number(seconds));
  network.load(learner.rows);
  for (let search = 0; search < SEARCHES_A_ROUND; search++)
    games[search % GAMES] = step(games[search % GAMES] ?? world.start(random), learner, totals);
  const recent = (round * SEARCHES_A_ROUND) / 8 + SEARCHES_A_ROUND;
  learner.rehearse(world.rehearsals * SEARCHES_A_ROUND, recent, Number(rate) * (1.02 - progress));
  if (10 * progress < saved + 1) continue;
  saved++;
  writeFileSync(file, `[\n${learner.rows.map((row) => `[${row}]`).join(",\n")}\n]\n`);
  console.error(
    `${round * SEARCHES_A_ROUND} searches, value ${totals.usual.toFixed(2)}, error ${totals.error.toFixed(3)}`,
  );
}
