// Every bot against every other, on the same pieces.
import { freshSeed } from "../../../core/random.ts";
import { plural } from "../../../core/text.ts";
import { ratingsOf } from "../../../tetris/bot/standings.ts";
import { table } from "../../../tui/ui/text.ts";
import { Arena, type ArenaOptions, parseEntrant } from "../../bots/arena.ts";
import { print, printJson } from "../../output.ts";
import { openServices } from "../../services.ts";
import { UsageError } from "../../usage.ts";
import { playInBulk } from "../../work/bulk.ts";
import { type SeedOptions, seedOf } from "../seed.ts";
import { addTo, noScore } from "./bot-match.ts";
import { BULK_THINK_MS } from "./versus.ts";

const LETTERS = "ABCDEFGHIJKLMNOP";

interface Options extends SeedOptions, Omit<ArenaOptions, "seed" | "thinkMs"> {
  readonly thinkMs?: number;
  readonly games: number;
  readonly json?: boolean;
}

const signed = (rating: number) => `${rating > 0 ? "+" : ""}${rating}`;

export async function tournament(given: readonly string[], options: Options): Promise<void> {
  if (given.length < 2 || given.length > LETTERS.length)
    throw new UsageError(`a tournament takes 2 to ${LETTERS.length} bots, each a command in quotes or such as level:4`);
  const { games, rules = "guideline", thinkMs = BULK_THINK_MS } = options;
  const entrants = given.map(parseEntrant);
  const seed = seedOf(options, (await openServices()).host) ?? freshSeed();
  const arena = new Arena({ ...options, seed, thinkMs });
  const names = [...given];
  const pairings = given.flatMap((_, a) =>
    given.slice(a + 1).map((_, step) => ({ between: [a, a + 1 + step] as const, ...noScore() })),
  );
  await playInBulk({
    games: games * pairings.length,
    workers: arena.workers,
    batch: 1,
    async play(work, number) {
      const [pairing, game] = [pairings[number % pairings.length], Math.floor(number / pairings.length)];
      const [a, b] = pairing.between;
      const played = await arena.play([entrants[a], entrants[b]], LETTERS[a] + LETTERS[b], game, work);
      [names[a], names[b]] = played.names;
      addTo(pairing, played);
      arena.note(played, game, LETTERS[a] + LETTERS[b]);
    },
    note: (done) => plural(done, "game"),
  });
  const winsOver = (bot: number, other: number) => {
    const pairing = pairings.find(({ between }) => between.includes(bot) && between.includes(other));
    return (bot < other ? pairing?.wins : pairing?.losses) ?? 0;
  };
  const ranked = ratingsOf(given.length, pairings)
    .map(({ rating, interval }, bot) => ({
      bot,
      name: names[bot],
      rating: Math.round(rating),
      interval: interval.map(Math.round),
    }))
    .sort((a, b) => b.rating - a.rating);
  if (options.json) return printJson({ games, rules, seed, ratings: ranked, pairings });
  const rows = ranked.map(({ bot, name, rating, interval }) => [
    `${LETTERS[bot]} ${name}`,
    signed(rating),
    interval.map(signed).join(" to "),
    ...ranked.map(({ bot: other }) => (other === bot ? "" : `${winsOver(bot, other)}-${winsOver(other, bot)}`)),
  ]);
  await print(table([["", "rating", "95% interval", ...ranked.map(({ bot }) => LETTERS[bot])], ...rows]).join("\n"));
  const [draws, forfeits] = (["draws", "forfeits"] as const).map((key) =>
    pairings.reduce((sum, each) => sum + each[key], 0),
  );
  if (draws + forfeits > 0)
    await print(`In all there were ${plural(draws, "draw")} and ${plural(forfeits, "forfeit")}.`);
  return print(`${plural(games, "game")} a pair, by the ${rules} rules. Ratings are in Elo points, and average 0.`);
}
