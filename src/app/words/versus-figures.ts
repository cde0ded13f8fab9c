import { clockTime, ratio } from "../../core/text.ts";
import { countsChain, surgeOf } from "../../tetris/engine/attack.ts";
import { backToBacksOf, elapsed, type TetrisState } from "../../tetris/state.ts";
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

/** They change at a lock or once a second, so that they do not flicker. */
export function sideFigures(own: TetrisState): [label: string, value: string][] {
  const minutes = Math.max(own.lockedAtMs, 1000 * Math.floor(elapsed(own) / 1000)) / 60_000;
  return [
    ["APM", ratio(own.tally.attack, minutes).toFixed(0)],
    ["PPS", ratio(own.tally.pieces, 60 * minutes).toFixed(1)],
  ];
}

/** Where the length of a chain matters: that, and the surge that it holds. */
export function chainFigures(own: TetrisState): [label: string, value: string][] {
  const { attack } = own.rules;
  if (!countsChain(attack)) return [];
  const chain: [string, string] = ["B2B", backToBacksOf(own) > 0 ? `×${backToBacksOf(own)}` : own.chain ? "on" : "-"];
  const surge = surgeOf(attack, own.chainLength);
  return attack.surge ? [chain, ["Surge", surge > 0 ? String(surge) : "-"]] : [chain];
}

/** Of the game, or of a round that has just ended. */
export function winnerOf({ outcome, roundEnd, sides }: VersusState): Side | undefined {
  if (outcome === "unfinished" && roundEnd === undefined) return undefined;
  return (outcome === "unfinished" ? sides[0].outcome : outcome) === "lost" ? 1 : 0;
}

/** Of the round or, at the end, of the game. */
export function wordVictory(state: VersusState, winner: Side): string {
  const { outcome, forfeited, wins } = state;
  const { players } = state.setup;
  const isYou = players[winner].kind === "human" && players[1 - winner].kind !== "human";
  const score = forfeited === undefined ? `${wins[winner]} : ${wins[1 - winner]}` : "by forfeit";
  return `${playerName(state, winner)} ${isYou ? "win" : "wins"} ${outcome === "unfinished" ? "the round" : score}`;
}
