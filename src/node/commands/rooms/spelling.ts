import { Argument, type Command, Option } from "commander";
import { InputError } from "../../../core/errors.ts";
import { ROOM_LIMITS } from "../../../net/limits.ts";
import { BOT_LEVELS } from "../../../tetris/bot/levels.ts";
import { RULESET_NAMES } from "../../../tetris/rulesets/names.ts";
import { asUsage, oneOf, wholeNumber } from "../arguments.ts";

function parseRedis(text: string): string {
  if (/^rediss?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InputError("it is an address such as redis://127.0.0.1:6379");
}

const level = wholeNumber(1, BOT_LEVELS.length);

function withListening(command: Command): Command {
  return command
    .option("--host <address>", "the address to listen on; only this machine by default, and 0.0.0.0 for its network")
    .option("--port <n>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535));
}

function withPlayer(command: Command): Command {
  return command
    .option("--name <text>", "the name that the others see")
    .addOption(new Option("--autoplay <level>", "let our bot or solver play, at that level").argParser(level))
    .addOption(new Option("--watch", "only watch").conflicts("autoplay"))
    .option("--json", "one match without a screen: print its ranking as JSON");
}

export function addTo(program: Command): void {
  withPlayer(withListening(program.command("host")))
    .description("open a room for friends, and join it")
    .addArgument(new Argument("<game>").choices(["mines", "tetris"]))
    .argument("[kind]", "mines: a size. tetris: versus, sprint, dig or ultra")
    .addOption(new Option("--server <url>", "use that server, and run none here").conflicts(["host", "port"]))
    .option("--players <n>", "start when this many people have joined", wholeNumber(1, ROOM_LIMITS.seats))
    .option("--rounds <n>", "the rounds that it takes to win", wholeNumber(1, ROOM_LIMITS.rounds))
    .addOption(oneOf("--rules <name>", "tetris versus: the rules to play by", RULESET_NAMES))
    .addOption(new Option("--together", "mines: clear one board together").conflicts("rounds"))
    .option("--bots <n>", "put bots in this many empty seats", wholeNumber(0, ROOM_LIMITS.seats - 1))
    .option("--level <n>", "the bots' level", level)
    .action(async (game, kind, options) => (await import("./host.ts")).host(game, kind, options));
  withPlayer(program.command("join"))
    .description("join a friend's room")
    .argument("<link>", "the link that its host was given")
    .action(async (link, options) => (await import("./join.ts")).join(link, options));
  withListening(program.command("serve"))
    .description("run rooms and the browser app")
    .option("--redis <url>", "keep the rooms in Redis, so that several processes can serve them", asUsage(parseRedis))
    .option("--behind <url>", "the public address of the proxy that is in front")
    .action(async (options) => (await import("./serve.ts")).serve(options));
}
