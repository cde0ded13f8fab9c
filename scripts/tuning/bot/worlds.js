// The games in which the bot's networks are trained. A position has no queue: `deal` draws one for each search, so that
// its value is for pieces that are not known yet, as at the end of the previews.
import { pick, shuffle } from "../../../src/core/random.ts";
import { PLAIN_RULES } from "../../../src/tetris/bot/in-force.ts";
import { attackGoal, classicGoal, digGoal } from "../../../src/tetris/bot/learned/goals.ts";
import { afterMove, LETTERS } from "../../../src/tetris/bot/situation.ts";
import { garbageRow } from "../../../src/tetris/engine/garbage.ts";
import { EMPTY, emptyField, GARBAGE } from "../../../src/tetris/geometry/field.ts";
import { HEIGHT, WIDTH } from "../../../src/tetris/moves/rows.ts";
import { nes } from "../../../src/tetris/rulesets/nes.ts";

const IN_SIGHT = 6;
const DIG_DEPTH = 9;
const BLANK = { field: emptyField(WIDTH, HEIGHT), hold: "free", streak: 0, backToBack: false, pending: 0 };
const bagged = (random) => ({ ...BLANK, held: pick([...LETTERS], random), undealt: LETTERS });

function dealFromBags(position, random) {
  const [rest, next] = [[...position.undealt], [...LETTERS]];
  shuffle(rest, random);
  shuffle(next, random);
  const bag = (rest.length > IN_SIGHT ? rest : [...rest, ...next]).slice(IN_SIGHT).sort().join("");
  return { ...position, queue: [...rest, ...next].slice(0, IN_SIGHT).join(""), bag };
}

/** The last piece of a bag may be played though it is beyond the previews. */
function playFromBags(before, choice) {
  const situation = before.queue ? before : { ...before, queue: before.bag };
  return { ...afterMove(situation, choice), undealt: situation.undealt.replace(situation.queue[0], "") || LETTERS };
}

const raised = (position, hole) => ({ ...position, field: [garbageRow(WIDTH, hole), ...position.field.slice(0, -1)] });
const garbageIn = ({ field }) => field.filter((row) => row.includes(GARBAGE)).length;

function refilled(position, random) {
  if (garbageIn(position) >= Math.min(DIG_DEPTH, position.left)) return position;
  const hole = (position.field[0].indexOf(EMPTY) + 1 + random.below(WIDTH - 1)) % WIDTH;
  return refilled(raised(position, hole), random);
}

/**
 * `pace` is taken from the rewards for each piece, to keep values near 0, and `death` is the value of topping out.
 * A search's end is discounted by `patience`. `rehearsals` are the steps of descent for each search.
 */
export const WORLDS = {
  attacking: {
    width: 18,
    pace: 0.95,
    death: -20,
    patience: 0.94,
    rehearsals: 8,
    // Each game has a pressure of its own, in bursts of garbage for every hundred searches.
    start: (random) => ({ ...bagged(random), pressure: pick([0, 15, 30, 45], random) }),
    goal: () => attackGoal(),
    deal: dealFromBags,
    play: playFromBags,
    between(before, random) {
      let [position, hole] = [before, random.below(WIDTH)];
      for (let rows = random.below(100) < before.pressure ? 1 + random.below(7) : 0; rows > 0; rows--) {
        position = { ...raised(position, hole), streak: 0 };
        if (random.below(10) < 3) hole = random.below(WIDTH);
      }
      return position;
    },
  },
  digging: {
    width: 14,
    pace: 1,
    death: -20,
    patience: 0.96,
    rehearsals: 8,
    start: (random) =>
      refilled({ ...bagged(random), left: 10 + random.below(120), rules: { ...PLAIN_RULES, flips: true } }, random),
    goal: ({ left }) => digGoal(left),
    deal: dealFromBags,
    play(before, choice) {
      const after = playFromBags(before, choice);
      return { ...after, left: before.left - garbageIn(before) + garbageIn(after) };
    },
    between: refilled,
  },
  classic: {
    width: 5,
    pace: 0,
    death: -50,
    patience: 0.985,
    rehearsals: 3,
    start(random) {
      const usual = { tapFrames: 5, fallFrames: pick([2, 3], random) };
      const any = { tapFrames: 2 + random.below(6), fallFrames: pick([1, 2, 2, 3, 3, 4, 6], random) };
      const speeds = random.below(4) > 0 ? usual : any;
      return { ...BLANK, hold: "never", goal: classicGoal(speeds), last: undefined };
    },
    goal: ({ goal }) => goal,
    deal(position, random) {
      const [now] = nes.randomiser(nes.shapes, random, { name: position.last });
      return { ...position, queue: now.name + nes.randomiser(nes.shapes, random, now)[0].name };
    },
    play: (before, choice) => ({ ...afterMove(before, choice), last: choice.piece }),
    between: (position) => position,
  },
};
