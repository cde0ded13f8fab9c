// How each of the games is played against others. A match knows them only through this.
import { InputError } from "../../core/errors.ts";
import type { Game, GameTypes } from "../../core/game.ts";
import { rulesOf } from "../../core/versions.ts";
import type { Layout } from "../../mines/board.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, contains } from "../../mines/grid.ts";
import type { MinesTypes } from "../../mines/state.ts";
import { tetris } from "../../tetris/game.ts";
import { COUNTDOWN_MS } from "../../tetris/modes/mode.ts";
import { rulesetField } from "../../tetris/rulesets/names.ts";
import type { TetrisState, TetrisTypes } from "../../tetris/state.ts";
import { type Recorded, recordedGame } from "./recorded.ts";
import type { MatchSetup } from "./setup.ts";
import type { MinesTerms, TetrisTerms } from "./terms.ts";

/** A Minesweeper board, and the cell that opens for everybody at the start. */
export interface Deal {
  readonly start: Cell;
  readonly layout: Layout;
}

export interface Contest<P extends GameTypes = GameTypes> {
  readonly game: Game<P>;
  /** Everybody plays on one board. */
  readonly isShared: boolean;
  /** The last one in wins. Otherwise it is a race, which everybody may finish. */
  readonly isKnockout: boolean;
  /** The part of the countdown that is on the game's own clock. */
  readonly countdownMs: number;
  /** Rounds are counted from 1. */
  setupOf(round: number, seat: number, deal: Deal | undefined): P["setup"];
  /** What is done for the player at time 0. */
  opening(deal: Deal | undefined): P["action"][];
  /** Whether a player may take this action. */
  allows(action: P["action"]): boolean;
  timeOf(state: P["state"]): number;
  /** How far a game has come, and where the end is if there is one. */
  headway(state: P["state"]): readonly [done: number, goal?: number];
  /** What games are ranked by: the first number that differs, and the higher is better. */
  merit(state: P["state"], round: number, seat: number): readonly number[];
}

// These are part of the match's own rules, so a newer version of either needs a newer version of those.
const TETRIS = rulesOf(tetris, { rules: 2 });
const MINES = rulesOf(mines, { rules: 1 });

export function seedOf({ seed }: MatchSetup, round: number): string {
  return `${seed}/${round}`;
}

/** Those who finish go by their time, and the rest by how far they came. */
function raced(isWon: boolean, done: number, time: number): number[] {
  return [Number(isWon), isWon ? 0 : done, -time];
}

function tetrisContest(setup: MatchSetup, { mode, ruleset }: TetrisTerms): Contest<TetrisTypes> {
  const timeOf = ({ now }: TetrisState) => Math.ceil(now / 1000);
  const headway = ({ tally, goal }: TetrisState) =>
    ({
      versus: [tally.attack] as const,
      sprint: [tally.lines, goal.lines] as const,
      dig: [tally.dug, goal.dug] as const,
      ultra: [tally.score] as const,
    })[mode];
  return {
    game: TETRIS,
    isShared: false,
    isKnockout: mode === "versus",
    countdownMs: COUNTDOWN_MS,
    setupOf: (round, seat) => ({
      ...(mode === "versus" ? { mode: "battle", ...rulesetField(ruleset) } : { mode }),
      seed: seedOf(setup, round),
      level: 1,
      handling: setup.players[seat].handling,
    }),
    opening: () => [],
    allows: (action) =>
      "button" in action || (action.type === "garbage" && action.waitMs === undefined && mode === "versus"),
    timeOf,
    headway,
    merit(state) {
      const [[done, goal], isIn] = [headway(state), state.outcome === "unfinished"];
      if (goal) return raced(state.outcome === "won", done, state.lockedAtMs);
      return mode === "versus" ? [Number(isIn), isIn ? 0 : state.now, done] : [done];
    },
  };
}

function recordedContest(setup: MatchSetup, terms: TetrisTerms, recorded: Recorded): Contest<TetrisTypes> {
  return {
    ...tetrisContest(setup, terms),
    countdownMs: 0,
    setupOf(round, seat) {
      const { setup: at = 0, seed = "1" } = recordedGame(recorded, round, seat) ?? {};
      return { ...recorded.setups[at], seed };
    },
    allows: () => true,
    merit: ({ now }, round, seat) => [Number(recordedGame(recorded, round, seat)?.hasWon), now],
  };
}

function minesContest(setup: MatchSetup, { size, together }: MinesTerms): Contest<MinesTypes> {
  return {
    game: MINES,
    isShared: together,
    isKnockout: false,
    countdownMs: 0,
    setupOf(round, _seat, deal) {
      if (deal && !contains(size, deal.start)) throw new InputError("the start cell is off the board");
      return {
        ...size,
        seed: seedOf(setup, round),
        firstClick: "open",
        noGuess: true,
        fixed: true,
        start: deal?.start,
      };
    },
    opening: (deal) =>
      deal
        ? [
            { type: "lay", layout: deal.layout },
            { type: "open", cell: deal.start },
          ]
        : [],
    allows: (action) => action.type !== "lay" && contains(size, action.cell),
    timeOf: ({ time }) => time,
    headway: ({ opened, cells }) => [opened, cells.length - size.mines],
    merit: ({ outcome, opened, time }) => raced(outcome === "won", opened, time),
  };
}

export function contestOf(setup: MatchSetup): Contest {
  const { terms, tetrio } = setup;
  if (terms.game === "mines") return minesContest(setup, terms);
  return tetrio ? recordedContest(setup, terms, tetrio) : tetrisContest(setup, terms);
}
