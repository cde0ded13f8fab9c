// Games with nobody watching. Bots press real keys, at a steady two pieces a second of game time.
import { InputError } from "../../core/errors.ts";
import { tetris } from "../game.ts";
import { COUNTDOWN_MS } from "../modes/mode.ts";
import { DEFAULT_HANDLING, type TetrisSetup, type TetrisState } from "../state.ts";
import { SIDES, type Side, versus } from "../versus/game.ts";
import type { Bot } from "./bot.ts";
import { keysTo } from "./hands.ts";
import { situationOf } from "./situation.ts";

const PIECE_MS = 500;

async function keysFrom(bot: Bot, state: TetrisState) {
  const { choice, nodes } = await bot.think(situationOf(state));
  return { nodes, keys: (choice && keysTo(state, choice)) ?? (["hardDrop"] as const) };
}

export async function playAlone(
  bot: Bot,
  setup: TetrisSetup,
  pieces: number,
  tell?: (share: number) => void,
): Promise<{ state: TetrisState; nodes: number }> {
  let state = tetris.start(setup);
  let time = state.script.countdownMs ?? 0;
  let total = 0;
  state = tetris.step(state, time).state;
  while (state.outcome === "unfinished" && state.tally.pieces < pieces) {
    const { keys, nodes } = await keysFrom(bot, state);
    total += nodes;
    tell?.((state.tally.pieces + 0.5) / pieces);
    // The time passes before the drop, so that each piece is steered from the top, whatever the gravity.
    for (const button of keys) {
      if (button === "hardDrop") time += PIECE_MS - 1;
      state = tetris.step(state, time, { type: "tap", button }).state;
    }
  }
  return { state, nodes: total };
}

export interface MatchResult {
  /** `undefined` for a draw, when both outlast the limit on pieces. */
  readonly winner: Side | undefined;
  /** Why the loser forfeited, if it did. */
  readonly forfeit?: string;
}

export async function playMatch(
  bots: readonly [Bot, Bot],
  seed: string,
  pieces: number,
  first: Side,
): Promise<MatchResult> {
  const players = [
    { kind: "bot", level: 1 },
    { kind: "bot", level: 1 },
  ] as const;
  let state = versus.start({ seed, rounds: 1, players, handling: DEFAULT_HANDLING });
  for (let turn = 0; turn < 2 * pieces; turn++) {
    const side = SIDES[(first + turn) % 2];
    const time = COUNTDOWN_MS + (turn * PIECE_MS) / 2;
    state = versus.step(state, time).state;
    try {
      const { keys } = await keysFrom(bots[side], state.sides[side]);
      for (const button of keys) state = versus.step(state, time, { side, type: "tap", button }).state;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { winner: SIDES[1 - side], forfeit: `${bots[side].name} forfeits: ${error.message}` };
    }
    if (state.outcome !== "unfinished") return { winner: state.outcome === "won" ? 0 : 1 };
  }
  return { winner: undefined };
}
