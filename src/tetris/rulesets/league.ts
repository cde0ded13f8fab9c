// The rules of TETR.IO's Tetra League. docs/tetrio.md says where they come from.
import type { AttackTable, Rising } from "../engine/attack.ts";
import { type PieceRules, standardShapes } from "../geometry/srs.ts";
import { steady } from "./modern.ts";
import type { Ruleset } from "./ruleset.ts";

export const LEAGUE_ATTACK: AttackTable = {
  lines: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6, 10] },
  backToBack: "flat",
  combo: "multiplier",
  perfect: { lines: 5, isHard: true },
  surge: { past: 4, base: 3 },
  digBonus: 1,
  opening: 14,
  scale: { base: 1, rise: 0.008, margin: 10_800 },
  wait: 333_333,
  mostRising: 8,
  holes: { within: 0, between: 1, countsCancelled: true },
};

/** In TETR.IO a piece enters in the second of these rows, and is in the first two frames later. */
const PIECES: PieceRules = { kicks: "srs+", entry: [0, 1], wedged: { t: "mini", others: "mini" } };

/** In rows a frame. */
const GRAVITY: Rising = { base: 0.02, rise: 0.0035, margin: 7200 };

/** Microseconds a row, at this time of a game. */
export function rowTimeAt({ base, rise, margin }: Rising, ms: number): number {
  const rowsAFrame = base + rise * Math.max(0, ms / 1000 - margin / 60);
  return Math.round(1_000_000 / 60 / rowsAFrame);
}

export const league: Ruleset = {
  ...steady,
  shapes: standardShapes(PIECES),
  noLockOut: true,
  clutch: true,
  attack: LEAGUE_ATTACK,
  gravity: (_level, sinceMs = 0) => rowTimeAt(GRAVITY, sinceMs),
};
