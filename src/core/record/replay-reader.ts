// Reads a replay, or a save, which stands for the game as its last whole line leaves it.
import * as v from "valibot";
import { asInputError, InputError, within } from "../errors.ts";
import type { Game, GameTypes } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { grouped, parseJson, quote, splitLines } from "../text.ts";
import { validate, wholeNumber } from "../validate.ts";
import { refuseNewer, rulesOf } from "../versions.ts";
import { AIDS, REPLAY_FORMAT, REPLAY_VERSION, type Replay, type Timed } from "./replay.ts";
import { type Change, SAVE_FORMAT, SAVE_VERSION } from "./save.ts";

const HEADER_LENGTH = 65_536;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const aids = v.array(v.picklist(AIDS));
const naming = { game: v.string(), rules: wholeNumber(1, Number.MAX_SAFE_INTEGER), setup: v.unknown() };
const replayHeader = v.object({
  version: v.literal(REPLAY_VERSION),
  ...naming,
  timeMs: count,
  practice: aids,
  actions: count,
});
const saveHeader = v.object({ version: v.literal(SAVE_VERSION), ...naming });
const changeSchema = v.object({ keep: count, actions: v.array(v.string()), timeMs: count, practice: v.optional(aids) });

type ReplayHeader = v.InferOutput<typeof replayHeader>;
type Course<P extends GameTypes> = Pick<Replay<P>, "actions" | "timeMs" | "practice">;

export function isReplay(text: string): boolean {
  const start = text.slice(0, HEADER_LENGTH).trimStart();
  return start.startsWith("{") && [REPLAY_FORMAT, SAVE_FORMAT].some((format) => start.includes(`"${format}"`));
}

function checkLimits(actions: number, timeMs: number): void {
  if (actions > LIMITS.actions) throw new InputError(`a replay holds at most ${grouped(LIMITS.actions)} actions`);
  if (timeMs > LIMITS.timeMs) throw new InputError(`a game lasts at most ${LIMITS.timeMs / 3_600_000} hours`);
}

/** Reads the first line only, which says whose rules the rest needs. */
export function parseHeader(text: string): ReplayHeader | v.InferOutput<typeof saveHeader> {
  if (!isReplay(text)) throw new InputError(text.trim() ? "this is not a Minofield replay" : "the file is empty");
  return within("line 1", () => {
    const data = Object(parseJson(splitLines(text.slice(0, HEADER_LENGTH).trimStart())[0]));
    if (data.format === SAVE_FORMAT) {
      refuseNewer("save", data.version, SAVE_VERSION);
      return validate(saveHeader, data);
    }
    refuseNewer("replay", data.version, REPLAY_VERSION);
    const header = validate(replayHeader, data);
    checkLimits(header.actions, header.timeMs);
    return header;
  });
}

/** Lines are matched one at a time, so a huge file is refused at its first bad line without being split up. */
function eachLineAfterHeader(text: string, use: (line: string) => void): void {
  const lines = text.matchAll(/\S[^\r\n]*/g);
  lines.next();
  for (const match of lines) {
    try {
      use(match[0].trimEnd());
    } catch (error) {
      throw asInputError(error).at(`line ${splitLines(text.slice(0, match.index)).length}`);
    }
  }
}

function addAction<P extends GameTypes>(
  game: Game<P>,
  actions: Timed<P["action"]>[],
  line: string,
  endMs: number,
): void {
  const match = /^(\d{1,10})\s+(.*)$/s.exec(line);
  const action = match ? game.parseAction(match[2]) : undefined;
  if (!match || action === undefined)
    throw new InputError(`${quote(line)} is not a wait in milliseconds and an action`);
  const time = (actions.at(-1)?.time ?? 0) + Number(match[1]);
  if (time > endMs) throw new InputError("this action comes after the end of the game");
  actions.push({ time, action });
}

function readActions<P extends GameTypes>(game: Game<P>, header: ReplayHeader, text: string): Course<P> {
  const actions: Timed<P["action"]>[] = [];
  eachLineAfterHeader(text, (line) => {
    if (actions.length === header.actions) throw new InputError(`line 1 promises only ${header.actions} actions`);
    addAction(game, actions, line, header.timeMs);
  });
  if (actions.length < header.actions) {
    const problem = `the file is cut off after ${actions.length} of ${header.actions} actions`;
    throw new InputError(problem).at(`line ${actions.length + 2}`);
  }
  return { actions, timeMs: header.timeMs, practice: header.practice };
}

function readChanges<P extends GameTypes>(game: Game<P>, text: string): Course<P> {
  const actions: Timed<P["action"]>[] = [];
  let last: Change = { keep: 0, actions: [], timeMs: 0 };
  eachLineAfterHeader(text, (line) => {
    // A change has one closing brace, its last character. A kill or a full disk cuts that off, and a power cut leaves zeros.
    if (!line.includes("}") || line.includes("\0")) return;
    last = validate(changeSchema, parseJson(line));
    if (last.keep > actions.length) throw new InputError("a line before this one is lost");
    checkLimits(last.keep + last.actions.length, last.timeMs);
    actions.length = last.keep;
    for (const words of last.actions) addAction(game, actions, words, last.timeMs);
  });
  return { actions, timeMs: Math.max(last.timeMs, actions.at(-1)?.time ?? 0), practice: last.practice ?? [] };
}

export function parseReplay<P extends GameTypes>(
  newest: Game<P>,
  parseSetup: (data: unknown) => P["setup"],
  text: string,
): Replay<P> {
  const header = parseHeader(text);
  const game = within("line 1", () => {
    if (header.game === newest.name) return rulesOf(newest, header);
    throw new InputError(`this is a replay of ${quote(header.game)}, not "${newest.name}"`);
  });
  const setup = within("line 1", () => parseSetup(header.setup));
  const course = "actions" in header ? readActions(game, header, text) : readChanges(game, text);
  return { ...(game.rules > 1 && { rules: game.rules }), setup, ...course };
}
