// A recorded game as one player's turns: what they saw, what they did, and how long it took.
import type { Game, GameTypes } from "../../core/game.ts";
import type { Replay } from "../../core/record/replay.ts";
import { rulesOf } from "../../core/versions.ts";
import { type Choice, choiceOf, type Situation, situationOf } from "../bot/situation.ts";
import { tetris } from "../game.ts";
import { fits } from "../geometry/field.ts";
import type { Input, PieceLocked, TetrisEvent, TetrisState, TetrisTypes } from "../state.ts";
import { type VersusTypes, versus } from "../versus/game.ts";

export type AnyReplay = Replay<TetrisTypes> | Replay<VersusTypes>;

export interface Turn {
  /** Which of the player's pieces, from 0. */
  readonly number: number;
  /** As the piece entered: the player's own game, how many actions had been taken, and the replay's time. */
  readonly state: TetrisState;
  readonly action: number;
  readonly time: number;
  readonly situation: Situation;
  readonly played: Choice;
  readonly lock: PieceLocked;
  /** The player's keys, with milliseconds since the piece entered, and when it locked. */
  readonly keys: readonly (Input & { readonly ms: number })[];
  readonly ms: number;
  /** The presses that steered it. */
  readonly presses: number;
  /** The game, or the round, was lost before another piece had room. */
  readonly isLast?: boolean;
}

export function isVersus(replay: AnyReplay): replay is Replay<VersusTypes> {
  return "players" in replay.setup;
}

/** A versus game is seen from its first side. Anything of a one-player game is that player's. */
const isOwn = (thing: object) => !("side" in thing) || thing.side === 0;

export function ownState(state: TetrisState | VersusTypes["state"]): TetrisState {
  return "sides" in state ? state.sides[0] : state;
}

/** Time is taken in the game's own steps, so that no two pieces lock in one. */
function* shortSteps<P extends GameTypes>(game: Game<P>, { setup, actions, timeMs }: Replay<P>) {
  let state = game.start(setup);
  yield { state, events: [], time: 0, done: 0 };
  for (const [index, { time, action }] of [...actions, { time: timeMs, action: undefined }].entries()) {
    for (let due = game.due(state); due <= time; due = game.due(state)) {
      const waited = game.step(state, due);
      state = waited.state;
      yield { ...waited, time: due, done: index };
    }
    const acted = game.step(state, time, action);
    state = acted.state;
    yield { ...acted, time, action, done: Math.min(actions.length, index + 1) };
  }
}

export function turnsOf(replay: AnyReplay): Turn[] {
  const steps = isVersus(replay)
    ? shortSteps(rulesOf(versus, replay), replay)
    : shortSteps(rulesOf(tetris, replay), replay);
  const turns: Turn[] = [];
  let begun: Pick<Turn, "state" | "action" | "time"> | undefined;
  let keys: Turn["keys"][number][] = [];
  let presses = 0;
  for (const step of steps) {
    const { time, done } = step;
    const [state, action] = [ownState(step.state), "action" in step ? step.action : undefined];
    const events: readonly TetrisEvent[] = step.events;
    if (begun && action && isOwn(action) && "button" in action)
      keys.push({ type: action.type, button: action.button, ms: time - begun.time });
    const lock = events.find((event): event is PieceLocked => event.type === "locked" && isOwn(event));
    if (lock && begun) {
      const [situation, played] = [situationOf(begun.state), choiceOf(lock.piece, lock.clear.spin)];
      turns.push({ ...begun, number: turns.length, situation, played, lock, keys, presses, ms: time - begun.time });
    }
    if (state.outcome === "lost" && begun) {
      // On the NES a piece enters, and locks, even where it has no room.
      const at = turns.findLastIndex(({ state: { field, piece } }) => piece && fits(field, piece));
      if (at >= 0) turns[at] = { ...turns[at], isLast: true };
    }
    // A new round, or a field that zen has swept, leaves a piece that never locks.
    if (lock || state.field !== begun?.state.field) {
      begun = state.piece && state.outcome === "unfinished" ? { state, action: done, time } : undefined;
      keys = [];
    }
    presses = state.steering.presses;
  }
  return turns;
}
