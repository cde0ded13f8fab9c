// A review in words.
import { clockTime, plural } from "../../core/text.ts";
import { shortNameOf } from "../grid.ts";
import type { Review, ReviewedMove } from "../review/review.ts";
import type { Hint } from "../solver/hint.ts";
import { percent } from "./proof.ts";

function deed({ type, cell }: ReviewedMove): string {
  return `${type === "chord" ? "chording" : "opening"} ${shortNameOf(cell)}`;
}

function alternative(hint: Hint | undefined, withReason: boolean): string {
  return hint ? ` ${shortNameOf(hint.cell)} was safe.${withReason ? ` ${hint.steps[2]}` : ""}` : "";
}

/** What is to be said of a move, to follow the words for the move itself. */
function verdictOn(move: ReviewedMove, withReason: boolean): string {
  switch (move.verdict) {
    case "first":
      return "was the first click.";
    case "safe":
      return "was proven safe.";
    case "needless":
      return `was a needless guess, with a risk of ${percent(move.risk)}.${alternative(move.instead, withReason)}`;
    case "mine":
      return `was certain to hit a mine.${withReason && move.why ? ` ${move.why}` : ""}${alternative(move.instead, withReason && !move.why)}`;
    case "forced": {
      const guess = `was a forced guess, with a risk of ${percent(move.risk)}`;
      if (move.isCoinToss) return `${guess}: a 50/50 that no number could ever settle.`;
      if (shortNameOf(move.best) === shortNameOf(move.cell)) return `${guess}, and the best one.`;
      if (move.risk <= move.bestRisk + 0.001)
        return `${guess}, and no riskier than the solver's own choice, ${shortNameOf(move.best)}.`;
      return `${guess}; the best was ${shortNameOf(move.best)}, at ${percent(move.bestRisk)}.`;
    }
  }
}

export function describeMove(review: Review, index: number): string {
  const move = review.moves[index];
  const wait = review.hesitations.includes(index) ? `, after ${(Math.floor(move.waitMs / 100) / 10).toFixed(1)} s` : "";
  return `Move ${index + 1} (${clockTime(move.timeMs, 1)}${wait}): ${deed(move)} ${verdictOn(move, true)}`;
}

export function headline({ outcome, cause, moves }: Review): string {
  const last = moves.at(-1);
  if (cause && last)
    return `The loss was ${cause === "mistake" ? "a mistake" : cause}: ${deed(last)} ${verdictOn(last, false)}`;
  const mistakes = moves.filter((move) => move.isMistake).length;
  return `${outcome === "won" ? "A win" : "An unfinished game"} with ${mistakes ? plural(mistakes, "mistake") : "no mistake"}.`;
}

/** The guesses, the speed and the clicks, a line each. */
export function figureLines({ moves, survival, figures, timeMs }: Review): string[] {
  const count = (verdict: string) => moves.filter((move) => move.verdict === verdict).length;
  const { bbbv, solvedBbbv, bbbvPerSecond, efficiency, leftClicks, rightClicks, chords } = figures;
  const guesses = count("forced") + count("needless");
  return [
    guesses
      ? `Guesses: ${count("forced")} forced, ${count("needless")} needless; the chance of surviving them was ${percent(survival)}.`
      : "No guess was taken.",
    `${clockTime(timeMs, 2)}  3BV ${solvedBbbv}/${bbbv}  3BV/s ${bbbvPerSecond.toFixed(2)}  efficiency ${Math.round(100 * efficiency)}%  ` +
      `left ${leftClicks} right ${rightClicks} chord ${chords}`,
  ];
}
