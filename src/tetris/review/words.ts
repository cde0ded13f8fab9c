// The words for a review. A front end loads this without the bot.
import { grouped, listOf, plural, ratio } from "../../core/text.ts";
import type { Aim } from "../advice/aim.ts";
import { wordHarm, wordReason } from "../advice/words.ts";
import { POINTS_A_LINE } from "../bot/node.ts";
import { type Choice, pieceOf } from "../bot/situation.ts";
import { cellsOf } from "../geometry/piece.ts";
import type { TetrisState } from "../state.ts";
import { FRAME } from "../timing/frames.ts";
import { type Cause, costliest, LEAST_COST, lossesIn, msLost, slowest } from "./costs.ts";
import type { Verdict } from "./judge.ts";

const CAUSES: Record<Cause, string> = {
  pause: "pause",
  finesse: "finesse fault",
  softDrop: "soft drop",
  wasted: "wasted piece",
};

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

/** Played out to the end, a move loses only this share of its cost, since a search is surest of its own line. */
const REALISED = { byWeights: 0.6, dig: 0.9 };
/** A larger cost is the bot's fear of topping out. */
const LARGEST_COST = 10;

/** What a cost comes to in the mode's own terms. A sprint and the NES have no fair figure for it. */
function amountOf({ aim, cost, harm }: Verdict): number {
  if (harm?.type === "delayedWin") return harm.count;
  if (harm?.type === "toppedOut" || harm?.type === "endangered" || aim.type === "sprint" || aim.type === "nes")
    return 0;
  const share = aim.type === "dig" ? REALISED.dig : REALISED.byWeights;
  return share * Math.min(LARGEST_COST, cost) * (aim.type === "score" ? POINTS_A_LINE * aim.level : 1);
}

function wordAmount({ type }: Aim, amount: number): string {
  if (type === "score") return `${grouped(Number(amount.toPrecision(2)))} points`;
  return type === "attack" ? `${plural(Math.round(amount), "line")} of attack` : plural(Math.round(amount), "piece");
}

/** What was wrong with a placement; empty if nothing was. */
export function wordMistake(verdict: Verdict): string {
  const { harm, played, aim } = verdict;
  if (!harm) return "";
  const amount = amountOf(verdict);
  return `Your ${played.piece} ${wordHarm(harm)}${amount > 0 ? `: about ${wordAmount(aim, amount)}` : ""}.`;
}

/** Where one piece of a sprint lost time; empty if it lost none. */
export function wordTimeLost({ lost }: Verdict): string {
  if (!lost) return "";
  const { pause, finesse, softDrop, presses = 0, keys } = lost;
  return [
    pause > 0 && `You paused ${seconds(pause)} longer than usual.`,
    keys &&
      `It took ${plural(presses, "key")} where ${keys.length} would do${finesse > 0 ? `: ${seconds(finesse)}` : ""}.`,
    softDrop > 0 && `The soft drop took ${seconds(softDrop)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function wordSprint(verdicts: readonly Verdict[], end: TetrisState): string {
  const losses = Object.entries(lossesIn(verdicts, end)).filter(([, { ms }]) => ms > 0);
  const total = losses.reduce((sum, [, { ms }]) => sum + ms, 0);
  const parts = losses
    .sort(([, a], [, b]) => b.ms - a.ms)
    .map(([cause, { count, ms }]) => `${seconds(ms)} to ${plural(count, CAUSES[cause as Cause])}`);
  if (total === 0) return "No time was lost to pauses, finesse, soft drops or wasted pieces.";
  return parts.length === 1 ? `You lost ${parts[0]}.` : `You lost about ${seconds(total)}: ${listOf(parts)}.`;
}

function wordYield(verdicts: readonly Verdict[], end: TetrisState): string {
  const [{ aim }] = verdicts;
  const { score, dug, lines, tetrises } = end.tally;
  const pieces = plural(verdicts.length, "piece");
  const attack = verdicts.reduce((sum, verdict) => sum + verdict.attack, 0);
  switch (aim.type) {
    case "sprint":
      return wordSprint(verdicts, end);
    case "dig":
      return `${pieces} dug ${plural(dug, "row")}${dug > 0 ? `, at ${ratio(verdicts.length, dug).toFixed(1)} a row` : ""}.`;
    case "score":
      return `${pieces} scored ${grouped(score)}.`;
    case "attack":
      return `${pieces} made ${plural(attack, "line")} of attack, ${ratio(attack, verdicts.length).toFixed(2)} a piece.`;
    case "nes": {
      const rate = `${pieces} scored ${grouped(score)}, with ${Math.round(100 * ratio(4 * tetrises, lines))}% of lines in Tetrises.`;
      return `${rate} Only what ${Math.round(1e6 / (FRAME * aim.tapFrames))} shifts a second could reach is advised.`;
    }
  }
}

/** `end` is the player's own game as it ended. */
export function reviewSummary(verdicts: readonly Verdict[], end: TetrisState): string {
  if (verdicts.length === 0) return "No piece was placed.";
  const [{ aim }] = verdicts;
  const faulted = verdicts.filter(({ cost }) => cost >= LEAST_COST);
  const marked = costliest(verdicts);
  const amount = marked.reduce((sum, verdict) => sum + amountOf(verdict), 0);
  const which = marked.length < faulted.length ? `, and the worst ${marked.length} cost` : ", at a cost of";
  const toll = amount > 0 && aim.type !== "sprint" ? `${which} about ${wordAmount(aim, amount)}` : "";
  const placing =
    faulted.length > 0
      ? `${plural(faulted.length, "piece")} had a clearly better place${toll}.`
      : "No piece was misplaced.";
  return `${wordYield(verdicts, end)} ${placing}`;
}

function wordCells(choice: Choice): string {
  return cellsOf(pieceOf(choice))
    .map(([x, y]) => `${x + 1},${y + 1}`)
    .join(" ");
}

function wordVerdict(verdict: Verdict): string {
  const { number, played, plan, reason, harm } = verdict;
  const better = harm && `${wordMistake(verdict)} The ${plan[0].piece} on ${wordCells(plan[0])} ${wordReason(reason)}.`;
  const said = [better, wordTimeLost(verdict)].filter(Boolean).join(" ");
  return `Piece ${number + 1}, ${played.piece} on ${wordCells(played)}. ${said}`;
}

export function reviewText(verdicts: readonly Verdict[], end: TetrisState): string {
  const summary = reviewSummary(verdicts, end);
  const notable = new Set([...costliest(verdicts), ...slowest(verdicts)]);
  const lines = verdicts.filter((verdict) => notable.has(verdict)).map(wordVerdict);
  return lines.length > 0 ? [summary, "Cells are column,row from the bottom left.", ...lines].join("\n") : summary;
}

interface Placed extends Pick<Verdict, "number" | "played" | "plan" | "cost"> {
  /** The first of `plan`. */
  readonly choice: Choice;
  readonly reason: string;
  /** What the move broke or missed, as a phrase to follow "It". */
  readonly harm?: string;
  readonly lostMs?: number;
}

/** A review as plain data, with its reasons in words. */
export interface TetrisReview {
  readonly game: "tetris";
  /** What it was judged by. `null` if no piece was placed. */
  readonly aim: Aim["type"] | null;
  readonly summary: string;
  /** The `number` of each placement that cost most. */
  readonly costliest: readonly number[];
  /** In a sprint. */
  readonly timeLost?: ReturnType<typeof lossesIn>;
  readonly placements: readonly Placed[];
}

export function reportOf(verdicts: readonly Verdict[], end: TetrisState): TetrisReview {
  const aim = verdicts[0]?.aim.type ?? null;
  const placements = verdicts.map((verdict): Placed => {
    const { number, played, plan, cost, reason, harm, lost } = verdict;
    const extras = { ...(harm && { harm: wordHarm(harm) }), ...(lost && { lostMs: msLost(verdict) }) };
    return { number, played, choice: plan[0], cost, reason: wordReason(reason), plan, ...extras };
  });
  return {
    game: "tetris",
    aim,
    summary: reviewSummary(verdicts, end),
    costliest: costliest(verdicts).map(({ number }) => number),
    ...(aim === "sprint" && { timeLost: lossesIn(verdicts, end) }),
    placements,
  };
}
