import type { Recording } from "../../../app/games/kind.ts";
import { newTetrisGame } from "../../../app/games/tetris.ts";
import { newVersusGame } from "../../../app/games/versus.ts";
import { Session } from "../../../app/play/session.ts";
import type { Services } from "../../../app/services.ts";
import { InputError } from "../../../core/errors.ts";
import { wordFault } from "../../../core/faults.ts";
import { freshSeed } from "../../../core/random.ts";
import { rounded } from "../../../core/summary.ts";
import { grouped, plural, ratio } from "../../../core/text.ts";
import type { Bot } from "../../../tetris/bot/bot.ts";
import { playAlone } from "../../../tetris/bot/bulk.ts";
import { BOT_LEVELS } from "../../../tetris/bot/levels.ts";
import { canPlay } from "../../../tetris/bot/situation.ts";
import { tetris } from "../../../tetris/game.ts";
import { tetrisSetup } from "../../../tetris/setup.ts";
import { Arena, type ArenaOptions, type Entrant, parseEntrant, playerOf } from "../../bots/arena.ts";
import { print, printJson, showPicture } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { UsageError } from "../../usage.ts";
import { playInBulk } from "../../work/bulk.ts";
import { type SeedOptions, seedOf } from "../seed.ts";
import { botMatch, type MatchOptions } from "./bot-match.ts";
import { BULK_THINK_MS, checkBotLevel, checkScreenTrace, SCREEN_THINK_MS } from "./versus.ts";

/** The most games that `--until-clear` plays, unless it is told. */
const MOST_UNCLEAR_GAMES = 1000;

interface Options extends SeedOptions, Omit<ArenaOptions, "seed" | "thinkMs"> {
  readonly bot?: string;
  readonly against?: string;
  readonly level?: number;
  readonly thinkMs?: number;
  readonly games?: number;
  readonly untilClear?: boolean;
  readonly json?: boolean;
}

async function watch(mode: string, arena: Arena, entrants: Entrant[], services: Services, options: Options) {
  const { settings, host } = services;
  const seed = seedOf(options, host);
  const [first] = entrants;
  const { paceMs } = BOT_LEVELS[("level" in first ? first.level : (options.level ?? BOT_LEVELS.length)) - 1];
  const show = (game: Recording, bots: readonly Bot[]) =>
    runFullScreen(services, { to: "play", session: Session.unrecorded(services, game), bots, paceMs });
  if (mode !== "versus")
    return show(newTetrisGame(settings, { mode, seed, level: 1 }), [await arena.start(first, host.work, "A")]);
  const bots = await Promise.all(entrants.map((entrant, side) => arena.start(entrant, host.work, "AB"[side])));
  const players = [playerOf(entrants[0], bots[0]), playerOf(entrants[1], bots[1])] as const;
  return show(newVersusGame(settings, { seed, players, ruleset: options.rules ?? "guideline" }), bots);
}

async function alone(mode: string, arena: Arena, entrant: Entrant, run: MatchOptions): Promise<void> {
  const { games, seed } = run;
  const totals = { pieces: 0, lines: 0, attack: 0, toppedOut: 0, nodes: 0, seconds: 0 };
  await playInBulk({
    games,
    workers: arena.workers,
    batch: 1,
    async play(work, game, _, tell) {
      const bot = await arena.start(entrant, work, `${game + 1}A`);
      const began = process.uptime();
      const setup = tetrisSetup({ mode, seed: `${seed}/${game}` });
      const { state, nodes, replay, forfeit } = await playAlone(bot, setup, arena.length, tell).finally(() =>
        bot.close(),
      );
      arena.save(tetris, replay, game);
      if (forfeit) {
        showPicture(forfeit);
        throw new InputError(`${bot.name} forfeits: ${forfeit.message}. That was game ${game + 1} of --seed ${seed}`);
      }
      for (const key of ["pieces", "lines", "attack"] as const) totals[key] += state.tally[key];
      totals.toppedOut += Number(state.outcome === "lost");
      totals.nodes += nodes;
      totals.seconds += process.uptime() - began;
    },
    note: () => `${ratio(totals.attack, totals.pieces).toFixed(3)} attack a piece`,
  });
  const { seconds, ...counts } = totals;
  const [attackPerPiece, nodesPerSecond] = [
    rounded(ratio(totals.attack, totals.pieces)),
    Math.round(ratio(totals.nodes, seconds)),
  ];
  if (run.json) return printJson({ games, mode, seed, ...counts, attackPerPiece, nodesPerSecond });
  const volume = `${plural(games, "game")} of ${mode}: ${grouped(totals.pieces)} pieces, ${grouped(totals.lines)} lines`;
  return print(
    `${volume}, ${attackPerPiece.toFixed(3)} attack a piece, topped out in ${totals.toppedOut}; ${grouped(nodesPerSecond)} nodes a second`,
  );
}

function checkOptions(mode: string, { level, against, rules, untilClear }: Options): void {
  checkBotLevel(level);
  if (mode === "versus") return;
  const stray = (against !== undefined && "--against") || (rules && "--rules") || (untilClear && "--until-clear");
  if (stray) throw new UsageError(`${stray} is for versus`);
  if (mode === "drill" || !canPlay(tetris.start(tetrisSetup({ mode, seed: "" }))))
    throw new UsageError(`no bot can play ${mode}. ${wordFault({ code: "cannotJudge", isNes: mode === "nes" })}`);
}

export async function autoplay(named: string | undefined, options: Options): Promise<void> {
  const { untilClear, level = BOT_LEVELS.length } = options;
  const mode = named ?? ((options.against ?? options.rules ?? untilClear) === undefined ? "marathon" : "versus");
  checkOptions(mode, options);
  const entrants = [options.bot, options.against].map((text): Entrant => {
    const entrant = text === undefined ? { name: "Minofield", level } : parseEntrant(text);
    return mode === "dig" ? { ...entrant, attacks: false } : entrant;
  });
  const services = await openServices();
  const isWatched = (options.games ?? options.save ?? untilClear) === undefined && !options.json && !missingTerminal();
  if (isWatched) checkScreenTrace(options);
  const run = {
    ...options,
    seed: seedOf(options, services.host) ?? freshSeed(),
    games: options.games ?? (untilClear ? MOST_UNCLEAR_GAMES : 1),
    thinkMs: options.thinkMs ?? (isWatched ? SCREEN_THINK_MS : BULK_THINK_MS),
  };
  const arena = new Arena(run);
  if (isWatched) return watch(mode, arena, entrants, services, options);
  return mode === "versus" ? botMatch(arena, entrants, run) : alone(mode, arena, entrants[0], run);
}
