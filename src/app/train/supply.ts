// Where puzzles come from: the player's games, and the generator.
import { asInputError } from "../../core/errors.ts";
import { fingerprint } from "../../core/random.ts";
import type { Occasion } from "../../core/training.ts";
import type { Services } from "../services.ts";
import type { Entry } from "../store/entry.ts";
import type { Work } from "../work/work.ts";
import type { Analysed } from "./analyses.ts";
import { ownReplay } from "./own-replay.ts";
import type { Progress, Puzzle } from "./progress.ts";
import type { Subject } from "./subject.ts";

/** What one player's training in one game draws on. */
export interface Training {
  readonly services: Services;
  readonly subject: Subject;
  readonly progress: Progress;
}

export function idOf({ id }: Entry, { action }: Occasion): string {
  return `${fingerprint(id).slice(0, 10)}-${action}`;
}

/** The occasions of a game that have not yet been tried as puzzles. */
export function untried({ kept }: Progress, { entry, digest }: Analysed): readonly Occasion[] {
  return kept.size === 0 ? digest.occasions : digest.occasions.filter((occasion) => !kept.has(idOf(entry, occasion)));
}

/** One for each occasion that gives one. A game whose replay is gone gives none. */
export async function ownPuzzles(
  { services, subject }: Training,
  work: Work,
  entry: Entry,
  occasions: readonly Occasion[],
): Promise<Puzzle[]> {
  try {
    const problems = await subject.problems(work, await ownReplay(services, entry), occasions);
    return problems.flatMap((problem, at) =>
      problem ? { id: idOf(entry, occasions[at]), own: true, ...problem } : [],
    );
  } catch (error) {
    asInputError(error);
    return [];
  }
}

export async function generated({ subject }: Training, work: Work, theme: string, seed: string): Promise<Puzzle> {
  return { id: `${theme}/${seed}`, own: false, ...(await subject.generate(work, theme, seed)) };
}

/** A theme's generated puzzles are numbered. These are the seeds of those that have not been answered or skipped. */
export function* freshSeeds(progress: Progress, theme: string): Generator<string, never> {
  const isFresh = (id: string) => progress.timesAnswered(id) === 0 && !progress.passed.has(id);
  for (let seed = 1; ; seed++) if (isFresh(`${theme}/${seed}`)) yield String(seed);
}

/** `undefined`, with a report, for a stored puzzle that is damaged in a way that only its solver can tell. */
export function described({ services, subject }: Training, work: Work, puzzle: Puzzle): Promise<object | undefined> {
  return subject.describe(work, puzzle).catch((error) => {
    const { place } = services.host.store.log("training");
    services.report({ type: "skippedLine", error: asInputError(error).at(`puzzle ${puzzle.id}`).at(place) });
    return undefined;
  });
}
