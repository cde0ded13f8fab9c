// A TETR.IO file, within limits.
import { InputError } from "../../core/errors.ts";
import { grouped } from "../../core/text.ts";
import { LONGEST_FRAMES } from "../modes/tetrio.ts";
import { type FileGame, type Games, gamesInLayout } from "./layouts.ts";

/** `frames` is for all games together, and is ten hours. */
const MOST = { depth: 32, rounds: 99, players: 8, frames: 10 * LONGEST_FRAMES };

export interface TetrioFile extends Games {
  /** TETR.IO's name for the mode. A private room has none. */
  readonly mode: string | undefined;
  readonly playedAt: number | undefined;
}

function checkDepth(text: string): void {
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === "\\") at++;
    else if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += Number(mark === "{" || mark === "[") - Number(mark === "}" || mark === "]");
    if (depth > MOST.depth) throw new InputError(`a TETR.IO file is nested at most ${MOST.depth} deep`);
  }
}

function framesOf({ course }: FileGame): number {
  return course instanceof InputError
    ? 0
    : course.events.reduce((most, { frame }) => Math.max(most, frame), course.frames);
}

function checkSize(rounds: TetrioFile["rounds"]): void {
  const games = rounds.flat();
  const lengths = games.map(framesOf);
  if (rounds.length === 0) throw new InputError("this TETR.IO match has no round");
  if (rounds.length > MOST.rounds) throw new InputError(`a match has at most ${MOST.rounds} rounds`);
  if (Math.max(new Set(games.map(({ player }) => player)).size, ...rounds.map(({ length }) => length)) > MOST.players)
    throw new InputError(`a match has at most ${MOST.players} players`);
  if (lengths.some((frames) => frames >= LONGEST_FRAMES))
    throw new InputError("a TETR.IO game lasts less than an hour");
  if (lengths.reduce((sum, frames) => sum + frames, 0) > MOST.frames)
    throw new InputError(`the games of a match have at most ${grouped(MOST.frames)} frames in all`);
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
  const games = gamesInLayout(data);
  const mode = data.gamemode ?? data.gametype;
  checkSize(games.rounds);
  return {
    ...games,
    mode: typeof mode === "string" ? mode : undefined,
    playedAt: (typeof data.ts === "string" && Date.parse(data.ts)) || undefined,
  };
}
