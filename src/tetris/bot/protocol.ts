// The Tetris Bot Protocol's messages, to and from our own terms.
import * as v from "valibot";
import { validate, wholeNumber } from "../../core/validate.ts";
import { countsChain } from "../engine/attack.ts";
import { EMPTY, GARBAGE } from "../geometry/field.ts";
import type { Facing } from "../geometry/piece.ts";
import { HEIGHT, SPINS, WIDTH } from "../moves/rows.ts";
import { type Choice, LETTERS, type Situation } from "./situation.ts";

export const ORIENTATIONS = ["north", "east", "south", "west"] as const;
export const LONGEST_QUEUE = 10_000;

const letter = v.picklist([...LETTERS]);
const moveSchema = v.object({
  location: v.object({
    type: letter,
    orientation: v.picklist(ORIENTATIONS),
    x: wholeNumber(-2, WIDTH + 1),
    y: wholeNumber(-2, HEIGHT + 1),
  }),
  spin: v.picklist(SPINS),
});
const startSchema = v.object({
  hold: v.nullish(letter),
  queue: v.pipe(v.array(letter), v.maxLength(LONGEST_QUEUE)),
  combo: v.optional(v.number(), 0),
  back_to_back: v.optional(v.boolean(), false),
  back_to_back_count: v.optional(wholeNumber(0, 10 ** 6)),
  board: v.pipe(v.array(v.pipe(v.array(v.nullable(v.string())), v.length(WIDTH))), v.length(HEIGHT)),
  randomizer: v.nullish(v.object({ type: v.string(), bag_state: v.optional(v.array(letter)) })),
});

export function parseMove(data: unknown): Choice {
  const { location, spin } = validate(moveSchema, data);
  return {
    piece: location.type,
    facing: ORIENTATIONS.indexOf(location.orientation) as Facing,
    x: location.x,
    y: location.y,
    spin,
  };
}

export function formatMove({ piece, facing, x, y, spin }: Choice): object {
  return { location: { type: piece, orientation: ORIENTATIONS[facing], x, y }, spin };
}

export function parseLetter(data: unknown): string {
  return validate(letter, data);
}

/** Another front end may colour its blocks in any way. Only garbage is told apart. */
function blockOf(cell: string | null): string {
  return cell === null ? EMPTY : cell === "G" ? GARBAGE : LETTERS[0];
}

export function parseStart(data: unknown): Situation {
  const { hold, queue, combo, back_to_back, back_to_back_count, board, randomizer } = validate(startSchema, data);
  return {
    field: board.map((row) => row.map(blockOf).join("")),
    queue: queue.join(""),
    held: hold ?? undefined,
    hold: "free",
    streak: Math.max(0, Math.floor(combo)),
    backToBack: back_to_back,
    chainLength: back_to_back_count,
    bag: randomizer?.type === "seven_bag" ? randomizer.bag_state?.join("") || LETTERS : undefined,
    pending: 0,
  };
}

export function formatStart({ field, queue, held, streak, backToBack, chainLength, bag, rules }: Situation): object {
  return {
    type: "start",
    hold: held ?? null,
    queue: [...queue],
    combo: streak,
    back_to_back: backToBack,
    ...(rules && countsChain(rules.attack) && { back_to_back_count: chainLength }),
    board: field.map((row) => [...row].map((block) => (block === EMPTY ? null : block === GARBAGE ? "G" : block))),
    ...(bag && { randomizer: { type: "seven_bag", bag_state: [...bag] } }),
  };
}

/** What `new_piece` does. */
export function afterNewPiece(before: Situation, piece: string): Situation {
  const bag = before.bag && (before.bag.replace(piece, "") || LETTERS);
  return { ...before, queue: (before.queue + piece).slice(0, LONGEST_QUEUE), bag };
}
