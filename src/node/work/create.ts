import { Work } from "../../app/work/work.ts";

export function createWork(): Work {
  return new Work(async () => (await import("./worker-thread.ts")).startThread());
}
