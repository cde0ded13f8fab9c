import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Host, Work } from "../app/host.ts";
import { DiskFolder } from "./folder.ts";

export function createHost(): Host {
  const home = process.env.MINOFIELD_HOME;
  const paths = home ? { config: resolve(home), data: resolve(home) } : envPaths("minofield", { suffix: "" });
  let instant: number | undefined;
  let worker: Promise<Work> | undefined;
  return {
    async work(name, ...input) {
      worker ??= import("./worker-thread.ts").then(({ startWorker }) => startWorker());
      return (await worker)(name, ...input);
    },
    now() {
      if (instant === undefined) {
        instant = 1000 * process.uptime();
        queueMicrotask(() => {
          instant = undefined;
        });
      }
      return instant;
    },
    date: () => new Date(),
    after(ms, work) {
      const timer = setTimeout(work, Math.ceil(ms));
      return () => clearTimeout(timer);
    },
    config: new DiskFolder(paths.config),
    data: new DiskFolder(paths.data),
  };
}
