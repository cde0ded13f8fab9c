import { botPlayer, newVersusGame } from "../../../app/games/versus.ts";
import { BOT_LEVELS } from "../../../tetris/bot/levels.ts";
import type { RulesetName } from "../../../tetris/rulesets/names.ts";
import type { Player } from "../../../tetris/versus/game.ts";
import { openTrace, type TraceOptions } from "../../bots/trace.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { UsageError } from "../../usage.ts";
import { type SeedOptions, seedOf } from "../seed.ts";
import { startGame } from "../start-game.ts";

/** An outside bot thinks for this long about each piece. */
export const SCREEN_THINK_MS = 200;
export const BULK_THINK_MS = 20;

export interface VersusOptions extends SeedOptions {
  readonly level?: number;
  readonly pace?: number | "auto";
  readonly rounds?: number;
  readonly rules?: RulesetName;
  readonly bot?: string;
  readonly trace?: string;
  readonly twoPlayers?: boolean;
}

export function checkBotLevel(level: number | undefined): void {
  if (level !== undefined && !BOT_LEVELS[level - 1])
    throw new UsageError(`the bot's level is from 1 to ${BOT_LEVELS.length}, not ${level}`);
}

export function checkScreenTrace({ trace, botStderr }: TraceOptions): void {
  if (trace === "-" || botStderr)
    throw new UsageError(
      "a game on screen leaves no room for the bot's output: give --trace FILE, which has its standard error too",
    );
}

export async function playVersus(options: VersusOptions): Promise<void> {
  const { level, pace, rounds, rules, bot, trace, twoPlayers, seed, daily, ...others } = options;
  const [stray] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
  if (stray) throw new UsageError(`versus does not take --${stray === "hold" ? "no-hold" : stray}`);
  if ([level, bot, twoPlayers].filter((value) => value !== undefined).length > 1) {
    throw new UsageError("versus has one opponent: give --level, --bot or --two-players");
  }
  if (pace !== undefined && (bot ?? twoPlayers) !== undefined)
    throw new UsageError("--pace is for our own bot, not for --bot or --two-players");
  if (trace !== undefined && bot === undefined) throw new UsageError("--trace is for --bot");
  if (bot !== undefined && (!bot.trim() || /^level:/i.test(bot)))
    throw new UsageError("--bot takes a command here. For our own bot, give --level");
  checkScreenTrace(options);
  checkBotLevel(level);
  requireTerminal("Tetris");
  const services = await openServices();
  const ruleset = rules ?? services.settings.get("tetris.versus_rules");
  const outside =
    bot === undefined
      ? undefined
      : await (await import("../../bots/outside-bot.ts")).OutsideBot.start(
          bot,
          SCREEN_THINK_MS,
          ruleset,
          openTrace(options)("B"),
        );
  const own: Player = twoPlayers ? { kind: "human" } : botPlayer(services.settings, level, pace);
  const players: [Player, Player] = [{ kind: "human" }, outside ? { kind: "outside", name: outside.name } : own];
  const game = newVersusGame(services.settings, {
    seed: seedOf(options, services.host),
    rounds,
    ruleset,
    players,
  });
  return startGame(services, game, { daily, bots: [undefined, outside] });
}
