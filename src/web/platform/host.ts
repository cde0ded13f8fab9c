import type { Host } from "../../app/host.ts";
import { Work } from "../../app/work/work.ts";
import { clock } from "./clock.ts";
import { Database } from "./database.ts";
import { BrowserStore, settingsIn } from "./store.ts";
import { startThread } from "./thread.ts";

/** Each has a heap of its own, and a phone has less memory than its cores suggest. */
const MOST_THREADS = 8;

const createWork = () => new Work(async () => startThread());

export function createHost(): Host {
  const database = new Database();
  const crew = Array.from({ length: Math.min(MOST_THREADS, navigator.hardwareConcurrency || 1) }, createWork);
  return {
    now: () => clock.now(),
    stalls: () => clock.stalls(),
    after: (ms, work) => clock.after(ms, work),
    date: () => new Date(),
    work: createWork(),
    crew: async () => crew,
    network: () => import("./dial.ts"),
    config: settingsIn(database),
    store: new BrowserStore(database),
  };
}
