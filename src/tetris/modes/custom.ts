import { InputError } from "../../core/errors.ts";
import { clockTime } from "../../core/text.ts";
import { RANDOMISERS } from "../engine/randomisers.ts";
import { srsShapes } from "../geometry/srs.ts";
import { FASTEST_LEVEL, modern, withGravity } from "../rulesets/modern.ts";
import { COUNTDOWN_MS, LIVE_FIGURES, type Mode } from "./mode.ts";

export const custom: Mode = {
  name: "custom",
  about: "Your own field, pieces and goal",
  levels: [1, FASTEST_LEVEL],
  options: ["width", "height", "randomiser", "previews", "hold", "gravity", "lines", "seconds", "start"],
  figures: ["score", "level", "lines", "time", ...LIVE_FIGURES],
  unit: ({ lines }) => (lines ? "time" : "score"),
  rules({
    width = modern.width,
    height = modern.visibleRows,
    randomiser = "bag",
    previews = modern.previews,
    hold = true,
    gravity,
  }) {
    const isStandard = width === modern.width && height === modern.visibleRows;
    const field = isStandard
      ? {}
      : { width, height: 2 * height, visibleRows: height, shapes: srsShapes(width, height) };
    const buttons = modern.buttons.filter((button) => hold || button !== "hold");
    return withGravity({ ...modern, ...field, randomiser: RANDOMISERS[randomiser], previews, buttons }, gravity);
  },
  goal: ({ lines, seconds }) => ({ lines, timeMs: seconds && 1000 * seconds }),
  script: ({ lines, seconds }) => (lines || seconds ? { countdownMs: COUNTDOWN_MS } : { isOpenEnded: true }),
  variant: ({ width = 10, height = 20, randomiser = "bag", previews = 5, hold, gravity, lines, seconds, level }) => [
    `${width}x${height}`,
    randomiser !== "bag" && randomiser,
    previews !== 5 && `next ${previews}`,
    hold === false && "no hold",
    gravity !== undefined && `g${gravity}`,
    !!lines && `${lines} lines`,
    !!seconds && clockTime(1000 * seconds),
    level > 1 && `from ${level}`,
  ],
  check({ lines, seconds, gravity, level }) {
    if (lines && seconds) throw new InputError({ code: "twoGoals" });
    if (gravity !== undefined && level > 1) throw new InputError({ code: "levelWithGravity" });
  },
};
