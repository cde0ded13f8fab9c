import type { Command } from "../settings/bindings.ts";

/** How much a move is worth seeing. */
export const Rank = { plain: 0, missedChord: 1, pause: 2, doubt: 3, mistake: 4 } as const;

/** A move by its number from 0, or the summary, which stands after the last. */
export type Place = number | "summary";

/** The moves of a reviewed game, as far as they have been judged. */
export interface Timeline {
  readonly place: Place;
  readonly ranks: readonly number[];
  /** The moves at which time was lost, in order: to a long pause, to a missed chord, or in a sprint to slow keys. */
  readonly pauses: readonly number[];
  /** How much of the game is judged, from 0 to 1. */
  readonly share: number;
}

/**
 * Where a command leads. A jump goes round the end, and stops at the summary on its way. "later" means that the answer
 * is among the moves still to be judged.
 */
export function targetOf({ place, ranks, pauses, share }: Timeline, command: Command): Place | "later" | undefined {
  const end = share < 1 ? "later" : "summary";
  const next = (places: readonly number[]) => places.find((at) => place === "summary" || at > place) ?? end;
  const previous = (places: readonly number[]) => places.findLast((at) => place === "summary" || at < place);
  const all = [...ranks.keys()];
  const notable = all.filter((at) => ranks[at] >= Rank.doubt);
  switch (command) {
    case "review.first":
      return all[0] ?? end;
    case "review.previous":
      return previous(all) ?? all[0] ?? end;
    case "review.next":
      return next(all);
    case "review.previous_mistake":
      return previous(notable) ?? (place === "summary" ? end : "summary");
    case "review.next_mistake":
      return next(notable);
    case "review.previous_pause":
      return previous(pauses) ?? (place === "summary" ? end : "summary");
    case "review.next_pause":
      return next(pauses);
    case "review.summary":
      return "summary";
    default:
      return undefined;
  }
}
