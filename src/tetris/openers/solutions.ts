// The ways in which one queue builds an opener. With hold, each turn plays the older or the newer of two pieces.
import { failuresAmong } from "../perfect/solver.ts";
import { steady } from "../rulesets/modern.ts";
import { type Builder, PERFECT_LINES, PERFECT_PIECES, type Site } from "./builder.ts";
import { type Deal, type Move, UNSEEN } from "./opener.ts";
import { listed, PartList, shapesOf } from "./variants.ts";

/** A site, with what this queue makes of it. */
interface Position {
  readonly site: Site;
  /** Each part that can be placed, whether or not it leads anywhere. The guide's first. */
  readonly moves: readonly { readonly part: number; readonly to: Position; readonly cost: number }[];
  /** Of the best way to the end: its variant's place, with `LATE` and `TUCK`. `Infinity` if there is no way. */
  readonly cost: number;
  /** The most pieces that can have been placed, going on from here. */
  readonly reach: number;
}

/** The guide takes any variant before one that puts a part off until the next bag, and any of those before a tuck. */
const LATE = 100;
const TUCK = 10_000;

const leadsOn = ({ cost }: Position) => cost < Infinity;

function explore(builder: Builder, queue: string): Position {
  const known = new Map<Site, Position>();
  const positionAt = (site: Site, older: string, isNewlyBuilt: boolean): Position => {
    const count = site.placed.length;
    if (site.finished !== undefined) return { site, moves: [], cost: site.finished, reach: count };
    const question = { field: site.stack.field, lines: PERFECT_LINES - site.stack.lines, hold: true };
    if (isNewlyBuilt && failuresAmong(question, [older + queue.slice(count + 1)]).length > 0)
      return { site, moves: [], cost: Infinity, reach: PERFECT_PIECES - 1 };
    const newer = queue[count + 1];
    const moves = [...new Set([older, newer])].flatMap((piece) =>
      builder.steps(site, piece).map(({ part, site: next, isTuck, isLate }) => {
        const isBuilt = site.built === undefined && next.built !== undefined;
        const to = known.get(next) ?? positionAt(next, piece === older ? newer : older, isBuilt);
        known.set(next, to);
        return { part, to, cost: to.cost + (isTuck ? TUCK : 0) + (isLate ? LATE : 0) };
      }),
    );
    moves.sort((a, b) => Number(a.cost > b.cost) - Number(a.cost < b.cost));
    const reach = Math.max(count, ...moves.map(({ to }) => to.reach));
    return { site, moves, cost: moves[0]?.cost ?? Infinity, reach };
  };
  return positionAt(builder.start, queue[0], false);
}

/** The fewest tucks with which a queue builds the opener, or `Infinity`. It has a piece more than the opener takes. */
export function tucksFor(builder: Builder, queue: string): number {
  return builder.hasTsFor(queue) ? Math.floor(explore(builder, queue).cost / TUCK) : Infinity;
}

/** Whether what stops a line is beyond the held piece, the piece in play and the previews. */
function isUnseen(from: Position, to: Position): boolean {
  return to.reach > from.site.placed.length + steady.previews;
}

/** Every position on the way to the end, for a queue that builds the opener. */
export function solutionsFor(builder: Builder, queue: string): Pick<Deal, "parts" | "variants" | "positions"> {
  const { parts, variants } = listed(shapesOf(builder.opener));
  const list = new PartList();
  for (const part of parts) list.placeOf(part);
  // Positions are met in order of their pieces, and a map visits the entries that are added on the way.
  const numbers = new Map([[explore(builder, queue), 0]]);
  const positions: Move[][] = [];
  for (const from of numbers.keys()) {
    const moves = from.moves.filter(({ to }) => leadsOn(to) || isUnseen(from, to));
    for (const { to } of moves) if (leadsOn(to) && !numbers.has(to)) numbers.set(to, numbers.size);
    positions.push(
      moves.map(({ part, to, cost }) => [
        list.placeOf(builder.parts[part]),
        numbers.get(to) ?? UNSEEN,
        Number(cost > from.cost),
      ]),
    );
  }
  return { parts: list.parts, variants, positions };
}
