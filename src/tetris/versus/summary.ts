import { rounded, type Summary } from "../../core/summary.ts";
import { ratio } from "../../core/text.ts";
import { paceMsOf } from "../bot/levels.ts";
import type { Player, VersusSetup, VersusState } from "./game.ts";

export function nameOf(player: Player): string {
  if (player.kind !== "bot") return player.kind === "outside" ? player.name : "human";
  const { level, pace = 0 } = player;
  return paceMsOf(player) === paceMsOf({ level }) ? `level ${level}` : `level ${level} at ${rounded(pace)}/s`;
}

function modeOf({ players: [, rival], ruleset = "guideline" }: VersusSetup): string {
  return `${ruleset === "guideline" ? "versus" : ruleset} ${nameOf(rival).replace(/[^ -~]/g, "?")}`;
}

/** The record of a versus mode is the most attack a minute in a game that was won. */
export function summarise({ setup, outcome, time, wins, pieces, attack, forfeited }: VersusState): Summary {
  const attackPerMinute = rounded(ratio(attack[0], time / 60_000));
  return {
    game: "tetris",
    mode: modeOf(setup),
    ...(setup.seeded && { seed: setup.seed }),
    outcome,
    timeMs: time,
    unit: "score",
    result:
      outcome === "won" && forfeited === undefined && setup.players[1].kind !== "human"
        ? Math.round(attackPerMinute)
        : null,
    figures: {
      roundsWon: wins[0],
      roundsLost: wins[1],
      pieces: pieces[0],
      attack: attack[0],
      attackPerMinute,
      rivalPieces: pieces[1],
      rivalAttack: attack[1],
    },
  };
}
