// Many games between two bots.
import { anytimeInterval, isClear } from "../../../tetris/bot/standings.ts";
import type { Arena, Entrant, Played } from "../../bots/arena.ts";
import { print, printJson } from "../../output.ts";
import { confidenceInterval, playInBulk } from "../../work/bulk.ts";

export interface MatchOptions {
  readonly seed: string;
  readonly rules?: string;
  readonly games: number;
  readonly untilClear?: boolean;
  readonly json?: boolean;
}

export const noScore = () => ({ wins: 0, losses: 0, draws: 0, forfeits: 0 });

export function addTo(score: ReturnType<typeof noScore>, { winner, forfeit }: Played): void {
  score[winner === undefined ? "draws" : winner === 0 ? "wins" : "losses"]++;
  score.forfeits += Number(forfeit !== undefined);
}

export async function botMatch(arena: Arena, entrants: readonly Entrant[], options: MatchOptions): Promise<void> {
  const { seed, rules = "guideline", untilClear } = options;
  const score = noScore();
  // Games count in the order of their numbers. Short ones end first, and would bias a match that stops early.
  const waiting = new Map<number, Played>();
  let names: readonly string[] = [];
  let games = 0;
  const isDecided = () => untilClear === true && isClear(score);
  await playInBulk({
    games: options.games,
    workers: arena.workers,
    batch: 1,
    async play(work, game) {
      waiting.set(game, await arena.play(entrants, "AB", game, work));
      for (let next = waiting.get(games); next && !isDecided(); next = waiting.get(games)) {
        addTo(score, next);
        arena.note(next, games);
        names = next.names;
        waiting.delete(games++);
      }
    },
    isDone: isDecided,
    note: () => `${score.wins} : ${score.losses}`,
  });
  const { wins, losses, draws } = score;
  const interval = untilClear ? anytimeInterval(score) : confidenceInterval(wins + draws / 2, games);
  const clear = untilClear && isDecided();
  if (options.json) return printJson({ games, mode: "versus", rules, seed, players: names, ...score, interval, clear });
  const range = interval.map((share) => `${(100 * share).toFixed(1)}%`).join(" to ");
  const counted = untilClear ? "without draws" : "a draw as half";
  await print(
    `${names.join(" against ")}: won ${wins}, lost ${losses}, drew ${draws} (95% interval ${range}, ${counted})`,
  );
  if (clear)
    await print(`The ${wins > losses ? "first" : "second"} is the stronger: that was clear after ${games} games.`);
  else if (untilClear) await print(`Neither was clearly the stronger in ${games} games.`);
}
