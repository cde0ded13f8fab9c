// The moves that every ruleset is made of. Each changes the working copy of one step; a `Timing` decides when.
import { resumeRandom } from "../../core/random.ts";
import { entering, fits, rotated, shifted, slid } from "../geometry/field.ts";
import type { Shape, Turn } from "../geometry/piece.ts";
import { spinOf } from "../geometry/spin.ts";
import type { Play, TetrisState } from "../state.ts";

export function canShift({ field, piece }: TetrisState, dx: number, dy: number): boolean {
  return piece !== undefined && fits(field, piece, dx, dy);
}

export function shift(play: Play, dx: number, dy: number): boolean {
  const next = play.piece && shifted(play.field, play.piece, dx, dy);
  if (!next) return false;
  play.piece = next;
  play.spin = "none";
  return true;
}

/** Shifts the piece sideways as far as it goes. Returns whether it moved. */
export function slide(play: Play, dx: number): boolean {
  if (!play.piece || !canShift(play, dx, 0)) return false;
  play.piece = slid(play.field, play.piece, dx, 0);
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
    const random = (play.rules.generator?.resume ?? resumeRandom)(play.pieceRandom);
    play.queue = play.queue.concat(randomiser(shapes, random, play.lastDealt));
    play.lastDealt = play.queue.at(-1);
    play.pieceRandom = random.state();
  }
}

function takeNext(play: Play): Shape {
  fillQueue(play, play.rules.previews + 1);
  const next = play.queue[0];
  const counts = { ...play.counts };
  counts[next.name] = (counts[next.name] ?? 0) + 1;
  play.queue = play.queue.slice(1);
  play.counts = counts;
  play.tally.drought = next.name === "I" ? 0 : play.tally.drought + 1;
  return next;
}

/** Puts a piece at the top, even where it overlaps the stack. Returns whether it fits. */
export function enter(play: Play, shape: Shape = takeNext(play)): boolean {
  const piece = entering(play.field, shape, play.rules.clutch === true && play.streak > 0);
  play.piece = piece;
  play.spin = "none";
  play.steering = { presses: 0, flipped: false, isRepeating: play.steering.isRepeating };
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
