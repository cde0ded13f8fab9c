// The two layouts of TETR.IO's files, read into one: rounds of games, each with its options, its events and its totals.
import * as v from "valibot";
import { InputError, within } from "../../core/errors.ts";
import { grouped, printable, quote } from "../../core/text.ts";
import { validate, wholeNumber } from "../../core/validate.ts";
import { LONGEST_FRAMES } from "../modes/tetrio.ts";

/** Real files are nested 13 deep at most. `frames` is for all games together, and is ten hours. */
export const TETRIO_LIMITS = { depth: 32, rounds: 99, players: 8, frames: 10 * LONGEST_FRAMES, nameLength: 16 };

const loose = v.record(v.string(), v.unknown());
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const totals = v.object({
  piecesplaced: count,
  lines: count,
  score: v.optional(v.number()),
  garbage: v.optional(v.partial(v.object({ attack: count, sent: count, cleared: count }))),
});
const events = v.array(v.object({ frame: count, type: v.string(), data: v.optional(v.unknown()) }));
const recorded = v.object({ frames: count, events });

export interface FileGame extends v.InferOutput<typeof recorded> {
  readonly player: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly totals: v.InferOutput<typeof totals>;
  readonly hasWon: boolean;
}

export interface TetrioFile {
  readonly isMatch: boolean;
  /** TETR.IO's name for the mode. A private room has none. */
  readonly mode: string | undefined;
  readonly playedAt: number | undefined;
  readonly rounds: readonly (readonly FileGame[])[];
}

/** The reasons for a game's end that are not a loss. */
const SUCCESSES = ["winner", "clear", "topout_clear"];

const reason = v.nullish(v.string());
const newGame = v.object({
  ...recorded.entries,
  options: loose,
  results: v.object({ stats: totals, gameoverreason: reason }),
});
const newSide = v.object({ username: v.string(), alive: v.optional(v.boolean()), replay: newGame });
const newMatch = v.object({ replay: v.object({ rounds: v.array(v.array(newSide)) }) });
const newSolo = v.object({ replay: newGame });
const oldMatch = v.object({ data: v.array(v.object({ replays: v.array(recorded) })) });
const oldSolo = v.object({ data: recorded });
const oldStart = v.object({ options: loose });
const oldEnd = v.object({ reason, export: v.object({ stats: totals }) });

/** TETR.IO keeps names in small letters, and shows them in capitals. */
function nameOf(given: unknown): string {
  const name =
    typeof given === "string" ? printable(given).slice(0, TETRIO_LIMITS.nameLength).trim().toLowerCase() : "";
  return name || "unnamed";
}

function fromNew({ results, ...game }: v.InferOutput<typeof newGame>, player: unknown, isAlive?: boolean): FileGame {
  const hasWon = isAlive ?? SUCCESSES.includes(results.gameoverreason ?? "");
  return { ...game, player: nameOf(player ?? game.options.username), totals: results.stats, hasWon };
}

/** Until 2024 the options were in a game's first snapshot, and the totals in its last event. */
function fromOld(game: v.InferOutput<typeof recorded>, player?: unknown): FileGame {
  const dataOf = (wanted: string) => game.events.find(({ type }) => type === wanted)?.data ?? {};
  const { options } = within("a game's start", () => validate(oldStart, dataOf("full")));
  const end = within("a game's end", () => validate(oldEnd, dataOf("end")));
  const hasWon = SUCCESSES.includes(end.reason ?? "");
  return { ...game, options, player: nameOf(player ?? options.username), totals: end.export.stats, hasWon };
}

function gamesIn(data: Record<string, unknown>): Pick<TetrioFile, "isMatch" | "rounds"> {
  if (Array.isArray(data.data)) {
    const rounds = validate(oldMatch, data).data.map(({ replays }) => replays.map((game) => fromOld(game)));
    return { isMatch: true, rounds };
  }
  if (data.data)
    return { isMatch: false, rounds: [[fromOld(validate(oldSolo, data).data, Object(data.user).username)]] };
  if (!data.replay) throw new InputError("this is JSON, but it holds no TETR.IO replay");
  if (data.version !== undefined && data.version !== 1)
    throw new InputError(`this TETR.IO file is of layout ${quote(JSON.stringify(data.version))}, and only 1 is known`);
  if (!("rounds" in Object(data.replay))) {
    const player = Object(Object(data.users)[0]).username;
    return { isMatch: false, rounds: [[fromNew(validate(newSolo, data).replay, player)]] };
  }
  const { rounds } = validate(newMatch, data).replay;
  return {
    isMatch: true,
    rounds: rounds.map((sides) => sides.map(({ replay, username, alive }) => fromNew(replay, username, alive))),
  };
}

function checkDepth(text: string): void {
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === "\\") at++;
    else if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += Number(mark === "{" || mark === "[") - Number(mark === "}" || mark === "]");
    if (depth > TETRIO_LIMITS.depth)
      throw new InputError(`a TETR.IO file is nested at most ${TETRIO_LIMITS.depth} deep`);
  }
}

function checkSize(rounds: TetrioFile["rounds"]): void {
  const games = rounds.flat();
  const lengths = games.map(({ frames, events }) => Math.max(frames, events.at(-1)?.frame ?? 0));
  if (games.length === 0 || rounds.some(({ length }) => length === 0))
    throw new InputError("this TETR.IO match has a round with no games, or no round");
  if (rounds.length > TETRIO_LIMITS.rounds) throw new InputError(`a match has at most ${TETRIO_LIMITS.rounds} rounds`);
  if (
    rounds.some(({ length }) => length > TETRIO_LIMITS.players) ||
    new Set(games.map(({ player }) => player)).size > TETRIO_LIMITS.players
  )
    throw new InputError(`a match has at most ${TETRIO_LIMITS.players} players`);
  if (lengths.some((frames) => frames >= LONGEST_FRAMES))
    throw new InputError("a TETR.IO game lasts less than an hour");
  if (lengths.reduce((sum, frames) => sum + frames, 0) > TETRIO_LIMITS.frames)
    throw new InputError(`the games of a match have at most ${grouped(TETRIO_LIMITS.frames)} frames in all`);
}

function parsed(text: string): Record<string, unknown> {
  if (!text.trim()) throw new InputError("the file is empty");
  if (!text.trimStart().startsWith("{"))
    throw new InputError("this is no TETR.IO replay: those are JSON, and begin with {");
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("this TETR.IO replay is cut off or damaged: it is not whole JSON");
  }
}

export function parseTetrioFile(text: string): TetrioFile {
  const data = parsed(text);
  const games = gamesIn(data);
  const mode = data.gamemode ?? data.gametype;
  checkSize(games.rounds);
  return {
    ...games,
    mode: typeof mode === "string" ? mode : undefined,
    playedAt: (typeof data.ts === "string" && Date.parse(data.ts)) || undefined,
  };
}
