// Pieces of the command line that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { choice, range } from "../../app/settings/kinds.ts";
import { asInputError, InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { complaintOf } from "../flags.ts";

/** Makes a parser's complaint one of bad usage, which exits with 2. */
export function asUsage<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(complaintOf(asInputError(error)));
    }
  };
}

/** For an argument that stands where a subcommand could, so that a misspelt subcommand is recognised. */
export function orSubcommand<T>(command: Command, parse: (text: string) => T): (text: string) => T {
  return asUsage((text) => {
    try {
      return parse(text);
    } catch (error) {
      const { fault } = asInputError(error);
      if (fault.code !== "unknownWord") throw error;
      throw new InputError({ ...fault, choices: [...fault.choices, ...command.commands.map((sub) => sub.name())] });
    }
  });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return asUsage(range(least, least, most).parse);
}

export function oneOf(flags: string, about: string, choices: readonly string[]): Option {
  return new Option(flags, about).choices(choices).argParser(asUsage(choice(choices).parse));
}

function parseSeed(text: string): string {
  if (text.length <= LIMITS.seedLength) return text;
  throw new InputError(`a seed has at most ${LIMITS.seedLength} characters`);
}

export function withSeed(command: Command): Command {
  return command
    .option("--seed <text>", "the same text gives the same game everywhere", asUsage(parseSeed))
    .addOption(new Option("--daily", "take the seed from today's UTC date").conflicts("seed"));
}

export const JSON_FLAG = ["--json", "print JSON, one value a line"] as const;
export const JSONL_FLAG = ["--jsonl", "read one JSON question a line, and answer each at once"] as const;

export function withBulk(command: Command): Command {
  return command
    .option("--games <n>", "play this many games at full speed, instead of on screen", wholeNumber(1, 10 ** 9))
    .option("--workers <n>", "how many cores to use; all by default", wholeNumber(1, 256))
    .option(...JSON_FLAG);
}
