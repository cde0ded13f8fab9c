// Many games at once, on every core.

import { availableParallelism } from "node:os";
import type { Work } from "../../app/work/work.ts";
import { progressBar } from "../progress.ts";
import { createWork } from "./create.ts";

export interface Bulk {
  readonly games: number;
  readonly workers?: number;
  /** The most games to hand out at a time. */
  readonly batch: number;
  /** Plays the games numbered from `from` up to `to`. A long one can `tell` what share of it is done. */
  play(work: Work, from: number, to: number, tell: (share: number) => void): Promise<void>;
  /** Says that no more games need begin. */
  isDone?(): boolean;
  /** A word on how it is going, for the progress bar. */
  note(done: number): string;
}

export async function playInBulk({
  games,
  workers = availableParallelism(),
  batch,
  play,
  isDone,
  note,
}: Bulk): Promise<void> {
  const size = Math.min(batch, Math.ceil(games / workers));
  const show = progressBar(games);
  let [next, done] = [0, 0];
  const keepBusy = async () => {
    const work = createWork();
    while (next < games && !isDone?.()) {
      const [from, to] = [next, Math.min(games, next + size)];
      next = to;
      await play(work, from, to, (share) => show(done + share * (to - from), done > 0 ? note(done) : ""));
      done += to - from;
      show(done, note(done));
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, Math.ceil(games / size)) }, keepBusy));
  if (done < games) show(games, "");
}

/** Wilson's 95% interval for a rate. */
export function confidenceInterval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
  return [Math.max(0, middle - margin), Math.min(1, middle + margin)];
}
