import { clockTime } from "../../core/text.ts";
import type { Side, VersusState } from "../../tetris/versus/game.ts";
import { nameOf } from "../../tetris/versus/summary.ts";

export function playerName({ setup: { players } }: VersusState, side: Side): string {
  if (players[side].kind !== "human") return nameOf(players[side]);
  return players[1 - side].kind === "human" ? ["Left", "Right"][side] : "You";
}

export function figuresOf(state: VersusState): [label: string, value: string][] {
  return [
    ["Rounds", state.wins.join(" : ")],
    ["Time", clockTime(state.time)],
    [`Attack, ${playerName(state, 0)}`, String(state.attack[0])],
    [`Attack, ${playerName(state, 1)}`, String(state.attack[1])],
  ];
}

/** Of the round or, at the end, of the game. */
export function wordVictory(state: VersusState, winner: Side): string {
  const { outcome, forfeited, wins } = state;
  const { players } = state.setup;
  const isYou = players[winner].kind === "human" && players[1 - winner].kind !== "human";
  const score = forfeited === undefined ? `${wins[winner]} : ${wins[1 - winner]}` : "by forfeit";
  return `${playerName(state, winner)} ${isYou ? "win" : "wins"} ${outcome === "unfinished" ? "the round" : score}`;
}
