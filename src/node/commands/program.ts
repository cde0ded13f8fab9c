// The spelling of every command. What each one does is loaded only when it is run.
import { Argument, Command, Option } from "commander";
import { didYouMean } from "../../core/suggest.ts";
import { printable, quote } from "../../core/text.ts";
import { FIRST_CLICKS } from "../../mines/layout.ts";
import { PRESETS, parseSize } from "../../mines/size.ts";
import { MODES, modeNamed } from "../../tetris/modes.ts";
import { MOST_LINES } from "../../tetris/setup.ts";
import { oneOf, orSubcommand, wholeNumber, withSeed } from "./arguments.ts";

declare const MINOFIELD_VERSION: string;

const JSON_FLAG = ["--json", "print JSON, one value a line"] as const;
const GAME = ["<file>", 'a replay file, "last" for your latest game, or "-" for standard input'] as const;

function sizeArgument(command: Command): Argument {
  return new Argument("[size]", "a preset, or COLUMNSxROWS/MINES")
    .choices(Object.keys(PRESETS))
    .argParser(orSubcommand(command, parseSize));
}

function firstClickOption(): Option {
  return oneOf("--first-click <rule>", "what the first click is promised", FIRST_CLICKS);
}

function addMines(program: Command): void {
  const mines = program.command("mines").description("play Minesweeper");
  withSeed(mines)
    .addArgument(sizeArgument(mines))
    .addOption(firstClickOption())
    .addOption(new Option("--board <file>", "play the board in a file").conflicts(["seed", "daily"]))
    .option("--plain", "play line by line, for pipes and screen readers")
    .action(async (size, options) => (await import("./play.ts")).playMines(size, options, mines));
}

function addTetris(program: Command): void {
  const tetris = program.command("tetris").description("play Tetris");
  const mode = new Argument("[mode]", "what to play")
    .choices(MODES.map(({ name }) => name))
    .argParser(orSubcommand(tetris, (text) => modeNamed(text).name));
  withSeed(tetris)
    .addArgument(mode)
    .option("--level <n>", "the level to start on", wholeNumber(0, 99))
    .option("--lines <n>", "the lines to clear; 0 plays on without end", wholeNumber(0, MOST_LINES))
    .action(async (name, options) => (await import("./play.ts")).playTetris(name, options, tetris));
}

function addRecords(program: Command): void {
  program
    .command("resume")
    .description("continue the latest unfinished game")
    .option("--plain", "continue the latest Minesweeper game line by line")
    .action(async (options) => (await import("./records.ts")).resumeGame(options));
  program
    .command("replay")
    .description("watch a game, or with --json run it again and print the result")
    .argument(...GAME)
    .option(...JSON_FLAG)
    .action(async (file, options) => (await import("./records.ts")).replay(file, options));
  program
    .command("export")
    .description("write a game in another format")
    .argument(...GAME)
    .addOption(oneOf("--to <format>", "the format to write", ["cast", "replay"]).makeOptionMandatory())
    .action(async (file, options) => (await import("./export.ts")).exportGame(file, options));
  program
    .command("stats")
    .description("show your history and personal bests")
    .option("--games [n]", "list the latest games, with their replay files", wholeNumber(1, 10 ** 9))
    .option(...JSON_FLAG)
    .action(async (options) => (await import("./stats.ts")).stats(options));
}

function addHousekeeping(program: Command): void {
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

export function createProgram(): Command {
  const program = new Command("minofield")
    .description("Minesweeper and Tetris for the terminal. With no command, the menu.")
    .version(MINOFIELD_VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `minofield: ${printable(
            text
              .trim()
              .replace(/^error: /, "")
              .replaceAll("\n", " "),
          )}\n`,
        ),
    });
  for (const add of [addMines, addTetris, addRecords, addHousekeeping]) add(program);
  return program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word === undefined) return (await import("./play.ts")).showMenu();
      const names = program.commands.map((command) => command.name());
      return program.error(`${quote(word)} is not a command.${didYouMean(word, names) || ' Try "minofield --help".'}`);
    });
}
