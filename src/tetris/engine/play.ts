// The moves that every ruleset is made of. Each changes the working copy of one step; a `Timing` decides when.
import { resumeRandom } from "../../core/random.ts";
import { fits, rotated, shifted, spawned } from "../geometry/field.ts";
import type { Shape, Turn } from "../geometry/piece.ts";
import { spinOf } from "../geometry/spin.ts";
import type { Play, TetrisState } from "../state.ts";

export const NO_STEERING = { presses: 0, flipped: false, isRepeating: false };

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
  play.counts = { ...play.counts, [next.name]: (play.counts[next.name] ?? 0) + 1 };
  play.tally.drought = next.name === "I" ? 0 : play.tally.drought + 1;
  return next;
}

/** Puts a piece at the top, even where it overlaps the stack. Returns whether it fits. */
export function enter(play: Play, shape: Shape = takeNext(play)): boolean {
  const piece = spawned(play.field, shape);
  play.piece = piece;
  play.spin = "none";
  play.steering = { ...NO_STEERING, isRepeating: play.steering.isRepeating };
  play.events.push({ type: "spawned", piece });
  play.script.onEnter?.(play);
  return fits(play.field, piece);
}

export function topOut(play: Play): void {
  if (!play.script.rescues?.(play)) play.outcome = "lost";
}

/** Brings in a piece, and ends the game if there is no room for it. */
export function spawn(play: Play, shape?: Shape): void {
  if (!enter(play, shape)) topOut(play);
}

export function hold(play: Play): boolean {
  if (!play.piece || play.holdUsed) return false;
  const incoming = play.held;
  play.held = play.piece.shape;
  play.holdUsed = true;
  spawn(play, incoming);
  return true;
}
