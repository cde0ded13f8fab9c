import type { Game, Step } from "../core/game.ts";
import { randomStream } from "../core/random.ts";
import { emptyField, slid } from "./field.ts";
import { modeNamed } from "./modes.ts";
import { fillQueue } from "./play.ts";
import type { Goal, Ruleset } from "./ruleset.ts";
import {
  BUTTONS,
  elapsed,
  type Play,
  type TetrisAction,
  type TetrisEvent,
  type TetrisParts,
  type TetrisSetup,
  type TetrisState,
} from "./state.ts";

function dueOf(state: TetrisState): number {
  return state.outcome === "unfinished" ? state.rules.timing.due(state) : Infinity;
}

/** Runs every timer up to `until` at its own exact time, so the length of a step never matters. */
function runUntil(play: Play, until: number): void {
  for (let due = dueOf(play); due <= until; due = dueOf(play)) {
    play.now = due;
    play.rules.timing.tick(play);
  }
  if (play.outcome === "unfinished") play.now = until;
}

/** Lets `work` change a copy of the state. */
function edit(before: TetrisState, work: (play: Play) => void): Step<TetrisState, TetrisEvent> {
  const play: Play = { ...before, tally: { ...before.tally }, control: { ...before.control }, events: [] };
  work(play);
  const { events, ...state } = play;
  return { state, events };
}

function step(state: TetrisState, time: number, action?: TetrisAction): Step<TetrisState, TetrisEvent> {
  return edit(state, (play) => {
    runUntil(play, Math.max(play.now, time * 1000));
    if (!action || play.outcome !== "unfinished" || !play.rules.buttons.includes(action.button)) return;
    if (action.type !== "release") play.tally.keys++;
    play.rules.timing.input(play, action);
    runUntil(play, play.now);
  });
}

/** Starts a game under any ruleset, listed or not. */
export function startWith(rules: Ruleset, goal: Goal, setup: TetrisSetup): TetrisState {
  const blank: TetrisState = {
    setup,
    rules,
    goal,
    now: 0,
    outcome: "unfinished",
    field: emptyField(rules.width, rules.height),
    piece: undefined,
    spin: "none",
    queue: [],
    lastDealt: undefined,
    pieceRandom: randomStream(setup.seed, "pieces").state(),
    held: undefined,
    holdUsed: false,
    streak: 0,
    chain: false,
    tally: { score: 0, lines: 0, level: setup.level, pieces: 0, keys: 0, attack: 0, tetrises: 0, spins: 0 },
    control: rules.timing.start(),
  };
  return edit(blank, (play) => {
    fillQueue(play, rules.previews);
    runUntil(play, 0);
  }).state;
}

const PREFIXES = { press: "+", release: "-", tap: "" } as const;

function formatAction({ type, button }: TetrisAction): string {
  return PREFIXES[type] + button;
}

const ACTIONS = new Map(
  BUTTONS.flatMap((button) =>
    (["press", "release", "tap"] as const).map((type) => [formatAction({ type, button }), { type, button }] as const),
  ),
);

export const tetris: Game<TetrisParts> = {
  name: "tetris",
  rules: 1,
  start(setup) {
    const mode = modeNamed(setup.mode);
    return startWith(mode.rules(setup), mode.goal(setup), setup);
  },
  step,
  view(state) {
    const { field, piece, rules, held, streak, chain, tally, goal, outcome } = state;
    return {
      field,
      visibleRows: rules.visibleRows,
      piece,
      ghost: piece && rules.ghost && outcome === "unfinished" ? slid(field, piece, 0, -1) : undefined,
      next: state.queue.slice(0, rules.previews),
      held,
      canHold: rules.buttons.includes("hold") && !state.holdUsed,
      streak,
      chain,
      tally,
      goal,
      outcome,
      timeMs: elapsed(state),
    };
  },
  outcome: (state) => state.outcome,
  due: (state) => Math.ceil(dueOf(state) / 1000),
  progress: (state) => state.tally.pieces,
  formatAction,
  parseAction: (text) => ACTIONS.get(text),
};
