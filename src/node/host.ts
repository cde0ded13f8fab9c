import type { Host, Work } from "../app/host.ts";
import { ProcessClock } from "./clock.ts";
import { DiskFolder } from "./store/folder.ts";
import { userFolders } from "./user-folders.ts";

export function createHost(): Host {
  const { config, data } = userFolders();
  const clock = new ProcessClock();
  let worker: Promise<Work> | undefined;
  return {
    async work(name, ...input) {
      worker ??= import("./work/worker-thread.ts").then(({ startWorker }) => startWorker());
      return (await worker)(name, ...input);
    },
    now: () => clock.now(),
    stalls: () => clock.stalls(),
    after: (ms, work) => clock.after(ms, work),
    date: () => new Date(),
    config: new DiskFolder(config),
    data: new DiskFolder(data),
  };
}
