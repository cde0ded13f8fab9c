// Garbage comes on a timer, and is cancelled or rises as it does in versus.
import { shift } from "../engine/play.ts";
import { fits } from "../geometry/field.ts";
import { lowestRow } from "../geometry/piece.ts";
import { USUAL_BURST } from "../limits.ts";
import { steady } from "../rulesets/modern.ts";
import { elapsed, type Play, type TetrisState } from "../state.ts";
import { exchangeGarbage, letIn, withAttack } from "../versus/garbage.ts";
import { COUNTDOWN_MS, LIVE_FIGURES, type Mode } from "./mode.ts";

/** A rising pressure starts at so many lines a minute, and gains one in each step. */
const FIRST_PRESSURE = 10;
const STEP_MS = 6000;
/** Garbage that has been ready for this long waits for no lock, so holding a piece up does not hold it off. */
const PATIENCE = 4_000_000;
const MINUTE = 60_000_000;

/** Lines a minute, at present. */
export function pressureOf(state: TetrisState): number {
  return state.setup.pressure || FIRST_PRESSURE + Math.floor(elapsed(state) / STEP_MS);
}

const burstOf = ({ setup }: TetrisState) => setup.burst ?? USUAL_BURST;

function planAttack(play: Play, from: number): void {
  play.attackAt = from + Math.round((MINUTE * burstOf(play)) / pressureOf(play));
}

/** The stack lifts the piece in play if it reaches it. One that is lifted out of the field loses the game. */
function forceIn(play: Play): void {
  letIn(play, Infinity, play.now - PATIENCE);
  const { piece, rules } = play;
  if (!piece) return;
  for (let lift = 0; lift === 0 || lowestRow(piece) + lift < rules.visibleRows; lift++) {
    if (!fits(play.field, piece, 0, lift)) continue;
    if (lift > 0) shift(play, 0, lift);
    rules.timing.resettle?.(play);
    return;
  }
  play.outcome = "lost";
}

function tick(play: Play): void {
  if (play.now < play.attackAt) {
    forceIn(play);
  } else {
    play.incoming = withAttack(play, burstOf(play));
    planAttack(play, play.now);
  }
}

export const survival: Mode = {
  name: "survival",
  about: "Last as long as you can under garbage",
  levels: [1, 1],
  options: ["pressure", "burst"],
  figures: ["time", "pressure", "lines", ...LIVE_FIGURES],
  unit: () => "survived",
  rules: () => steady,
  goal: () => ({}),
  script: ({ pressure }) => ({
    countdownMs: COUNTDOWN_MS,
    // A steady pressure may never bury a good player.
    isOpenEnded: !!pressure,
    begin: (play) => planAttack(play, 1000 * COUNTDOWN_MS),
    afterLock: exchangeGarbage,
    due: ({ attackAt, incoming }) => Math.min(attackAt, (incoming[0]?.readyAt ?? Infinity) + PATIENCE),
    tick,
  }),
  variant: ({ pressure, burst = USUAL_BURST }) => [
    !!pressure && `${pressure}/min`,
    burst !== USUAL_BURST && `by ${burst}`,
  ],
};
