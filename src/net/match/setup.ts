import * as v from "valibot";
import { printable } from "../../core/text.ts";
import { handlingSchema } from "../../tetris/handling-schema.ts";
import type { Handling } from "../../tetris/state.ts";
import { ROOM_LIMITS } from "../limits.ts";
import type { Recorded } from "./recorded.ts";
import { type Terms, termsSchema } from "./terms.ts";

export interface Player {
  readonly name: string;
  readonly handling: Handling;
  readonly isBot?: boolean;
}

export interface MatchSetup {
  readonly terms: Terms;
  readonly seed: string;
  /** By seat. No two have one name. */
  readonly players: readonly Player[];
  readonly tetrio?: Recorded;
}

/** A line as others may be shown it: no control codes, no pile of accents, nothing unseen, and no longer than this. */
export function cleanLine(text: string, longest: number): string {
  const seen = printable(text.replace(/\s+/g, " ")).replace(/(?!\u200d)\p{Cf}|(?<=\p{M}{2})\p{M}+/gu, "");
  return seen
    .trim()
    .slice(0, longest)
    .replace(/\p{Cs}/gu, "")
    .trim();
}

export function lineSchema(longest: number): v.GenericSchema<string> {
  const isClean = (text: string) => text.length <= longest && printable(text) === text;
  return v.pipe(v.string(), v.check(isClean));
}

export const nameSchema = lineSchema(ROOM_LIMITS.nameLength);

export const matchSetupSchema: v.GenericSchema<unknown, MatchSetup> = v.object({
  terms: termsSchema,
  seed: v.pipe(v.string(), v.regex(/^[a-z\d]{1,40}$/)),
  players: v.pipe(
    v.array(v.object({ name: nameSchema, handling: handlingSchema, isBot: v.optional(v.boolean()) })),
    v.minLength(2),
    v.maxLength(ROOM_LIMITS.seats),
    v.check((players) => new Set(players.map(({ name }) => name.toLowerCase())).size === players.length),
  ),
});
