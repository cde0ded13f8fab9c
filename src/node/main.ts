import { CommanderError } from "commander";
import { createProgram } from "./commands/program.ts";
import { endWithError, guardProcess } from "./endings.ts";

const BAD_USAGE = 2;

guardProcess();
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_USAGE;
    else endWithError(error);
  });
