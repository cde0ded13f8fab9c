// What one game shows of its player.
import type { Replay } from "../../core/record/replay.ts";
import { addTo, type Digest, type Occasion, roundedTallies, type Tally } from "../../core/training.ts";
import { positionOf } from "../clicks.ts";
import { efficiencyOf } from "../efficiency/efficiency.ts";
import { indexOf } from "../grid.ts";
import type { Theme } from "../pattern.ts";
import { judgeTurns, type ReviewedMove, type Turn } from "../review/moves.ts";
import type { MinesTypes } from "../state.ts";
import { Reader } from "./reader.ts";

export type Loss = "luck" | "opening" | "slip" | "misread" | "wrongFlag" | "needless" | "speed" | "poorGuess";

/** A pause is long if it is both this long, and this many times the game's usual wait. */
const PAUSE = { leastMs: 2000, times: 4 };
/** A wait outside these says nothing of thinking: it is a program's, or a break. */
const TIMED_MS = { least: 20, most: 60_000 };
/** A game of scattered clicks has thousands of mistakes, and the first of them teach as much as all. */
const MOST_OCCASIONS = 100;

/** What a move took, or would have taken. `key` is a cell that a puzzle can ask for. */
interface Reading {
  readonly move: ReviewedMove;
  readonly theme: Theme;
  readonly key: number | undefined;
}

function readingOf(reader: Reader, { move, before, targets }: Turn): Reading | undefined {
  const position = positionOf(before);
  if (move.verdict === "first" || before.opened === 0 || (move.excuse && !move.isMistake)) return undefined;
  switch (move.verdict) {
    case "forced":
      return { move, theme: "guess", key: undefined };
    case "needless":
      return { move, theme: move.instead.theme, key: indexOf(position, move.instead.cell) };
    case "mine": {
      const key = move.why?.safe[0] ?? move.instead?.cell;
      return { move, theme: move.why?.theme ?? "chain", key: key && indexOf(position, key) };
    }
    default: {
      const { theme, cell } = reader.read(position, targets);
      return { move, theme, key: cell };
    }
  }
}

function lossBy(move: ReviewedMove): Loss {
  if (move.excuse) return move.excuse;
  if (!move.isMistake) return "luck";
  if (move.wrongFlags?.length) return "wrongFlag";
  if (move.verdict === "mine") return move.why?.theme === "basic" ? "slip" : "misread";
  return move.verdict === "needless" ? "needless" : "poorGuess";
}

function skillsOf(readings: readonly Reading[]): Record<string, Tally> {
  const skills: Record<string, Tally> = {};
  for (const { move, theme } of readings) {
    const isTimed = !move.isMistake && move.waitMs >= TIMED_MS.least && move.waitMs <= TIMED_MS.most;
    addTo(skills, theme, move.isMistake, isTimed ? move.waitMs : undefined);
  }
  return roundedTallies(skills);
}

function occasionsIn(readings: readonly Reading[]): Occasion[] {
  const waits = readings.map(({ move }) => move.waitMs).sort((a, b) => a - b);
  const longMs = Math.max(PAUSE.leastMs, PAUSE.times * (waits[(waits.length - 2) >> 1] ?? 0));
  const keys = new Set<number | string>();
  const occasions: Occasion[] = [];
  for (const { move, theme, key = -1 } of readings) {
    const isPause = move.verdict === "safe" && move.waitMs >= longMs;
    // Several guesses beside one safe cell, or in place of one better guess, are one thing overlooked.
    const overlooked = move.verdict === "forced" ? move.best.join() : key;
    if (!(move.isMistake || isPause) || keys.has(overlooked)) continue;
    if (overlooked !== -1) keys.add(overlooked);
    occasions.push({ action: move.action, theme, cause: move.isMistake ? "mistake" : "pause", key });
  }
  return occasions.sort((a, b) => a.cause.localeCompare(b.cause)).slice(0, MOST_OCCASIONS);
}

export function digestOf(replay: Replay<MinesTypes>): Digest {
  const reader = new Reader(replay.setup);
  const readings: Reading[] = [];
  let last: Turn | undefined;
  for (const turn of judgeTurns(replay)) {
    const reading = readingOf(reader, turn);
    if (reading) readings.push(reading);
    last = turn;
  }
  return {
    skills: skillsOf(readings),
    ...(last?.after.outcome === "lost" && { loss: lossBy(last.move) }),
    style: replay.actions.some(({ action }) => action.type === "flag") ? "flags" : "no flags",
    occasions: occasionsIn(readings),
    counts: efficiencyOf(replay).wasted,
  };
}
