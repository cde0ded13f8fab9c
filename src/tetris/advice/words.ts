// The words for advice. A front end loads this without the bot.
import { plural } from "../../core/text.ts";
import { spinName } from "../engine/clear.ts";
import type { Feat, Reason } from "./coach.ts";
import type { Harm } from "./harm.ts";

const SIZES = ["", "single", "double", "triple", "Tetris"];

export function clearName({ lines, spin, piece }: Feat): string {
  return spin === "none" ? SIZES[lines] : `${spinName(spin, piece)} ${SIZES[lines]}`;
}

/** With its article. */
function wordFeat(feat: Feat): string {
  const name = clearName(feat);
  return `${/^[ILOS]-/.test(name) ? "an" : "a"} ${name}`;
}

/** A phrase to follow "It". "In 4" counts this piece, as the numbers of a plan do. */
export function wordReason(reason: Reason): string {
  const within = "wait" in reason && reason.wait > 0 ? ` in ${reason.wait + 1}` : "";
  switch (reason.type) {
    case "wins":
      return `ends the race${within}`;
    case "survives":
      return "leaves room for the next piece";
    case "clearsField":
      return "makes a perfect clear";
    case "perfectClear":
      return `leads to a perfect clear${within}`;
    case "cancels":
      return `cancels ${plural(reason.rows, "row")} of garbage with ${wordFeat(reason)}`;
    case "surges":
      return `lets a surge of ${plural(reason.rows, "line")} go with ${wordFeat(reason)}`;
    case "keepsChain":
      return `keeps back-to-back with ${wordFeat(reason)}`;
    case "digs":
      return `digs ${plural(reason.rows, "row")} of garbage${within}`;
    case "scores":
      return `scores ${wordFeat(reason)}`;
    case "makesSlot":
      return "makes a slot for a T-spin";
    case "fewerHoles":
      return "gets rid of a hole";
    case "leadsToClear":
      return `leads to a clear${within}`;
    case "setsUp":
      return `sets up ${wordFeat(reason)}${within}`;
    case "keepsWell":
      return "keeps the well open";
    case "noNewHole":
      return "makes no new hole";
    case "coversBriefly":
      return `covers a gap, which is gone again${within}`;
    case "bestStack":
      return "covers a gap, but leaves the best stack for these pieces";
  }
}

/** A phrase to follow "Your O". */
export function wordHarm(harm: Harm): string {
  switch (harm.type) {
    case "toppedOut":
      return "topped out";
    case "endangered":
      return "left the stack in danger of topping out";
    case "delayedWin":
      return "put off the finish";
    case "cappedWell":
      return "capped the well";
    case "buriedGarbage":
      return harm.isNext ? "covered the next gap in the garbage" : "buried the gap in the garbage";
    case "madeHoles":
      return `left ${harm.count === 1 ? "a hole" : `${harm.count} holes`}`;
    case "spoiledSlot":
      return "spoiled the T-slot";
    case "madePit":
      return "made a shaft that only an I fills";
    case "missedPerfectClear":
      return "missed a perfect clear";
    case "letGarbageIn":
      return `cleared nothing, with ${plural(harm.count, "row")} of garbage coming`;
    case "burned":
      return `burned ${plural(harm.count, "line")} without need`;
    case "brokeBackToBack":
      return "broke back-to-back";
    case "usedUp":
      return "was spent on stacking";
    case "stackedHigh":
      return "took the stack higher than it had to go";
    case "roughened":
      return "left a rough surface";
    case "passedUp":
      return `passed up ${wordFeat(harm)}`;
    case "slowedDig":
      return "slowed the digging";
  }
}
