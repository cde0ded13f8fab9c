// The moves that every ruleset is made of. Each changes the working copy of one step; a `Timing` decides when.
import { resumeRandom } from "../core/random.ts";
import { attackOf, type Clear, isHard } from "./clear.ts";
import { fits, isEmptyRow, placed, rotated, shifted, spawned } from "./field.ts";
import { lowestRow, type Shape, type Turn } from "./piece.ts";
import { spinOf } from "./spin.ts";
import { elapsed, type Play, type TetrisState } from "./state.ts";

export function canShift({ field, piece }: TetrisState, dx: number, dy: number): boolean {
  return piece !== undefined && shifted(field, piece, dx, dy) !== undefined;
}

export function shift(play: Play, dx: number, dy: number): boolean {
  const next = play.piece && shifted(play.field, play.piece, dx, dy);
  if (!next) return false;
  play.piece = next;
  play.spin = "none";
  return true;
}

export function turn(play: Play, by: Turn): boolean {
  const next = play.piece && rotated(play.field, play.piece, by);
  if (!next) return false;
  play.piece = next.piece;
  play.spin = spinOf(play.field, next.piece, by, next.kick);
  return true;
}

/** Deals until the queue holds `length` pieces. */
export function fillQueue(play: Play, length: number): void {
  const { shapes, randomiser } = play.rules;
  while (play.queue.length < length) {
    const random = resumeRandom(play.pieceRandom);
    play.queue = [...play.queue, ...randomiser(shapes, random, play.lastDealt)];
    play.lastDealt = play.queue.at(-1);
    play.pieceRandom = random.state();
  }
}

function takeNext(play: Play): Shape {
  fillQueue(play, play.rules.previews + 1);
  const [next, ...rest] = play.queue;
  play.queue = rest;
  return next;
}

/** Puts a piece at the top, even where it overlaps the stack. Returns whether it fits. */
export function enter(play: Play, shape: Shape = takeNext(play)): boolean {
  const piece = spawned(play.field, shape);
  play.piece = piece;
  play.spin = "none";
  play.events.push({ type: "spawned", piece });
  return fits(play.field, piece);
}

/** Brings in a piece, and ends the game if there is no room for it. */
export function spawn(play: Play, shape?: Shape): void {
  if (!enter(play, shape)) play.outcome = "lost";
}

export function hold(play: Play): boolean {
  if (!play.piece || play.holdUsed) return false;
  const incoming = play.held;
  play.held = play.piece.shape;
  play.holdUsed = true;
  spawn(play, incoming);
  return true;
}

function count(play: Play, clear: Clear): number {
  const { rules, tally } = play;
  const levelBefore = tally.level;
  tally.pieces++;
  tally.lines += clear.lines;
  tally.level = rules.levelAt?.(play.setup.level, tally.lines) ?? levelBefore;
  tally.attack += attackOf(clear);
  tally.tetrises += Number(clear.lines >= 4);
  tally.spins += Number(clear.spin !== "none" && clear.lines > 0);
  const points = rules.points?.(clear, levelBefore, tally.level) ?? 0;
  tally.score += points;
  return points;
}

/** Makes the piece part of the field, clears and scores lines, and sees whether that ends the game. */
export function lock(play: Play): void {
  const { piece, spin, rules, goal } = play;
  if (!piece) return;
  const { field, cleared } = placed(play.field, piece);
  const lines = cleared.length;
  const hard = isHard(lines, spin);
  const perfect = lines > 0 && field.every(isEmptyRow);
  const clear = { lines, spin, backToBack: hard && play.chain, combo: lines > 0 ? play.streak : 0, perfect };
  play.field = field;
  play.piece = undefined;
  play.holdUsed = false;
  play.streak = lines > 0 ? play.streak + 1 : 0;
  if (lines > 0) play.chain = hard;
  const points = count(play, clear);
  play.events.push({ type: "locked", timeMs: elapsed(play), piece, rows: cleared, clear, points });
  if (goal.lines && play.tally.lines >= goal.lines) play.outcome = "won";
  else if (lowestRow(piece) >= rules.visibleRows) play.outcome = "lost";
}
