import { fits, GARBAGE, placed } from "../geometry/field.ts";
import { lowestRow } from "../geometry/piece.ts";
import { withLock } from "../results/breakdown.ts";
import { backToBacksOf, elapsed, frameOf, type PieceLocked, type Play } from "../state.ts";
import { attacksOf, countsChain, scaleAt, surgeOf, totalOf } from "./attack.ts";
import { type Clear, clearOf, namesOf, runAfter } from "./clear.ts";
import { finesseFault } from "./finesse.ts";
import { spawn, topOut } from "./play.ts";

const SPLITS = 4;

function count(play: Play, clear: Clear, lines: number): number {
  const { rules, tally } = play;
  const levelBefore = tally.level;
  tally.pieces++;
  tally.lines += lines;
  tally.level = rules.levelAt?.(play.setup.level, tally.lines) ?? levelBefore;
  tally.tetrises += Number(clear.lines >= 4);
  tally.spins += Number(clear.spin !== "none" && clear.lines > 0);
  const points = rules.points?.(clear, levelBefore, tally.level) ?? 0;
  tally.score = Math.min(tally.score + points, rules.mostScore ?? Infinity);
  return points;
}

const NO_STRIKE = { attacks: [], surge: 0 };

/** Carries the combo and the back-to-back chain on, or ends them, and says what that sends. */
function extendRun(play: Play, clear: Clear, digs: boolean): Pick<PieceLocked, "attacks" | "surge"> {
  const { chainLength, rules } = play;
  const { streak, chain } = runAfter(play, clear, rules.attack);
  play.streak = streak;
  play.chain = chain;
  if (clear.lines === 0) return NO_STRIKE;
  play.chainLength = chain ? chainLength + 1 : 0;
  const scale = scaleAt(rules.attack, frameOf(play));
  return {
    attacks: attacksOf(rules.attack, clear, { chainLength, digs, scale }),
    surge: chain ? 0 : surgeOf(rules.attack, chainLength, scale),
  };
}

/** What to announce of a lock. */
export function namesOfLock({ clear, piece, backToBacks, surge }: PieceLocked): string[] {
  const names = namesOf(clear, piece.shape.name, backToBacks);
  return surge > 0 ? [...names, `Surge ${surge}`] : names;
}

function shareOf(done: number, wanted: number | undefined): number {
  return wanted ? done / wanted : 0;
}

/** Takes any split that is due, and says whether the goal is reached. */
function checkGoal(play: Play): boolean {
  const { goal, tally } = play;
  const done = Math.max(
    shareOf(tally.lines, goal.lines),
    shareOf(tally.dug, goal.dug),
    shareOf(tally.pieces, goal.pieces),
  );
  while (play.splits.length < Math.min(SPLITS, Math.floor(SPLITS * done)))
    play.splits = [...play.splits, elapsed(play)];
  return done >= 1;
}

/**
 * Makes the piece part of the field, clears and scores lines, and sees whether that ends the game. It leaves no piece
 * in play, unless the mode has sent this one back to the top.
 */
export function lockPiece(play: Play): void {
  const { piece, spin, rules, script, field: before } = play;
  if (!piece) return;
  if (!fits(before, piece)) {
    play.outcome = "lost";
    return;
  }
  if (script.accepts?.(play) === false) {
    spawn(play, piece.shape);
    return;
  }
  const fault = finesseFault(play);
  const { field, cleared } = placed(before, piece, rules.dropsHiddenBlocks ? rules.visibleRows : rules.height);
  const clear = clearOf(play, cleared.length, spin, field, rules.attack);
  const dug = cleared.filter((y) => before[y].includes(GARBAGE)).length;
  const strike = extendRun(play, clear, dug > 0);
  play.field = field;
  play.piece = undefined;
  play.target = undefined;
  play.correction = undefined;
  play.holdUsed = false;
  play.lockedAtMs = elapsed(play);
  play.breakdown = withLock(play.breakdown, clear, play.lockedAtMs);
  play.tally.faults += Number(fault !== undefined);
  play.tally.dug += dug;
  play.tally.attack += totalOf(strike.attacks);
  const points = count(play, clear, cleared.length);
  play.events.push({
    type: "locked",
    timeMs: play.lockedAtMs,
    piece,
    field: before,
    rows: cleared,
    clear,
    points,
    fault,
    attacks: strike.attacks,
    surge: strike.surge,
    backToBacks: countsChain(rules.attack) ? backToBacksOf(play) : 0,
  });
  if (checkGoal(play)) {
    play.outcome = "won";
    play.tally.score += script.bonus?.(play.setup) ?? 0;
  } else if (lowestRow(piece) >= rules.visibleRows && !rules.noLockOut && !(rules.clutch && clear.lines > 0)) {
    topOut(play);
  }
  if (play.outcome === "unfinished") script.afterLock?.(play);
}
