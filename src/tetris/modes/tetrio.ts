// A game that was played in TETR.IO. A rival's attacks are actions in it, and its last action says how it ended.
import { InputError } from "../../core/errors.ts";
import { clockTime } from "../../core/text.ts";
import type { TetrisSetup } from "../state.ts";
import { type TetrioRules, tetrioRuleset } from "../tetrio/rules.ts";
import { exchangeGarbage, receive } from "../versus/garbage.ts";
import { LIVE_FIGURES, type Mode } from "./mode.ts";

/** Every frame is run, so a game has to have an end. */
export const LONGEST_FRAMES = 60 * 3600;

function rulesIn({ tetrio }: TetrisSetup): TetrioRules {
  if (tetrio) return tetrio;
  throw new InputError("a game of this mode comes from a TETR.IO file");
}

export const tetrio: Mode = {
  name: "tetrio",
  about: "A game from TETR.IO",
  levels: [1, 99],
  options: ["tetrio", "lines", "seconds"],
  figures: ["score", "lines", "time", ...LIVE_FIGURES],
  unit: ({ lines, tetrio }) => (lines ? "time" : tetrio?.isVersus ? "survived" : "score"),
  rules: (setup) => tetrioRuleset(rulesIn(setup), setup.handling),
  goal: ({ lines, seconds }) => ({ lines, timeMs: seconds && 1000 * seconds }),
  script: (setup) => ({
    isOpenEnded: rulesIn(setup).isVersus || !(setup.lines || setup.seconds),
    due: () => (LONGEST_FRAMES * 1_000_000) / 60,
    tick(play) {
      play.outcome = "won";
    },
    ...(rulesIn(setup).isVersus && { afterLock: exchangeGarbage, receive }),
  }),
  variant: ({ lines, seconds, tetrio }) => [
    tetrio?.isVersus && (tetrio.attack.surge ? "league" : "versus"),
    !!lines && `${lines} lines`,
    !!seconds && clockTime(1000 * seconds),
  ],
  check: (setup) => void rulesIn(setup),
};
