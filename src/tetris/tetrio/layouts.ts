// The two layouts of TETR.IO's files, read into one: rounds of games, each with its options, its events and its totals.
import * as v from "valibot";
import { asInputError, InputError } from "../../core/errors.ts";
import { printable, quote } from "../../core/text.ts";
import { validate, wholeNumber } from "../../core/validate.ts";

const NAME_LENGTH = 16;
/** The reasons for a game's end that are not a loss. */
const SUCCESSES: readonly unknown[] = ["winner", "clear", "topout_clear"];

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const courseSchema = v.object({
  frames: count,
  events: v.array(v.object({ frame: count, type: v.string(), data: v.optional(v.unknown()) })),
  options: v.record(v.string(), v.unknown()),
  totals: v.object({
    piecesplaced: count,
    lines: count,
    score: v.optional(v.number()),
    garbage: v.optional(v.partial(v.object({ attack: count, sent: count, cleared: count }))),
  }),
});

export type Course = v.InferOutput<typeof courseSchema>;

export interface FileGame {
  readonly player: string;
  readonly hasWon: boolean;
  /** Or what is wrong with it. One damaged game does not cost a match its others. */
  readonly course: Course | InputError;
}

export interface Games {
  readonly isMatch: boolean;
  readonly rounds: readonly (readonly FileGame[])[];
}

/** TETR.IO keeps names in small letters, and shows them in capitals. */
function nameOf(given: unknown): string {
  const name = typeof given === "string" ? printable(given).slice(0, NAME_LENGTH).trim().toLowerCase() : "";
  return name || "unnamed";
}

function gameOf(player: unknown, hasWon: boolean, parts: Record<keyof Course, unknown>): FileGame {
  const about = { player: nameOf(player ?? Object(parts.options).username), hasWon };
  try {
    return { ...about, course: validate(courseSchema, parts) };
  } catch (error) {
    return { ...about, course: asInputError(error).at("its record is damaged") };
  }
}

function fromNew(replay: unknown, player: unknown, isAlive?: unknown): FileGame {
  const { frames, events, options, results } = Object(replay);
  const { stats: totals, gameoverreason } = Object(results);
  const hasWon = typeof isAlive === "boolean" ? isAlive : SUCCESSES.includes(gameoverreason);
  return gameOf(player, hasWon, { frames, events, options, totals });
}

/** Until 2024 the options were in a game's first snapshot, and the totals in its last event. */
function fromOld(replay: unknown, player?: unknown): FileGame {
  const { frames, events } = Object(replay);
  const dataOf = (type: string) => Object([events].flat().find((event) => event?.type === type)?.data);
  const [{ options }, end] = [dataOf("full"), dataOf("end")];
  return gameOf(player, SUCCESSES.includes(end.reason), { frames, events, options, totals: Object(end.export).stats });
}

const side = v.looseObject({ username: v.string() });
const newMatch = v.object({ replay: v.object({ rounds: v.array(v.array(side)) }) });
const oldMatch = v.object({ data: v.array(v.object({ replays: v.array(v.unknown()) })) });

const solo = (game: FileGame): Games => ({ isMatch: false, rounds: [[game]] });
const match = (rounds: FileGame[][]): Games => ({ isMatch: true, rounds: rounds.filter(({ length }) => length > 0) });

export function gamesInLayout(file: Record<string, unknown>): Games {
  const { data, replay, version } = file;
  if (Array.isArray(data))
    return match(validate(oldMatch, file).data.map(({ replays }) => replays.map((game) => fromOld(game))));
  if (data) return solo(fromOld(data, Object(file.user).username));
  if (!replay) throw new InputError("this is JSON, but it holds no TETR.IO replay");
  if (version !== undefined && version !== 1)
    throw new InputError(`this TETR.IO file is of layout ${quote(JSON.stringify(version))}, and only 1 is known`);
  if (!("rounds" in Object(replay))) return solo(fromNew(replay, Object(Object(file.users)[0]).username));
  const { rounds } = validate(newMatch, file).replay;
  return match(rounds.map((sides) => sides.map((own) => fromNew(own.replay, own.username, own.alive))));
}
