// The spelling of every command. What each one does is loaded only when it is run.

import { Argument, Command, CommanderError } from "commander";
import { InputError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { printable, quote } from "../../core/text.ts";
import { writeAside } from "../output.ts";
import { BAD_USAGE } from "../usage.ts";
import { asUsage, JSON_FLAG, oneOf, wholeNumber } from "./arguments.ts";

declare const MINOFIELD_VERSION: string;

/** What commander puts before a message. Of an option with a bad value, only its name is kept. */
const PREAMBLE =
  /^error: (?:command-argument .*? is invalid for argument '\w+'\. (?!Allowed)|option '(--\S+ )[^']*' argument .*? is invalid\. )?/s;
const GAME = ["<file>", 'a replay file or link, "last" for your latest game, or "-" for standard input'] as const;
const FORMATS = ["rawvf", "mbf", "mine", "tatham", "url", "board", "fumen", "cast", "replay", "link"];

function parseBase(text: string): string {
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InputError(`${quote(text)} is not an address that begins with https:// or http://`);
}

/** For the commands that can take one game out of a match. */
function withChoice(command: Command): Command {
  return command
    .option("--round <n>", "of a match: the round, from 1; the last by default", wholeNumber(1, 1000))
    .option("--player <name>", "of a match: whose game; your own by default");
}

function addRecords(program: Command): void {
  program
    .command("resume")
    .description("continue the latest unfinished game")
    .option("--plain", "continue the latest Minesweeper game line by line")
    .action(async (options) => (await import("./records/resume.ts")).resumeGame(options));
  program
    .command("open")
    .description("take up a challenge, or open any other link, replay, board or position")
    .argument("<file>", "a link or a file")
    .option("--race", "play the board or pieces of a replay against its ghost")
    .action(async (file, options) => (await import("./records/open.ts")).open(file, options));
  withChoice(program.command("replay"))
    .description("watch a game, or with --json run it again and print the result")
    .argument(...GAME)
    .option(...JSON_FLAG)
    .action(async (file, options) => (await import("./records/replay.ts")).replay(file, options));
  withChoice(program.command("review"))
    .description("judge each move of a game")
    .argument(...GAME)
    .option("--plain", "print the review instead of showing it")
    .option(...JSON_FLAG)
    .action(async (file, options) => (await import("./records/review.ts")).review(file, options));
  withChoice(program.command("export"))
    .description("write a game, a board or a position in another format")
    .argument(...GAME)
    .addOption(oneOf("--to <format>", "the format to write", FORMATS).makeOptionMandatory())
    .addOption(oneOf("--as <purpose>", "what a link opens", ["replay", "position", "challenge"]))
    .option("--base <url>", "the address of the browser app that a link leads to", asUsage(parseBase))
    .action(async (file, options) => (await import("./records/export.ts")).exportGame(file, options));
  program
    .command("stats")
    .description("show your history and personal bests")
    .option("--games [n]", "list the latest games, with their replay files", wholeNumber(1, 10 ** 9))
    .option(...JSON_FLAG)
    .action(async (options) => (await import("./records/stats.ts")).stats(options));
}

function addHousekeeping(program: Command): void {
  program
    .command("web")
    .description("serve the browser app on this machine, and open it")
    .option("--port <n>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535))
    .option("--no-open", "only print the address")
    .action(async (options) => (await import("./web.ts")).web(options));
  program
    .command("backup")
    .description("write all your games, training and settings to one file")
    .argument("<file>", 'the file to write, or "-" for standard output')
    .action(async (file) => (await import("./records/backup.ts")).backup(file));
  program
    .command("import")
    .description("add replays, folders of them, and backups to your history")
    .argument(
      "<path...>",
      'AVF, EVF, RMV, MVF, RAWVF, TETR.IO or Minofield replays, backups, folders, or "-" for standard input',
    )
    .option(...JSON_FLAG)
    .action(async (paths, options) => (await import("./records/import.ts")).importPaths(paths, options));
  program
    .command("config")
    .description("show where settings are kept, and the values in force")
    .option(...JSON_FLAG)
    .action(async (options) => (await import("./config.ts")).config(options));
  program
    .command("completion")
    .description("print a script that completes these commands in your shell")
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish"]))
    .action(async (shell) => (await import("./completion.ts")).completion(program, shell));
}

const GAMES: Record<string, () => Promise<{ addTo(program: Command): void }>> = {
  mines: () => import("./mines/spelling.ts"),
  tetris: () => import("./tetris/spelling.ts"),
};

/** `first` is the first argument. If it names a game, no other command is set up. */
async function createProgram(first: string): Promise<Command> {
  const program = new Command("minofield")
    .description("Minesweeper and Tetris for the terminal and the browser. With no command, the menu.")
    .version(MINOFIELD_VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeErr: writeAside,
      outputError: (text, write) =>
        write(`minofield: ${printable(text.trim().replace(PREAMBLE, "$1").replaceAll("\n", " "))}\n`),
    });
  if (Object.hasOwn(GAMES, first)) {
    (await GAMES[first]()).addTo(program);
    return program;
  }
  for (const load of Object.values(GAMES)) (await load()).addTo(program);
  (await import("./rooms/spelling.ts")).addTo(program);
  addRecords(program);
  (await import("./train/spelling.ts")).addTo(program);
  addHousekeeping(program);
  return program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word === undefined) return (await import("./menu.ts")).showMenu();
      const names = program.commands.map((command) => command.name());
      return program.error(`${quote(word)} is not a command.${didYouMean(word, names) || ' Try "minofield --help".'}`);
    });
}

export async function runProgram(first: string): Promise<void> {
  try {
    await (await createProgram(first)).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // It has printed its help or its complaint.
    process.exitCode = error.exitCode && BAD_USAGE;
  }
}
