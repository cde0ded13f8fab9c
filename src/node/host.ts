import type { Host } from "../app/host.ts";
import type { Work } from "../app/work/work.ts";
import { ProcessClock } from "./clock.ts";
import { FileStore } from "./store/file-store.ts";
import { Folder } from "./store/folder.ts";
import { userFolders } from "./user-folders.ts";
import { createWork } from "./work/create.ts";

async function createCrew(): Promise<Work[]> {
  return Array.from({ length: (await import("node:os")).availableParallelism() }, createWork);
}

export function createHost(): Host {
  const { config, data, cache } = userFolders();
  const clock = new ProcessClock();
  let crew: Promise<Work[]> | undefined;
  return {
    now: () => clock.now(),
    stalls: () => clock.stalls(),
    after: (ms, work) => clock.after(ms, work),
    date: () => new Date(),
    work: createWork(),
    crew: () => (crew ??= createCrew()),
    network: async () => (await import("./rooms/network.ts")).network,
    config: new Folder(config),
    store: new FileStore(new Folder(data), new Folder(cache)),
  };
}
