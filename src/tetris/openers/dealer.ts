// Bags that build an opener.
import { InputError } from "../../core/errors.ts";
import { type Random, randomStream, shuffle } from "../../core/random.ts";
import { modern } from "../rulesets/modern.ts";
import { Builder, type Site, tooManyWays } from "./builder.ts";
import type { Deal, Guide, Opener } from "./opener.ts";
import { solutionsFor, tucksFor } from "./solutions.ts";

const BAG = modern.shapes.map(({ name }) => name);
/** Shuffles that are tried, before a queue is put together piece by piece. */
const MOST_SHUFFLES = 200;
/** A long opener gets fewer shuffles: they stop once the builder has met this many sites. */
const SITES_FOR_SHUFFLES = 2500;
/** A deal is stored in a replay's first line, which has a limit of its own. */
const LONGEST = 60_000;

function shuffled(pieces: readonly string[], random: Random): string[] {
  const order = [...pieces];
  shuffle(order, random);
  return order;
}

/** The pieces that can come next. */
function restOfBag(queue: string): string[] {
  const dealt = queue.slice(queue.length - (queue.length % BAG.length));
  return BAG.filter((piece) => !dealt.includes(piece));
}

/** Goes on with random bags, to the end of the one that has the piece after the last that is needed. */
function filledUp(start: string, builder: Builder, random: Random): string {
  let queue = start;
  while (queue.length <= builder.length || queue.length % BAG.length > 0)
    queue += shuffled(restOfBag(queue), random).join("");
  return queue;
}

/** For an opener that few bags build: each piece is drawn from those that still leave a way. */
function pieceByPiece(builder: Builder, random: Random): string | undefined {
  const failed = new Map<Site, Set<string>>();
  const extend = (site: Site, older: string, queue: string): string | undefined => {
    if (site.finished !== undefined) return queue;
    if (failed.get(site)?.has(older)) return undefined;
    for (const newer of shuffled(restOfBag(queue), random)) {
      for (const piece of [older, newer]) {
        for (const step of builder.steps(site, piece)) {
          const found = extend(step.site, piece === older ? newer : older, queue + newer);
          if (found) return found;
        }
      }
    }
    failed.set(site, (failed.get(site) ?? new Set<string>()).add(older));
    return undefined;
  };
  for (const first of shuffled(BAG, random)) {
    const found = extend(builder.start, first, first);
    if (found) return filledUp(found, builder, random);
  }
  return undefined;
}

/** The first bags that need no tuck, as a player would choose them; or else those that need the fewest. */
function queueFor(builder: Builder, random: Random): string {
  let [best, fewest] = ["", Infinity];
  for (let tries = 0; tries < MOST_SHUFFLES && fewest > 0 && builder.size < SITES_FOR_SHUFFLES; tries++) {
    const queue = filledUp("", builder, random);
    const tucks = tucksFor(builder, queue);
    if (tucks < fewest) [best, fewest] = [queue, tucks];
  }
  const queue = best || pieceByPiece(builder, random);
  if (queue && tucksFor(builder, queue) < Infinity) return queue;
  throw new InputError("no bags can build this opener, in any order and with hold");
}

/** The same seed gives the same pieces, whatever the guide. */
export function deal(opener: Opener, seed: string, guide: Guide): Deal {
  const { name, side, rows, ending } = opener;
  const builder = new Builder(opener);
  const queue = queueFor(builder, randomStream(seed, "opener"));
  const dealt = { name, ...(side && { side }), guide, queue, rows, ending, ...solutionsFor(builder, queue) };
  if (JSON.stringify(dealt).length > LONGEST) throw tooManyWays();
  return dealt;
}
