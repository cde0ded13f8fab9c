// Every step copies the state, so these copies name each field: V8 builds a literal many times faster than it spreads
// an object this large, and all states then share one layout.
import type { Play, Tally, TetrisState } from "../state.ts";

/** The same state at the time `now`, which is not past the next thing due. It has no field beyond a state's. */
export function stateAt(state: TetrisState, now: number): TetrisState {
  return {
    setup: state.setup,
    rules: state.rules,
    goal: state.goal,
    script: state.script,
    now,
    outcome: state.outcome,
    field: state.field,
    piece: state.piece,
    spin: state.spin,
    queue: state.queue,
    lastDealt: state.lastDealt,
    pieceRandom: state.pieceRandom,
    modeRandom: state.modeRandom,
    held: state.held,
    holdUsed: state.holdUsed,
    streak: state.streak,
    chain: state.chain,
    chainLength: state.chainLength,
    tally: state.tally,
    breakdown: state.breakdown,
    counts: state.counts,
    splits: state.splits,
    lockedAtMs: state.lockedAtMs,
    incoming: state.incoming,
    sent: state.sent,
    hole: state.hole,
    attackAt: state.attackAt,
    steering: state.steering,
    target: state.target,
    correction: state.correction,
    building: state.building,
    rescuedAtKeys: state.rescuedAtKeys,
    control: state.control,
  };
}

function copyTally(tally: Tally): Play["tally"] {
  return {
    score: tally.score,
    lines: tally.lines,
    level: tally.level,
    pieces: tally.pieces,
    keys: tally.keys,
    attack: tally.attack,
    tetrises: tally.tetrises,
    spins: tally.spins,
    dug: tally.dug,
    faults: tally.faults,
    drought: tally.drought,
  };
}

/** A copy that one step may change. */
export function workingCopy(state: TetrisState): Play {
  const play = stateAt(state, state.now) as Play;
  play.tally = copyTally(state.tally);
  play.control = state.rules.timing.copy(state.control);
  play.events = [];
  return play;
}
