import type { Recording } from "../../../app/games/kind.ts";
import { newTetrisGame } from "../../../app/games/tetris.ts";
import { newVersusGame } from "../../../app/games/versus.ts";
import { ownBot } from "../../../app/play/bot-player.ts";
import { Session } from "../../../app/play/session.ts";
import type { Services } from "../../../app/services.ts";
import type { Work } from "../../../app/work/work.ts";
import { InputError } from "../../../core/errors.ts";
import { wordFault } from "../../../core/faults.ts";
import { freshSeed } from "../../../core/random.ts";
import { rounded } from "../../../core/summary.ts";
import { grouped, plural, ratio } from "../../../core/text.ts";
import type { Bot } from "../../../tetris/bot/bot.ts";
import { playAlone, playMatch } from "../../../tetris/bot/bulk.ts";
import { BOT_LEVELS, type BotLevel } from "../../../tetris/bot/levels.ts";
import { canPlay } from "../../../tetris/bot/situation.ts";
import { tetris } from "../../../tetris/game.ts";
import { tetrisSetup } from "../../../tetris/setup.ts";
import type { Player } from "../../../tetris/versus/game.ts";
import { OutsideBot } from "../../bots/outside-bot.ts";
import { print, printJson, warn } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { UsageError } from "../../usage.ts";
import { confidenceInterval, playInBulk } from "../../work/bulk.ts";
import { type SeedOptions, seedOf } from "../seed.ts";
import { checkBotLevel, SCREEN_THINK_MS } from "./versus.ts";

/** What a beam of width 1 scores in a move, about. */
const NODES_A_WIDTH = 220;

interface Options extends SeedOptions {
  readonly bot?: string;
  readonly against?: string;
  readonly level?: number;
  readonly nodes?: number;
  readonly thinkMs?: number;
  readonly pieces: number;
  readonly games?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

interface Run extends Options {
  readonly chosenSeed: string | undefined;
  readonly seed: string;
  readonly games: number;
  /** Our bot, or the outside one that the command names. */
  startBot(command: string | undefined, work: Work): Promise<Bot>;
}

async function watch(mode: string, run: Run, services: Services, level: BotLevel): Promise<void> {
  const show = (game: Recording, bots: readonly (Bot | undefined)[]) =>
    runFullScreen(services, { to: "play", session: Session.unrecorded(services, game), bots, paceMs: level.paceMs });
  if (mode !== "versus") {
    const game = newTetrisGame(services.settings, { mode, seed: run.chosenSeed, level: 1 });
    return show(game, [await run.startBot(run.bot, services.host.work)]);
  }
  const outside = await Promise.all(
    [run.bot, run.against].map((command) =>
      command === undefined ? undefined : run.startBot(command, services.host.work),
    ),
  );
  const [first, second] = outside.map(
    (bot): Player =>
      bot ? { kind: "outside", name: bot.name } : { kind: "bot", level: run.level ?? BOT_LEVELS.length },
  );
  return show(newVersusGame(services.settings, { seed: run.chosenSeed, players: [first, second] }), outside);
}

async function alone(mode: string, run: Run): Promise<void> {
  const { games, workers, seed } = run;
  const totals = { pieces: 0, lines: 0, attack: 0, toppedOut: 0, nodes: 0, seconds: 0 };
  await playInBulk({
    games,
    workers,
    batch: 1,
    async play(work, game, _, tell) {
      const bot = await run.startBot(run.bot, work);
      const began = process.uptime();
      const { state, nodes } = await playAlone(bot, tetrisSetup({ mode, seed: `${seed}/${game}` }), run.pieces, tell)
        .catch((error) =>
          Promise.reject(
            error instanceof InputError ? new InputError(`${bot.name} forfeits: ${error.message}`) : error,
          ),
        )
        .finally(() => bot.close());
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

async function match(run: Run): Promise<void> {
  const { games, workers, seed } = run;
  const totals = { wins: 0, losses: 0, draws: 0, forfeits: 0 };
  let names: string[] = [];
  await playInBulk({
    games,
    workers,
    batch: 1,
    async play(work, game) {
      const bots = [await run.startBot(run.bot, work), await run.startBot(run.against, work)] as const;
      const { winner, forfeit } = await playMatch(bots, `${seed}/${game}`, run.pieces, game % 2 === 0 ? 0 : 1);
      for (const bot of bots) bot.close();
      names = bots.map(({ name }) => name);
      totals[winner === undefined ? "draws" : winner === 0 ? "wins" : "losses"]++;
      totals.forfeits += Number(forfeit !== undefined);
      if (forfeit) warn(`game ${game + 1}: ${forfeit}`);
    },
    note: () => `${totals.wins} : ${totals.losses}`,
  });
  const interval = confidenceInterval(totals.wins + totals.draws / 2, games);
  if (run.json) return printJson({ games, mode: "versus", seed, players: names, ...totals, interval });
  const range = interval.map((share) => `${(100 * share).toFixed(1)}%`).join(" to ");
  return print(
    `${names.join(" against ")}: won ${totals.wins}, lost ${totals.losses}, drew ${totals.draws} (95% interval ${range}, a draw as half)`,
  );
}

export async function autoplay(named: string | undefined, options: Options): Promise<void> {
  const mode = named ?? (options.against === undefined ? "marathon" : "versus");
  checkBotLevel(options.level);
  if (mode !== "versus" && options.against !== undefined) throw new UsageError("--against is for versus");
  if (mode !== "versus" && (mode === "drill" || !canPlay(tetris.start(tetrisSetup({ mode, seed: "" })))))
    throw new UsageError(`no bot can play ${mode}. ${wordFault({ code: "cannotJudge", isNes: mode === "nes" })}`);
  const services = await openServices();
  const isWatched = options.games === undefined && !options.json && !missingTerminal();
  const usual = BOT_LEVELS[(options.level ?? BOT_LEVELS.length) - 1];
  const level = {
    ...usual,
    width: options.nodes ? Math.ceil(options.nodes / NODES_A_WIDTH) : usual.width,
    attacks: usual.attacks && mode !== "dig",
  };
  const thinkMs = options.thinkMs ?? (isWatched ? SCREEN_THINK_MS : 20);
  const run: Run = {
    ...options,
    seed: seedOf(options, services.host) ?? freshSeed(),
    chosenSeed: seedOf(options, services.host),
    games: options.games ?? 1,
    startBot: async (program, work) =>
      program === undefined ? ownBot(work, level) : OutsideBot.start(program, thinkMs),
  };
  if (isWatched) return watch(mode, run, services, level);
  return mode === "versus" ? match(run) : alone(mode, run);
}
