import type { Command } from "commander";
import type { Recording } from "../../../app/games/kind.ts";
import { newTetrisGame } from "../../../app/games/tetris.ts";
import { newVersusGame } from "../../../app/games/versus.ts";
import type { Work } from "../../../app/host.ts";
import { ownBot } from "../../../app/play/bot-player.ts";
import { Session } from "../../../app/play/session.ts";
import { watchedTitle } from "../../../app/play/watch.ts";
import type { Services } from "../../../app/services.ts";
import { InputError } from "../../../core/errors.ts";
import type { GameTypes } from "../../../core/game.ts";
import { freshSeed } from "../../../core/random.ts";
import { rounded } from "../../../core/summary.ts";
import { grouped, plural, ratio } from "../../../core/text.ts";
import type { Bot } from "../../../tetris/bot/bot.ts";
import { playAlone, playMatch } from "../../../tetris/bot/bulk.ts";
import { BOT_LEVELS, type BotLevel } from "../../../tetris/bot/levels.ts";
import { canJudge } from "../../../tetris/bot/situation.ts";
import { tetris } from "../../../tetris/game.ts";
import { tetrisSetup } from "../../../tetris/setup.ts";
import type { Player } from "../../../tetris/versus/game.ts";
import { PlayScreen } from "../../../tui/screens/play.ts";
import { CANNOT_JUDGE } from "../../../tui/tetris/coach.ts";
import { OutsideBot } from "../../bots/outside-bot.ts";
import { print, printJson, warn } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { confidenceInterval, playInBulk } from "../../work/bulk.ts";
import { type SeedOptions, seedOf } from "../arguments.ts";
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
  brain(command: string | undefined, work: Work): Promise<Bot>;
}

async function watch(mode: string, run: Run, services: Services, level: BotLevel): Promise<void> {
  const show = <P extends GameTypes>(game: Recording<P>) =>
    runFullScreen(services, (app) => new PlayScreen(app, Session.unrecorded(app, game), false));
  if (mode !== "versus") {
    const { playthrough } = newTetrisGame(services.settings, { mode, seed: run.chosenSeed, level: 1 });
    return show({ title: watchedTitle(await run.brain(run.bot, services.host.work), level.paceMs), playthrough });
  }
  const outside = await Promise.all(
    [run.bot, run.against].map((command) =>
      command === undefined ? undefined : run.brain(command, services.host.work),
    ),
  );
  const [first, second] = outside.map(
    (brain): Player =>
      brain ? { kind: "outside", name: brain.name } : { kind: "bot", level: run.level ?? BOT_LEVELS.length },
  );
  return show(newVersusGame(services.settings, { seed: run.chosenSeed, players: [first, second], outside }));
}

async function alone(mode: string, run: Run): Promise<void> {
  const { games, workers, seed } = run;
  const totals = { pieces: 0, lines: 0, attack: 0, toppedOut: 0, nodes: 0, seconds: 0 };
  await playInBulk({
    games,
    workers,
    batch: 1,
    async play(work, game, _, tell) {
      const brain = await run.brain(run.bot, work);
      const began = process.uptime();
      const { state, nodes } = await playAlone(brain, tetrisSetup({ mode, seed: `${seed}/${game}` }), run.pieces, tell)
        .catch((error) =>
          Promise.reject(
            error instanceof InputError ? new InputError(`${brain.name} forfeits: ${error.message}`) : error,
          ),
        )
        .finally(() => brain.close());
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
      const brains = [await run.brain(run.bot, work), await run.brain(run.against, work)] as const;
      const { winner, forfeit } = await playMatch(brains, `${seed}/${game}`, run.pieces, game % 2 === 0 ? 0 : 1);
      for (const brain of brains) brain.close();
      names = brains.map(({ name }) => name);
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

export async function autoplay(named: string | undefined, options: Options, command: Command): Promise<void> {
  const mode = named ?? (options.against === undefined ? "marathon" : "versus");
  checkBotLevel(options.level, command);
  if (mode !== "versus" && options.against !== undefined) command.error("--against is for versus");
  if (mode !== "versus" && (mode === "drill" || !canJudge(tetris.start(tetrisSetup({ mode, seed: "" })))))
    command.error(`no bot can play ${mode}. ${CANNOT_JUDGE}`);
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
    brain: async (program, work) =>
      program === undefined ? ownBot({ work }, level) : OutsideBot.start(program, thinkMs),
  };
  if (isWatched) return watch(mode, run, services, level);
  return mode === "versus" ? match(run) : alone(mode, run);
}
