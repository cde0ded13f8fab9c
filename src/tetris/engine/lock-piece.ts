import { fits, GARBAGE, placed } from "../geometry/field.ts";
import { lowestRow } from "../geometry/piece.ts";
import { withLock } from "../results/breakdown.ts";
import { elapsed, type Play } from "../state.ts";
import { attackOf, type Clear, clearOf, runAfter } from "./clear.ts";
import { finesseFault } from "./finesse.ts";
import { spawn, topOut } from "./play.ts";

const SPLITS = 4;

function count(play: Play, clear: Clear, lines: number): number {
  const { rules, tally } = play;
  const levelBefore = tally.level;
  tally.pieces++;
  tally.lines += lines;
  tally.level = rules.levelAt?.(play.setup.level, tally.lines) ?? levelBefore;
  tally.attack += attackOf(clear);
  tally.tetrises += Number(clear.lines >= 4);
  tally.spins += Number(clear.spin !== "none" && clear.lines > 0);
  const points = rules.points?.(clear, levelBefore, tally.level) ?? 0;
  tally.score = Math.min(tally.score + points, rules.mostScore ?? Infinity);
  return points;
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
  const clear = clearOf(play, cleared.length, spin, field);
  const { streak, chain } = runAfter(play, clear);
  play.field = field;
  play.piece = undefined;
  play.target = undefined;
  play.correction = undefined;
  play.holdUsed = false;
  play.lockedAtMs = elapsed(play);
  play.breakdown = withLock(play.breakdown, clear, play.lockedAtMs);
  play.streak = streak;
  play.chain = chain;
  play.tally.faults += Number(fault !== undefined);
  for (const y of cleared) if (before[y].includes(GARBAGE)) play.tally.dug++;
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
  });
  if (checkGoal(play)) {
    play.outcome = "won";
    play.tally.score += script.bonus?.(play.setup) ?? 0;
  } else if (lowestRow(piece) >= rules.visibleRows) {
    topOut(play);
  }
  if (play.outcome === "unfinished") script.afterLock?.(play);
}
