import { emptyField } from "../geometry/field.ts";
import { steady, withGravity } from "../rulesets/modern.ts";
import { LIVE_FIGURES, type Mode } from "./mode.ts";

export const zen: Mode = {
  name: "zen",
  about: "No end, and no way to lose",
  levels: [1, 1],
  options: ["gravity", "start"],
  figures: ["score", "lines", "time", ...LIVE_FIGURES],
  unit: () => "lines",
  rules: ({ gravity }) => withGravity(steady, gravity),
  goal: () => ({}),
  script: () => ({
    isOpenEnded: true,
    // A full field is swept away, unless it filled with no key pressed: then nobody is there, and the game ends.
    rescues(play) {
      if (play.rescuedAtKeys === play.tally.keys) return false;
      play.rescuedAtKeys = play.tally.keys;
      play.field = emptyField(play.rules.width, play.rules.height);
      return true;
    },
  }),
};
