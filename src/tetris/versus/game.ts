// Two ordinary games on one clock, with the same pieces, sending each other garbage.
import type { Game, Outcome, Step } from "../../core/game.ts";
import { startWith, tetris } from "../game.ts";
import { COUNTDOWN_MS } from "../modes/mode.ts";
import type { RulesetName } from "../rulesets/names.ts";
import { rulesetNamed } from "../rulesets/versus.ts";
import {
  DEFAULT_HANDLING,
  type Handling,
  type Input,
  incomingLines,
  type TetrisEvent,
  type TetrisState,
  type TetrisView,
} from "../state.ts";
import { attacked, exchangeGarbage } from "./garbage.ts";

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const MOST_ROUNDS = 99;

/** An outside bot is known only by the name that it gave. Its command is never stored, so no file can run one. */
export type Player =
  | { readonly kind: "human" }
  /** `pace` is in pieces a second, in place of the level's own. */
  | { readonly kind: "bot"; readonly level: number; readonly pace?: number }
  | { readonly kind: "outside"; readonly name: string };

export interface VersusSetup {
  readonly seed: string;
  readonly seeded?: boolean;
  /** The rounds that it takes to win. */
  readonly rounds: number;
  readonly players: readonly [Player, Player];
  readonly handling: Handling;
  readonly ruleset?: RulesetName;
}

/** A bot's keys are actions like anybody's, so a replay never needs the bot. */
export type VersusAction = { readonly side: Side } & (Input | { readonly type: "forfeit" });
export type VersusEvent = TetrisEvent & { readonly side: Side };

export interface VersusState {
  readonly setup: VersusSetup;
  readonly time: number;
  readonly round: number;
  readonly roundStart: number;
  /** When the round ended. The next one starts a moment later. */
  readonly roundEnd: number | undefined;
  readonly sides: readonly [TetrisState, TetrisState];
  readonly wins: readonly [number, number];
  /** For each side, the pieces placed and the lines of attack made in all rounds. */
  readonly pieces: readonly [number, number];
  readonly attack: readonly [number, number];
  readonly forfeited: Side | undefined;
  /** As the first player sees it. */
  readonly outcome: Outcome;
}

interface SideView extends TetrisView {
  /** Lines of garbage on their way to this side. */
  readonly incoming: number;
}

export interface VersusView {
  readonly sides: readonly [SideView, SideView];
  readonly wins: readonly [number, number];
  /** The round is over, and keys do nothing until the next. */
  readonly isRoundOver: boolean;
}

export interface VersusTypes {
  setup: VersusSetup;
  state: VersusState;
  action: VersusAction;
  event: VersusEvent;
  view: VersusView;
}

const INTERVAL_MS = 2000;

function both<T>(value: (side: Side) => T): [T, T] {
  return [value(0), value(1)];
}

function roundOf({ seed, players, handling, ruleset }: VersusSetup, round: number): [TetrisState, TetrisState] {
  return both((side) => {
    const setup = {
      mode: "marathon",
      seed: `${seed}/${round}`,
      level: 1,
      handling: players[side].kind === "human" ? handling : DEFAULT_HANDLING,
    };
    return startWith(rulesetNamed(ruleset), {}, setup, { countdownMs: COUNTDOWN_MS, afterLock: exchangeGarbage });
  });
}

function dueOf({ outcome, roundEnd, roundStart, sides }: VersusState): number {
  if (outcome !== "unfinished") return Infinity;
  return roundEnd === undefined ? roundStart + Math.min(...sides.map(tetris.due)) : roundEnd + INTERVAL_MS;
}

/** Takes both sides to `time`, which is not past the next thing due, and then passes on what they sent. */
function advance(state: VersusState, time: number, events: VersusEvent[], action?: VersusAction): VersusState {
  const { setup, round, roundEnd } = state;
  if (roundEnd !== undefined) {
    if (time < roundEnd + INTERVAL_MS) return { ...state, time };
    return {
      ...state,
      time,
      round: round + 1,
      roundStart: time,
      roundEnd: undefined,
      sides: roundOf(setup, round + 1),
    };
  }
  const inputOf = (side: Side) => (action?.side === side && action.type !== "forfeit" ? action : undefined);
  const steps = both((side) => tetris.step(state.sides[side], time - state.roundStart, inputOf(side)));
  for (const side of SIDES) events.push(...steps[side].events.map((event) => ({ ...event, side })));
  const sides = both((side) =>
    steps[1 - side].events.reduce(
      (own, event) => (event.type === "sent" ? attacked(own, event.lines) : own),
      steps[side].state,
    ),
  );
  const summed = (key: "pieces" | "attack") =>
    both((side) => state[key][side] + sides[side].tally[key] - state.sides[side].tally[key]);
  const next = { ...state, time, sides, pieces: summed("pieces"), attack: summed("attack") };
  if (sides.every(({ outcome }) => outcome !== "lost")) return next;
  // If both top out at once, the round is the second player's, so that a game nobody plays still ends.
  const winner = sides[0].outcome === "lost" ? 1 : 0;
  const wins = both((side) => state.wins[side] + Number(side === winner));
  return {
    ...next,
    wins,
    roundEnd: time,
    outcome: wins[0] >= setup.rounds ? "won" : wins[1] >= setup.rounds ? "lost" : "unfinished",
  };
}

function step(before: VersusState, time: number, action?: VersusAction): Step<VersusState, VersusEvent> {
  const events: VersusEvent[] = [];
  let state = before;
  for (let due = dueOf(state); due <= time; due = dueOf(state)) state = advance(state, due, events);
  if (state.outcome !== "unfinished") return { state, events };
  state = advance(state, Math.max(time, state.time), events, action);
  if (action?.type === "forfeit")
    state = { ...state, forfeited: action.side, outcome: action.side === 0 ? "lost" : "won" };
  return { state, events };
}

const newest: Game<VersusTypes> = {
  name: "versus",
  rules: 2,
  start: (setup) => ({
    setup,
    time: 0,
    round: 0,
    roundStart: 0,
    roundEnd: undefined,
    sides: roundOf(setup, 0),
    wins: [0, 0],
    pieces: [0, 0],
    attack: [0, 0],
    forfeited: undefined,
    outcome: "unfinished",
  }),
  step,
  view: ({ sides, wins, roundEnd }) => ({
    sides: both((side) => ({ ...tetris.view(sides[side]), incoming: incomingLines(sides[side]) })),
    wins,
    isRoundOver: roundEnd !== undefined,
  }),
  outcome: (state) => state.outcome,
  due: dueOf,
  progress: (state) => state.pieces[0],
  formatAction: (action) =>
    `${"ab"[action.side]} ${action.type === "forfeit" ? action.type : tetris.formatAction(action)}`,
  parseAction(text) {
    const [, letter, rest = ""] = /^([ab]) (\S+)$/.exec(text) ?? [];
    const side = letter === "a" ? 0 : 1;
    if (rest === "forfeit") return { type: rest, side };
    const action = tetris.parseAction(rest);
    return action && "button" in action ? { ...action, side } : undefined;
  },
};

// Version 2 adds only fields of the setup, which a reader of version 1 would pass over and so show another game.
export const versus: Game<VersusTypes> = { ...newest, earlier: [{ ...newest, rules: 1 }] };
