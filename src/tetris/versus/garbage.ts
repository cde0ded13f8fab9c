// What a lock does in a game against somebody: it cancels, attacks, or lets garbage in.
import { garbageRow, raise } from "../engine/garbage.ts";
import { type Arrival, incomingLines, type Play, type TetrisState } from "../state.ts";
import { afterAttack, nextHole } from "./holes.ts";

/** The garbage on its way, with one more attack. */
export function withAttack({ incoming, now, rules }: TetrisState, lines: number): TetrisState["incoming"] {
  return [...incoming, { lines, readyAt: now + rules.attack.wait }];
}

export function attacked(state: TetrisState, lines: number): TetrisState {
  return { ...state, incoming: withAttack(state, lines) };
}

export function receive(play: Play, { lines, waitMs, hole }: Arrival): void {
  play.incoming =
    waitMs === undefined
      ? withAttack(play, lines)
      : [...play.incoming, { lines, readyAt: play.now + 1000 * waitMs, hole }];
}

/** Takes a line off the attack at this place in the queue. Says whether that was its last. */
function takeLine(play: Play, at: number): boolean {
  const attack = play.incoming[at];
  const isLast = attack.lines === 1;
  play.incoming = isLast
    ? play.incoming.toSpliced(at, 1)
    : play.incoming.with(at, { ...attack, lines: attack.lines - 1 });
  return isLast;
}

/** For how many more pieces an attack would cancel double, as things stand. */
export function doublingLeft(state: TetrisState): number {
  return incomingLines(state) >= state.sent ? Math.max(0, state.rules.attack.opening - state.tally.pieces) : 0;
}

/** Spends an attack on the oldest garbage, and sends what is left. */
function strike(play: Play, attack: number): void {
  const coming = incomingLines(play);
  const isDoubled = play.tally.pieces <= play.rules.attack.opening && coming >= play.sent;
  const cancelled = Math.min(coming, isDoubled ? 2 * attack : attack);
  for (let line = 0; line < cancelled; line++) if (takeLine(play, 0)) afterAttack(play, "cancelled");
  if (attack <= cancelled) return;
  play.sent += attack - cancelled;
  play.events.push({ type: "sent", lines: attack - cancelled });
}

export function exchangeGarbage(play: Play): void {
  const lock = play.events.findLast((event) => event.type === "locked");
  if (lock && lock.clear.lines > 0) for (const attack of lock.attacks) strike(play, attack);
  else letIn(play, play.rules.attack.mostRising, play.now);
}

/** Raises up to `most` rows, oldest first, of the garbage that is ready by `time`. */
export function letIn(play: Play, most: number, time: number): void {
  const rows: string[] = [];
  while (rows.length < most) {
    const at = play.incoming.findIndex(({ readyAt }) => readyAt <= time);
    if (at < 0) break;
    rows.push(garbageRow(play.rules.width, play.incoming[at].hole ?? nextHole(play, rows.length === 0)));
    if (takeLine(play, at)) afterAttack(play, "risen");
  }
  if (rows.length > 0) raise(play, rows);
}
