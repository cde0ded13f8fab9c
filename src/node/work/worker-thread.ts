import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Thread } from "../../app/work/messages.ts";

/**
 * It keeps the program alive only while it has been asked something. tinypool does not serve here, because it needs
 * its own files on disk and the command ships as a bundle.
 */
export function startThread(): Thread {
  const worker = new Worker(join(__dirname, "worker.cjs"), { resourceLimits: { maxYoungGenerationSizeMb: 16 } });
  worker.unref();
  return async (request) => {
    worker.ref();
    worker.postMessage(request);
    const [answer] = await once(worker, "message");
    worker.unref();
    return answer;
  };
}
