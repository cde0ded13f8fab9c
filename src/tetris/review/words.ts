// The words for the coach's reasons and for a review. A front end loads this without the bot.
import { plural } from "../../core/text.ts";
import type { Reason } from "../bot/coach.ts";
import { type Choice, pieceOf } from "../bot/situation.ts";
import { cellsOf } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import { costliest, LEAST_COST } from "./costs.ts";
import type { Verdict } from "./judge.ts";

/** A clear no more than this many pieces away is one that a move sets up. */
const SOON = 2;

const SIZES = ["", "single", "double", "triple", "Tetris"];
const SPIN_WORDS: Record<Spin, string> = { none: "", mini: "mini T-spin ", full: "T-spin " };

function clearName({ lines, spin }: { lines: number; spin: Spin }): string {
  return SPIN_WORDS[spin] + SIZES[lines];
}

/** A phrase to follow "It". */
export function wordReason(reason: Reason): string {
  switch (reason.type) {
    case "clearsField":
      return "clears the whole field";
    case "clearsGarbage":
      return "clears a row of garbage";
    case "scores":
      return `scores a ${clearName(reason)}`;
    case "fewerHoles":
      return "leaves fewer holes";
    case "leadsToClear":
      return `leads to a clear in ${plural(reason.wait, "more piece")}`;
    case "setsUp":
      return reason.wait <= SOON
        ? `sets up a ${clearName(reason)}`
        : `builds towards a ${clearName(reason)}, ${reason.wait} pieces on`;
    case "keepsWell":
      return "keeps the well open";
    case "noNewHole":
      return "makes no new hole";
    case "bestStack":
      return "leaves the stack that the bot rates best";
  }
}

export function reviewSummary(verdicts: readonly Verdict[]): string {
  const sound = verdicts.filter(({ cost }) => cost < LEAST_COST).length;
  return `${sound} of ${plural(verdicts.length, "piece")} went about as well as the bot's would have.`;
}

function wordPlace(choice: Choice): string {
  const cells = cellsOf(pieceOf(choice)).map(([x, y]) => `${x + 1},${y + 1}`);
  return `${choice.piece} on ${cells.join(" ")}`;
}

function wordVerdict({ number, cost, played, choice, reason }: Verdict): string {
  return `Piece ${number + 1} cost ${cost.toFixed(1)}: ${wordPlace(played)}. The ${wordPlace(choice)} ${wordReason(reason)}.`;
}

export function reviewText(verdicts: readonly Verdict[]): string {
  const summary = reviewSummary(verdicts);
  const lines = costliest(verdicts).map(wordVerdict);
  return lines.length > 0 ? [summary, "Cells are column,row from the bottom left.", ...lines].join("\n") : summary;
}

/** A review as plain data, with its reasons in words. */
export interface TetrisReview {
  readonly game: "tetris";
  readonly summary: string;
  /** The `number` of each placement that cost most. */
  readonly costliest: readonly number[];
  readonly placements: readonly (Omit<Verdict, "reason"> & { readonly reason: string })[];
}

export function reportOf(verdicts: readonly Verdict[]): TetrisReview {
  return {
    game: "tetris",
    summary: reviewSummary(verdicts),
    costliest: costliest(verdicts).map(({ number }) => number),
    placements: verdicts.map((verdict) => ({ ...verdict, reason: wordReason(verdict.reason) })),
  };
}
