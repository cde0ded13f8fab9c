import type { Recording } from "../../../app/games/kind.ts";
import { newTetrisGame } from "../../../app/games/tetris.ts";
import { newVersusGame } from "../../../app/games/versus.ts";
import { Session } from "../../../app/play/session.ts";
import type { Services } from "../../../app/services.ts";
import { wordFault } from "../../../core/faults.ts";
import { freshSeed } from "../../../core/random.ts";
import type { Bot } from "../../../tetris/bot/bot.ts";
import { BOT_LEVELS, USUAL_NES } from "../../../tetris/bot/levels.ts";
import { canJudge } from "../../../tetris/bot/situation.ts";
import { tetris } from "../../../tetris/game.ts";
import { tetrisSetup } from "../../../tetris/setup.ts";
import {
  Arena,
  type ArenaOptions,
  type Entrant,
  MOST_SAVED_PIECES,
  parseEntrant,
  playerOf,
  USUAL_PIECES,
} from "../../bots/arena.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { type SeedOptions, seedOf } from "../seed.ts";
import { botAlone } from "./bot-alone.ts";
import { botMatch } from "./bot-match.ts";
import { BULK_THINK_MS, checkBotLevel, checkScreenTrace, SCREEN_THINK_MS } from "./versus.ts";

/** The most games that `--until-clear` plays, unless it is told. */
const MOST_UNCLEAR_GAMES = 1000;

interface Options extends SeedOptions, Omit<ArenaOptions, "seed" | "thinkMs"> {
  readonly bot?: string;
  readonly against?: string;
  readonly level?: number;
  readonly lines?: number;
  readonly tapHz?: number;
  readonly thinkMs?: number;
  readonly games?: number;
  readonly untilClear?: boolean;
  readonly json?: boolean;
}

/** On the NES `--level` is the game's, as it is for a player. */
function choiceFor(mode: string, { level, lines }: Options): { mode: string; level: number; lines?: number } {
  return { mode, level: mode === "nes" ? (level ?? USUAL_NES.level) : 1, ...(lines !== undefined && { lines }) };
}

async function watch(mode: string, arena: Arena, entrants: Entrant[], services: Services, options: Options) {
  const { settings, host } = services;
  const seed = seedOf(options, host);
  const [first] = entrants;
  const { paceMs } = BOT_LEVELS[("level" in first ? first.level : (options.level ?? BOT_LEVELS.length)) - 1];
  const show = (game: Recording, bots: readonly Bot[]) =>
    runFullScreen(services, {
      to: "play",
      session: Session.unrecorded(services, game),
      bots,
      paceMs,
      tapHz: options.tapHz,
    });
  if (mode !== "versus")
    return show(newTetrisGame(settings, { ...choiceFor(mode, options), seed }), [
      await arena.start(first, host.work, "A"),
    ]);
  const bots = await Promise.all(entrants.map((entrant, side) => arena.start(entrant, host.work, "AB"[side])));
  const players = [playerOf(entrants[0], bots[0]), playerOf(entrants[1], bots[1])] as const;
  return show(newVersusGame(settings, { seed, players, ruleset: options.rules ?? "guideline" }), bots);
}

function checkOptions(mode: string, options: Options): void {
  const { level, against, rules, untilClear, lines, tapHz, bot, nodes } = options;
  if (mode !== "nes") checkBotLevel(level);
  if (mode !== "nes" && tapHz !== undefined) throw new UsageError("--tap-hz is for nes");
  if (mode === "versus" && lines !== undefined) throw new UsageError("--lines is not for versus");
  if (mode === "versus") return;
  const stray = (against !== undefined && "--against") || (rules && "--rules") || (untilClear && "--until-clear");
  if (stray) throw new UsageError(`${stray} is for versus`);
  if (mode === "nes" && (bot ?? nodes) !== undefined)
    throw new UsageError(
      `only our bot plays nes, at its one strength, so there is no ${bot === undefined ? "--nodes" : "--bot"}`,
    );
  if (
    mode === "drill" ||
    !canJudge(tetris.start(checkUsage(() => tetrisSetup({ ...choiceFor(mode, options), seed: "" }))))
  )
    throw new UsageError(`no bot can play ${mode}. ${wordFault({ code: "cannotJudge" })}`);
}

export async function autoplay(named: string | undefined, options: Options): Promise<void> {
  const { untilClear } = options;
  const alone = options.tapHz === undefined ? "marathon" : "nes";
  const mode = named ?? ((options.against ?? options.rules ?? untilClear) === undefined ? alone : "versus");
  checkOptions(mode, options);
  const level = (mode === "nes" ? undefined : options.level) ?? BOT_LEVELS.length;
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
    // A race is given the pieces to finish it.
    pieces:
      options.pieces ?? (options.lines ? Math.min(MOST_SAVED_PIECES, USUAL_PIECES + 10 * options.lines) : undefined),
    thinkMs: options.thinkMs ?? (isWatched ? SCREEN_THINK_MS : BULK_THINK_MS),
  };
  const arena = new Arena(run);
  if (isWatched) return watch(mode, arena, entrants, services, options);
  return mode === "versus"
    ? botMatch(arena, entrants, run)
    : botAlone(arena, entrants[0], choiceFor(mode, options), run);
}
