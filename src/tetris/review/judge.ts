// A verdict on each piece of a game. docs/tetris-advice.md has the method.
import { type Aim, aimOf, tapFramesIn } from "../advice/aim.ts";
import { type Advice, adviceOn, plainest } from "../advice/coach.ts";
import { type Harm, harmOf, isDamage } from "../advice/harm.ts";
import { beginsWith, bestLine, delayOf, type Line } from "../advice/line.ts";
import { holesIn } from "../advice/stack.ts";
import { type Choice, pieceOf, type Situation } from "../bot/situation.ts";
import { totalOf } from "../engine/attack.ts";
import type { Clear } from "../engine/clear.ts";
import { placed } from "../geometry/field.ts";
import { LEAST_COST } from "./costs.ts";
import { featAfter, sequelOf } from "./sequel.ts";
import { type TimeLost, timesLost } from "./time.ts";
import { escapeFrom } from "./top-out.ts";
import { type AnyReplay, isVersus, type Turn, turnsOf } from "./turns.ts";

/** Its plan begins with the move that was played if the bot has none better. */
export interface Verdict extends Advice, Pick<Turn, "number" | "action" | "time" | "played" | "ms"> {
  readonly aim: Aim;
  readonly clear: Clear;
  /** The lines of attack that the move made. */
  readonly attack: number;
  /** How much worse the move was than the plan's, in about lines of attack. 0 if there is none better. */
  readonly cost: number;
  /** For a cost that is beyond doubt. */
  readonly harm?: Harm;
  /** The bot had another move, and what the player went on to do was at least as good. */
  readonly isBorneOut?: boolean;
  /** In a sprint. */
  readonly lost?: TimeLost;
}

/** Every piece gets a quick look, and one that seems costly a second, wider one. */
export const WIDTHS = { quick: 16, wide: 120 };
const MOST_COST = 99;
/** For a move that broke nothing. */
const LEAST_CHANCE = 2.5;
/** As many pieces as a player has in sight, and as two bags have. */
const IN_SIGHT = 7;
const SEQUEL = 14;

const betterOf = (a: Line, b: Line) => (b.steps.length > 0 && b.worth > a.worth ? b : a);

/** Nobody is faulted for missing a perfect clear that was further off than this, or for a piece in a finish that was. */
const FORESEEN = { perfect: 5, win: 2 };

/** The search mends a hole more cheaply than a player can. So a move that is worse at all pays for each that it leaves. */
const HOLES = { cost: 0.3, most: 4 };

function costOf({ field }: Situation, own: Line, best: Line): number {
  if (best.ending !== "win") {
    if (best.worth <= own.worth) return 0;
    const [left, needed] = [own, best].map(({ steps: [first] }) => holesIn(placed(field, pieceOf(first)).field));
    const holes = Math.max(0, Math.min(HOLES.most, left - Math.max(needed, holesIn(field))));
    return Math.min(MOST_COST, best.worth - own.worth + HOLES.cost * holes);
  }
  const delay = delayOf(own, best);
  return delay > 0 && best.steps.length <= FORESEEN.win ? Math.max(LEAST_COST, delay) : delay;
}

/** The best line, and the best that begins with the move played. Each is a search of one size, so they can be compared. */
function compared({ situation, played }: Turn, aim: Aim, width: number): { own: Line; best: Line } {
  const free = bestLine(situation, aim, width);
  if (beginsWith(free, played)) return { own: free, best: free };
  const own = bestLine(situation, aim, width, [played]);
  const best = free.steps[0] && !free.ending ? betterOf(free, bestLine(situation, aim, width, [free.steps[0]])) : free;
  return { own, best: betterOf(own, best.worth > own.worth ? plainest(situation, aim, width, best) : best) };
}

/** The best of the lines that go on as the player did, for any number of pieces. */
function withSequel(own: Line, turns: readonly Turn[], aim: Aim): Line {
  const sequel = sequelOf(turns.slice(0, IN_SIGHT));
  const starts = sequel.map((_, at) => sequel.slice(0, at + 1)).slice(1);
  return starts.map((start) => bestLine(turns[0].situation, aim, WIDTHS.quick, start)).reduce(betterOf, own);
}

/** The NES shows one piece ahead, which is too few to be sure by. So both moves are also tried on the pieces that came. */
function costInHindsight(turns: readonly Turn[], aim: Aim, better: Choice): number {
  const [{ situation, played }] = turns;
  const queue = turns.slice(0, 4).map((turn) => turn.played.piece);
  if (queue.length <= situation.queue.length) return Infinity;
  const known = { ...situation, queue: queue.join("") };
  const worthOf = (start: readonly Choice[]) => bestLine(known, aim, WIDTHS.quick / 2, start).worth;
  return Math.max(0, worthOf([better]) - Math.max(worthOf([played]), worthOf(sequelOf(turns.slice(0, 4)))));
}

/** A mark has to teach something: what the move broke, or else a chance that a player could have seen. */
function canBeTold(harm: Harm, { plan }: Advice, cost: number): boolean {
  if (harm.type === "missedPerfectClear") return plan.length <= FORESEEN.perfect;
  return (harm.type !== "passedUp" && harm.type !== "slowedDig") || cost >= LEAST_CHANCE;
}

/** `from` begins with the turn to judge, and goes on with those after it. */
export function judge(
  from: readonly Turn[],
  aim: Aim,
  width: number,
): Omit<Verdict, keyof Turn | "aim" | "clear" | "attack"> {
  const turns = from.slice(0, SEQUEL);
  const [turn] = turns;
  const wayOut = escapeFrom(turn, aim, width);
  if (wayOut) {
    const { plan } = adviceOn(turn.situation, wayOut, aim);
    return { plan, reason: { type: "survives" }, cost: MOST_COST + 1, harm: { type: "toppedOut" } };
  }
  let { own, best } = compared(turn, aim, WIDTHS.quick);
  if (width > WIDTHS.quick && costOf(turn.situation, own, best) >= LEAST_COST / 2)
    ({ own, best } = compared(turn, aim, width));
  const seeming = costOf(turn.situation, own, best);
  if (seeming < LEAST_COST) return { ...adviceOn(turn.situation, best, aim), cost: seeming };
  const feat = featAfter(turns, aim);
  if (feat) return { ...feat, cost: 0, isBorneOut: true };
  own = withSequel(own, turns, aim);
  const hindsight = aim.type === "nes" ? costInHindsight(turns, aim, best.steps[0]) : Infinity;
  const cost = Math.min(costOf(turn.situation, own, best), hindsight);
  if (cost === 0) return { ...adviceOn(turn.situation, own, aim), cost, isBorneOut: true };
  const advice = adviceOn(turn.situation, best, aim);
  if (cost < LEAST_COST) return { ...advice, cost };
  const harm = harmOf(turn.situation, aim, own, best);
  // To a sprinter one clean stack is as good as another.
  if (aim.type === "sprint" && !isDamage(harm)) return { ...adviceOn(turn.situation, own, aim), cost: 0 };
  return harm && canBeTold(harm, advice, cost) ? { ...advice, cost, harm } : { ...advice, cost: LEAST_COST - 0.1 };
}

/** What is left on the field when the time or the lines of a game for points run out does not matter. */
function isTooLateToMatter(turns: readonly Turn[], at: number, { timeMs }: AnyReplay): boolean {
  const { state, lock } = turns[turns.length - 1];
  const { goal, tally, script } = state;
  const isOutOfTime = timeMs >= (goal.timeMs ?? Infinity) + (script.countdownMs ?? 0);
  const isOutOfLines = tally.lines + lock.clear.lines >= (goal.lines || Infinity);
  return (isOutOfTime || isOutOfLines) && at >= turns.length - IN_SIGHT;
}

/** Each verdict is worked out only when it is asked for, so a review can fill in. `width` is that of the second look. */
export function* judgePlacements(replay: AnyReplay, width = WIDTHS.wide, turns = turnsOf(replay)): Generator<Verdict> {
  const player = { isVersus: isVersus(replay), tapFrames: tapFramesIn(replay.actions) };
  const lost = timesLost(turns);
  for (const [number, { state, situation, action, time, played, ms, lock }] of turns.entries()) {
    const aim = aimOf(state, player);
    const isExcused = aim.type === "score" && isTooLateToMatter(turns, number, replay);
    const found = isExcused
      ? { ...adviceOn(situation, bestLine(situation, aim, WIDTHS.quick, [played]), aim), cost: 0 }
      : judge(turns.slice(number, number + SEQUEL), aim, width);
    const cost = Math.floor(10 * found.cost + 1e-9) / 10;
    yield {
      number,
      action,
      time,
      played,
      ms,
      aim,
      clear: lock.clear,
      attack: totalOf(lock.attacks),
      ...found,
      cost,
      ...(aim.type === "sprint" && { lost: lost[number] }),
    };
  }
}
