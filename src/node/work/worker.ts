import { parentPort } from "node:worker_threads";
import type { Request } from "../../app/work/messages.ts";
import { createServer } from "../../app/work/serve.ts";

const answer = createServer(() => performance.now());

parentPort?.on("message", (request: Request) => parentPort?.postMessage(answer(request)));
