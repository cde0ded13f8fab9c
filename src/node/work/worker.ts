import { parentPort } from "node:worker_threads";
import { TASKS } from "../../app/work/tasks.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import type { Answer, Request } from "./worker-thread.ts";

function answer({ name, input }: Request): Answer {
  try {
    return { result: (TASKS[name] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    return { failure: messageOf(error), isInputError: error instanceof InputError };
  }
}

parentPort?.on("message", (request: Request) => parentPort?.postMessage(answer(request)));
