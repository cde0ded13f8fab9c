// The spelling of the commands that study a position.
import { type Command, Option } from "commander";
import { JSON_FLAG, JSONL_FLAG, wholeNumber } from "../arguments.ts";

const PAGE = ["--page <n>", "the fumen's page", wholeNumber(1, 10 ** 6)] as const;

export function addStudies(tetris: Command): void {
  tetris
    .command("pc")
    .description("find perfect clears, and count the queues that have one")
    .argument("[fumen]", 'the field: a fumen, a URL with one, or "-" for standard input; empty by default')
    .option("--pattern <text>", 'a queue such as TILJ, or a set such as "I,*p4"; by default the fumen\'s quiz')
    .option(
      "--lines <n>",
      "how many lines to clear; by default 4, or what the field and queue allow",
      wholeNumber(1, 99),
    )
    .option("--no-hold", "play the pieces in their order")
    .option(...PAGE)
    .option("--solutions <n>", "for one queue: the most to show", wholeNumber(1, 10_000), 10)
    .option("--workers <n>", "how many cores to use; all by default", wholeNumber(1, 256))
    .option(...JSON_FLAG)
    .addOption(new Option(...JSONL_FLAG).conflicts("json"))
    .action(async (fumen, options) => (await import("./pc.ts")).perfectClears(fumen, options));
  tetris
    .command("edit")
    .description("paint a field, play on it, and ask the bot or the solver")
    .argument("[fumen]", "where to start: a fumen, or a URL with one")
    .option(...PAGE)
    .action(async (fumen, options) => (await import("./edit.ts")).edit(fumen, options));
}
