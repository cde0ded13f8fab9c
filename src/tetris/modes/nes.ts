import { InputError } from "../../core/errors.ts";
import { raise, withModeRandom } from "../engine/garbage.ts";
import { EMPTY, GARBAGE } from "../geometry/field.ts";
import { LAST_SPEED, nes as nesRules } from "../rulesets/nes.ts";
import type { Play, TetrisSetup } from "../state.ts";
import type { Mode } from "./mode.ts";

const B_TYPE_LINES = 25;
/** The rows of garbage at the console's heights 1 to 5. */
const HEIGHT_ROWS = [3, 5, 8, 10, 12];

/** Rows of scattered blocks, each with at least one gap. Of eight other cells, `filled` have a block. */
function scatter(play: Play, filled: number): void {
  const { width } = play.rules;
  const row = () =>
    withModeRandom(play, (random) => {
      const gap = random.below(width);
      const cell = (x: number) => (x !== gap && random.below(8) < filled ? GARBAGE : EMPTY);
      return Array.from({ length: width }, (_, x) => cell(x)).join("");
    });
  raise(play, Array.from({ length: play.setup.garbage ?? 0 }, row));
}

/** For a B-type win. The console reads only the level's last digit. Rows between two heights count as the lower. */
function winBonus({ level, garbage = 0 }: TetrisSetup): number {
  return 1000 * ((level % 10) + HEIGHT_ROWS.filter((rows) => rows <= garbage).length);
}

export const nes: Mode = {
  name: "nes",
  about: "The 1989 rules, frame for frame",
  levels: [0, LAST_SPEED],
  options: ["type", "garbage", "uncapped", "start"],
  figures: ["score", "level", "lines", "time", "tetrisRate", "drought", "burn", "pace"],
  unit: () => "score",
  rules: ({ type, uncapped }) => ({
    ...nesRules,
    ...(type === "b" && { levelAt: (start) => start }),
    ...(uncapped && { mostScore: undefined }),
  }),
  goal: ({ type }) => (type === "b" ? { lines: B_TYPE_LINES } : {}),
  script: () => ({ begin: (play) => scatter(play, 4), bonus: winBonus }),
  // No B-type game comes near the cap.
  variant: ({ type, level, garbage, uncapped }) => [
    type === "b" && "B",
    level > 0 && `from ${level}`,
    !!garbage && `+${garbage}`,
    uncapped && type !== "b" && "uncapped",
  ],
  check({ type, garbage, start }) {
    if (garbage && type !== "b") throw new InputError({ code: "garbageNeedsTypeB" });
    if (!start) return;
    const [rows, most] = [start.rows.length, nesRules.visibleRows];
    if (garbage) throw new InputError({ code: "startWithGarbage" });
    if (start.held) throw new InputError({ code: "startHoldsInNes" });
    if (rows > most) throw new InputError({ code: "startTooHigh", rows, most });
  },
};

/** Under version 1 of the rules: denser garbage, no bonus, and a point for every row of soft drop. */
export const firstNes: Mode = {
  ...nes,
  rules: (setup) => ({ ...nes.rules(setup), afterSoftDrop: undefined }),
  script: () => ({ begin: (play) => scatter(play, 5) }),
};
