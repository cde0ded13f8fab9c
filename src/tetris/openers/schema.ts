// An opener as it is stored: in a replay's setup, and in the training log.
import * as v from "valibot";
import { printable } from "../../core/text.ts";
import { wholeNumber } from "../../core/validate.ts";
import { type Deal, ENDINGS, GUIDES, type Opener, SIDES, UNSEEN } from "./opener.ts";

export const LONGEST_NAME = 30;
/** Four bags. */
export const MOST_PARTS = 28;
export const MOST_VARIANTS = 24;

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const index = wholeNumber(0, 99_999);

export const openerName: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(LONGEST_NAME),
  v.check((text) => printable(text) === text),
);

const fields = {
  name: openerName,
  side: v.optional(v.picklist(SIDES)),
  rows: v.pipe(v.array(matching(/^(?=.*\.)[.X]{10}$/)), v.maxLength(23)),
  parts: v.array(
    v.object({
      piece: matching(/^[IOTLJSZ]$/),
      cells: v.pipe(v.array(v.tuple([wholeNumber(0, 9), wholeNumber(0, 59)])), v.length(4)),
      bag: wholeNumber(0, MOST_PARTS),
      spin: v.optional(wholeNumber(1, 3)),
    }),
  ),
  variants: v.pipe(
    v.array(v.pipe(v.array(index), v.minLength(1), v.maxLength(MOST_PARTS))),
    v.minLength(1),
    v.maxLength(2 * MOST_VARIANTS),
  ),
  ending: v.picklist(ENDINGS),
};

/** A perfect clear is searched for afresh at each restart, so it has to be within four pieces of its shape. */
function isSound({ parts, variants, rows, ending }: Opener): boolean {
  if (variants.flat().some((part) => part >= parts.length)) return false;
  const isLow = parts.every(({ cells }) => cells.every(([, y]) => y < 4));
  return (
    ending !== "perfect" || (isLow && rows.length === 0 && variants.every((variant) => new Set(variant).size >= 6))
  );
}

/** Each move leads to a later position, so that a game comes to its end, and it does so within the queue. */
function leadsOn({ parts, positions, queue }: Deal): boolean {
  const left: number[] = [];
  for (let at = positions.length - 1; at >= 0; at--) {
    const moves = positions[at];
    const onward = moves.filter(([, next]) => next !== UNSEEN).map(([, next]) => left[next]);
    if (moves[0]?.[1] === UNSEEN || onward.includes(undefined as never)) return false;
    if (moves.some(([part]) => part >= parts.length)) return false;
    left[at] = 1 + Math.max(-1, ...onward);
  }
  return left[0] > 0 && left[0] <= queue.length;
}

export const openerSchema: v.GenericSchema<Opener> = v.pipe(
  v.object(fields),
  v.check((opener) => isSound(opener)),
);

export const dealSchema: v.GenericSchema<Deal> = v.pipe(
  v.object({
    ...fields,
    queue: matching(/^[IOTLJSZ]{1,70}$/),
    positions: v.array(v.array(v.tuple([index, wholeNumber(UNSEEN, 99_999), wholeNumber(0, 1)]))),
    guide: v.picklist(GUIDES),
  }),
  v.check((deal) => isSound(deal) && leadsOn(deal)),
);
