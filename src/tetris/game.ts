import type { Game, Step } from "../core/game.ts";
import { randomStream } from "../core/random.ts";
import { formatAction, parseAction } from "./actions.ts";
import { stateAt, workingCopy } from "./engine/copy.ts";
import { fillQueue } from "./engine/play.ts";
import { fieldFromRows, slid } from "./geometry/field.ts";
import { modeNamed } from "./modes/all.ts";
import type { Goal, Mode, Script } from "./modes/mode.ts";
import { firstNes, nes } from "./modes/nes.ts";
import { STEERING } from "./moves/routes.ts";
import { NO_BREAKDOWN } from "./results/breakdown.ts";
import type { Ruleset } from "./rulesets/ruleset.ts";
import {
  countdownLeft,
  elapsed,
  type Input,
  type Play,
  type TetrisAction,
  type TetrisEvent,
  type TetrisSetup,
  type TetrisState,
  type TetrisTypes,
} from "./state.ts";

function timeUp({ goal, script }: TetrisState): number {
  return goal.timeMs ? 1000 * (goal.timeMs + (script.countdownMs ?? 0)) : Infinity;
}

function scriptDue(state: TetrisState): number {
  return state.script.due?.(state) ?? Infinity;
}

function dueOf(state: TetrisState): number {
  if (state.outcome !== "unfinished") return Infinity;
  return Math.min(state.rules.timing.due(state), timeUp(state), scriptDue(state));
}

/** Runs every timer up to `until` at its own exact time, so the length of a step never matters. */
function runUntil(play: Play, until: number): void {
  const end = timeUp(play);
  for (let due = dueOf(play); due <= until; due = dueOf(play)) {
    play.now = due;
    const scripted = scriptDue(play);
    if (due === end) play.outcome = "won";
    else if (due === scripted) play.script.tick?.(play);
    else play.rules.timing.tick(play, Math.min(until, end - 1, scripted - 1));
  }
  if (play.outcome === "unfinished") play.now = until;
}

/** The first repeat of a held key arrives looking like a tap, so the start of a run of them takes one press back. */
function countPress(play: Play, { type, button }: Input): void {
  if (type === "release" || countdownLeft(play) > 0) return;
  const { presses, flipped, isRepeating } = play.steering;
  const isRepeat = type === "repeat";
  const startsRun = isRepeat && !isRepeating && play.tally.keys > 0;
  const change = Number(!isRepeat) - Number(startsRun);
  const steers = button === "flip" || STEERING.includes(button);
  play.tally.keys += change;
  play.steering = {
    presses: Math.max(0, presses + (steers ? change : 0)),
    flipped: flipped || button === "flip",
    isRepeating: isRepeat,
  };
}

function act(play: Play, action: TetrisAction): void {
  if (action.type === "garbage") {
    play.script.receive?.(play, action);
  } else if (!("button" in action)) {
    if (action.type === "resign") play.outcome = "lost";
    else if (play.script.isOpenEnded) play.outcome = "won";
  } else if (play.rules.buttons.includes(action.button)) {
    countPress(play, action);
    play.rules.timing.input(play, action);
    runUntil(play, play.now);
  }
}

function step(state: TetrisState, time: number, action?: TetrisAction): Step<TetrisState, TetrisEvent> {
  const until = Math.max(state.now, time * 1000);
  const isWaiting = !action && state.outcome === "unfinished" && time * 1000 < dueOf(state);
  if (isWaiting) return { state: stateAt(state, until), events: [] };
  const play = workingCopy(state);
  runUntil(play, until);
  if (action && play.outcome === "unfinished") act(play, action);
  return { state: stateAt(play, play.now), events: play.events };
}

/** Starts a game under any ruleset, listed or not. */
export function startWith(rules: Ruleset, goal: Goal, setup: TetrisSetup, script: Script = {}): TetrisState {
  const shapesOf = (names = "") => [...names].flatMap((letter) => rules.shapes.filter(({ name }) => name === letter));
  const streamOf = (name: string) => rules.generator?.start(setup.seed) ?? randomStream(setup.seed, name).state();
  const blank: TetrisState = {
    setup,
    rules,
    goal,
    script,
    // Not 0, which V8 would store as a small integer. The clock outgrows those after 36 minutes, and all the engine's
    // optimised code would then be thrown away.
    now: -Infinity,
    outcome: "unfinished",
    field: fieldFromRows(setup.start?.rows ?? [], rules),
    piece: undefined,
    spin: "none",
    queue: shapesOf(setup.start?.queue),
    lastDealt: undefined,
    pieceRandom: streamOf("pieces"),
    modeRandom: streamOf("mode"),
    held: shapesOf(setup.start?.held)[0],
    holdUsed: false,
    streak: 0,
    chain: false,
    chainLength: 0,
    tally: {
      score: 0,
      lines: 0,
      level: setup.level,
      pieces: 0,
      keys: 0,
      attack: 0,
      tetrises: 0,
      spins: 0,
      dug: 0,
      faults: 0,
      drought: 0,
    },
    breakdown: NO_BREAKDOWN,
    counts: {},
    splits: [],
    lockedAtMs: 0,
    incoming: [],
    sent: 0,
    hole: undefined,
    attackAt: Infinity,
    steering: { presses: 0, flipped: false, isRepeating: false },
    target: undefined,
    correction: undefined,
    building: undefined,
    rescuedAtKeys: undefined,
    control: rules.timing.start(),
  };
  const play = workingCopy(blank);
  play.now = 0;
  script.begin?.(play);
  fillQueue(play, rules.previews);
  runUntil(play, 0);
  return stateAt(play, play.now);
}

function startIn(mode: Mode, setup: TetrisSetup): TetrisState {
  return startWith(mode.rules(setup), mode.goal(setup), setup, mode.script?.(setup));
}

const newest: Game<TetrisTypes> = {
  name: "tetris",
  rules: 2,
  start: (setup) => startIn(modeNamed(setup.mode), setup),
  step,
  view(state) {
    const { field, piece, rules, held, streak, chain, tally, goal, target, outcome } = state;
    return {
      field,
      visibleRows: rules.visibleRows,
      piece,
      ghost: piece && rules.ghost && outcome === "unfinished" ? slid(field, piece, 0, -1) : undefined,
      next: state.queue.slice(0, Math.max(0, Math.min(rules.previews, (goal.pieces ?? Infinity) - tally.pieces - 1))),
      held,
      canHold: rules.buttons.includes("hold") && !state.holdUsed,
      streak,
      chain,
      tally,
      goal,
      target,
      outcome,
      timeMs: elapsed(state),
    };
  },
  outcome: (state) => state.outcome,
  due: (state) => Math.ceil(dueOf(state) / 1000),
  progress: (state) => state.tally.pieces,
  formatAction,
  parseAction,
};

const first: Game<TetrisTypes> = {
  ...newest,
  rules: 1,
  start(setup) {
    const mode = modeNamed(setup.mode);
    return startIn(mode === nes ? firstNes : mode, setup);
  },
};

export const tetris: Game<TetrisTypes> = { ...newest, earlier: [first] };
