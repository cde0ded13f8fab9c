import * as v from "valibot";
import { InputError, within } from "./errors.ts";
import type { Game, GameTypes } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { AIDS, REPLAY_FORMAT, REPLAY_VERSION, type Replay, type Timed } from "./replay.ts";
import { grouped, parseJson, quote, splitLines } from "./text.ts";
import { validate, wholeNumber } from "./validate.ts";
import { refuseNewer } from "./versions.ts";

const HEADER_LENGTH = 65_536;

const headerSchema = v.object({
  version: v.literal(REPLAY_VERSION),
  game: v.string(),
  rules: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  setup: v.unknown(),
  timeMs: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  practice: v.array(v.picklist(AIDS)),
  actions: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

export function isReplay(text: string): boolean {
  const start = text.slice(0, HEADER_LENGTH).trimStart();
  return start.startsWith("{") && start.includes(`"${REPLAY_FORMAT}"`);
}

/** Reads the first line only, which says whose rules the rest needs. */
export function parseHeader(text: string): v.InferOutput<typeof headerSchema> {
  if (!isReplay(text)) throw new InputError(text.trim() ? "this is not a Minofield replay" : "the file is empty");
  return within("line 1", () => {
    const data = parseJson(splitLines(text.slice(0, HEADER_LENGTH).trimStart())[0]) as { version?: unknown };
    refuseNewer("replay", data.version, REPLAY_VERSION);
    const header = validate(headerSchema, data);
    if (header.actions > LIMITS.actions)
      throw new InputError(`a replay holds at most ${grouped(LIMITS.actions)} actions`);
    if (header.timeMs > LIMITS.timeMs) throw new InputError(`a game lasts at most ${LIMITS.timeMs / 3_600_000} hours`);
    return header;
  });
}

function parseLine<P extends GameTypes>(game: Game<P>, line: string, previous: number): Timed<P["action"]> {
  const [, wait, words] = /^(\d{1,10})\s+(.*)$/s.exec(line) ?? [];
  const action = words === undefined ? undefined : game.parseAction(words);
  if (action === undefined) throw new InputError(`${quote(line)} is not a wait in milliseconds and an action`);
  return { time: previous + Number(wait), action };
}

export function parseReplay<P extends GameTypes>(
  game: Game<P>,
  parseSetup: (data: unknown) => P["setup"],
  text: string,
): Replay<P> {
  const header = parseHeader(text);
  const setup = within("line 1", () => {
    if (header.game !== game.name)
      throw new InputError(`this is a replay of ${quote(header.game)}, not "${game.name}"`);
    refuseNewer(`${game.name} rules`, header.rules, game.rules);
    return parseSetup(header.setup);
  });
  const actions: Timed<P["action"]>[] = [];
  // Lines are matched one at a time, so a huge file is refused at its first bad line without being split up.
  const lines = text.matchAll(/\S[^\r\n]*/g);
  lines.next();
  for (const { 0: line, index } of lines) {
    try {
      if (actions.length === header.actions) throw new InputError(`line 1 promises only ${header.actions} actions`);
      const timed = parseLine(game, line.trimEnd(), actions.at(-1)?.time ?? 0);
      if (timed.time > header.timeMs) throw new InputError("this action comes after the end of the game");
      actions.push(timed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`line ${splitLines(text.slice(0, index)).length}: ${error.message}`);
    }
  }
  if (actions.length < header.actions) {
    throw new InputError(
      `line ${actions.length + 2}: the file is cut off after ${actions.length} of ${header.actions} actions`,
    );
  }
  return { setup, actions, timeMs: header.timeMs, practice: header.practice };
}
