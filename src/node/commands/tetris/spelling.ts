// The spelling of `minofield tetris` and the commands under it.
import { Argument, type Command, Option } from "commander";
import { OPTIONS } from "../../../app/settings/options.ts";
import { TAP_HZ_LIMITS } from "../../../tetris/bot/levels.ts";
import { RANDOMISER_NAMES } from "../../../tetris/engine/randomisers.ts";
import { OPTION_LIMITS } from "../../../tetris/limits.ts";
import { MODES, nameAmong } from "../../../tetris/modes/all.ts";
import { SIDES } from "../../../tetris/openers/opener.ts";
import { RULESET_NAMES } from "../../../tetris/rulesets/names.ts";
import { asUsage, JSON_FLAG, JSONL_FLAG, oneOf, orSubcommand, wholeNumber, withBulk, withSeed } from "../arguments.ts";
import { addStudies } from "./study-spelling.ts";

const NUMBERS: Record<keyof typeof OPTION_LIMITS, string> = {
  lines: "the lines to clear, or in dig the rows of garbage; 0 plays on without end",
  seconds: "ultra, custom: how long the game lasts",
  gravity: "zen, custom: milliseconds a row; 0 for none",
  width: "custom: the field's columns",
  height: "custom: the field's rows",
  previews: "custom: how many pieces to show ahead",
  garbage: "nes, B type: rows of blocks to start with",
  pressure: "survival: lines of garbage a minute; 0 for ever more",
  burst: "survival: lines in each attack",
};

/** Versus is a game of its own, but is named like a mode. */
function modeArgument(command: Command): Argument {
  const names = [...MODES.map(({ name }) => name), "versus"];
  return new Argument("[mode]", "what to play")
    .choices(names)
    .argParser(orSubcommand(command, (text) => nameAmong(text, names)));
}

const rulesOption = () => oneOf("--rules <name>", "versus: the rules to play by", RULESET_NAMES);

function withArena(command: Command): Command {
  return command
    .addOption(rulesOption())
    .option("--nodes <n>", "in bulk: about how many positions our bot scores a move", wholeNumber(1, 10 ** 6))
    .option("--think-ms <n>", "how long an outside bot thinks about a move", wholeNumber(0, 60_000))
    .option(
      "--pieces <n>",
      "in bulk: the most pieces a game; by default 1000, or enough for --lines",
      wholeNumber(1, 10 ** 6),
    )
    .option("--save <folder>", "in bulk: write each game there as a replay")
    .option("--trace <file>", 'write all that outside bots are told and say there, or with "-" to standard error')
    .option("--bot-stderr", "in bulk: show what outside bots write to standard error");
}

function addBots(tetris: Command): void {
  tetris
    .command("bot")
    .description("our bot, speaking the Tetris Bot Protocol on standard input and output")
    .action(async () => (await import("./bot.ts")).serveBot());
  const autoplay = tetris.command("autoplay").description("let a bot play, or in versus two");
  withArena(withBulk(withSeed(autoplay)))
    .addArgument(modeArgument(autoplay))
    .option("--bot <command>", "an outside bot to play instead of ours, or ours as level:4")
    .option("--against <command>", "versus: the same for the other side")
    .option("--level <n>", "our bot's level, the highest by default; in nes, the level to start on", wholeNumber(0, 99))
    .option("--lines <n>", "the lines to clear, or in dig the rows of garbage", wholeNumber(...OPTION_LIMITS.lines))
    .option(
      "--tap-hz <n>",
      "nes: how many times a second the bot may tap; 12 by default",
      wholeNumber(...TAP_HZ_LIMITS),
    )
    .option("--until-clear", "versus: stop as soon as one bot is clearly the stronger")
    .action(async (name, options) => (await import("./autoplay.ts")).autoplay(name, options));
  withArena(withSeed(tetris.command("tournament")))
    .description("let every bot play every other, and rate them")
    .argument("<bots...>", "each a command in quotes, or ours as level:4")
    .option("--games <n>", "the games that each pair plays", wholeNumber(1, 10 ** 6), 20)
    .option("--workers <n>", "how many cores to use; all by default", wholeNumber(1, 256))
    .option(...JSON_FLAG)
    .action(async (bots, options) => (await import("./tournament.ts")).tournament(bots, options));
}

function addOpeners(tetris: Command): void {
  const openers = tetris
    .command("openers")
    .description("list the openers and how far you have come, or add or remove one of your own")
    .option(...JSON_FLAG)
    .action(async (options) => (await import("./openers.ts")).listOpeners(options));
  openers
    .command("add")
    .description("add a fumen as an opener of your own")
    .argument("<name>", "what to call it")
    .argument("<fumen>", 'a fumen, a URL with one, or "-" for standard input')
    .action(async (name, fumen) => (await import("./openers.ts")).add(name, fumen));
  openers
    .command("remove")
    .description("remove an opener of your own")
    .argument("<name>")
    .action(async (name) => (await import("./openers.ts")).remove(name));
}

export function addTo(program: Command): void {
  const tetris = program.command("tetris").description("play Tetris");
  withSeed(tetris)
    .addArgument(modeArgument(tetris))
    .option("--level <n>", "the level to start on, or in versus the bot's", wholeNumber(0, 99));
  for (const [name, about] of Object.entries(NUMBERS)) {
    const [least, most] = OPTION_LIMITS[name as keyof typeof NUMBERS];
    tetris.option(`--${name} <n>`, about, wholeNumber(least, most));
  }
  tetris
    .addOption(oneOf("--randomiser <kind>", "custom: how pieces are dealt", RANDOMISER_NAMES))
    .option("--no-hold", "custom: play without hold")
    .addOption(oneOf("--type <type>", "nes: endless, or 25 lines", ["a", "b"]))
    .option("--uncapped", "nes: let the score go past 999,999")
    .option("--fumen <text>", "play on from a fumen, or in drill build what it shows; a string or a URL")
    .option("--page <n>", "the fumen's page to start from", wholeNumber(1, 10 ** 6))
    .addOption(
      new Option("--opener <name>", "opener, drill: what to build, such as tki, dt-cannon, mko or pco").conflicts(
        "fumen",
      ),
    )
    .addOption(oneOf("--side <side>", "opener: only this side; whichever the bag suits by default", SIDES))
    .option(
      "--pace <n>",
      "versus: the bot's pieces a second, or auto for its level's own",
      asUsage(OPTIONS["tetris.bot_pace"].parse),
    )
    .option("--rounds <n>", "versus: the rounds that it takes to win", wholeNumber(1, 99))
    .addOption(rulesOption())
    .option("--bot <command>", "versus: play against an outside bot")
    .option("--trace <file>", "versus: write all that the outside bot is told and says there")
    .option("--two-players", "versus: two people on one keyboard")
    .action(async (name, options) => (await import("./play.ts")).playTetris(name, options));
  addStudies(tetris);
  addBots(tetris);
  addOpeners(tetris);
  tetris
    .command("moves")
    .description("list where a piece can come to rest, with its spin and the keys")
    .requiredOption(...JSONL_FLAG)
    .action(async () => (await import("./moves.ts")).moves());
  tetris
    .command("perft")
    .description("count the ways to place a queue of pieces on the empty field")
    .argument("<queue>", "piece letters, such as IOLJSZT")
    .option(...JSON_FLAG)
    .action(async (queue, options) => (await import("./moves.ts")).countPlacements(queue, options));
  tetris
    .command("fumen")
    .description("show a fumen's pages")
    .argument("<text>", 'a fumen, a URL with one, or "-" for standard input')
    .option(...JSON_FLAG)
    .action(async (text, options) => (await import("./fumen.ts")).showFumen(text, options));
}
