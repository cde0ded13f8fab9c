// The spelling of the trainer's commands.
import { Argument, type Command, Option } from "commander";
import { THEMES } from "../../../mines/pattern.ts";
import { THEMES as TETRIS_THEMES } from "../../../tetris/train/task.ts";
import { JSON_FLAG, oneOf } from "../arguments.ts";

const GAMES = ["mines", "tetris"];
const game = (spelling: string) => new Argument(spelling, "the game").choices(GAMES);

export function addTo(program: Command): void {
  program
    .command("train")
    .description("ten minutes of the puzzles that are due, and of what is weak")
    .addArgument(game("[game]").default(GAMES[0]))
    .addOption(new Option("--course", "take the lessons instead").conflicts(["rush", "theme"]))
    .addOption(new Option("--rush", "solve puzzles against the clock").conflicts("theme"))
    .addOption(oneOf("--theme <theme>", "drill one kind of puzzle", [...THEMES, ...TETRIS_THEMES]))
    .action(async (name, options) => (await import("./train.ts")).train(name, options));
  program
    .command("insights")
    .description("chart your games, and say what is most worth practising")
    .addArgument(game("[game]").default(GAMES[0]))
    .option("--plain", "print them instead of showing them")
    .option(...JSON_FLAG)
    .action(async (name, options) => (await import("./insights.ts")).insights(name, options));
  program
    .command("puzzles")
    .description("list your puzzles, those from your games first")
    .addArgument(game("<game>"))
    .option(...JSON_FLAG)
    .action(async (name, options) => (await import("./puzzles.ts")).puzzles(name, options));
}
