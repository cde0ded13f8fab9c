// The part of an import that runs on a thread: from the bytes of a file to all that the store needs of its game.
import { decodeText } from "../../core/decode.ts";
import { asInputError } from "../../core/errors.ts";
import { fingerprint } from "../../core/random.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import { type Aid, actionLines, formatReplay } from "../../core/record/replay.ts";
import { isReplay } from "../../core/record/replay-reader.ts";
import type { Summary } from "../../core/summary.ts";
import { plural } from "../../core/text.ts";
import { hasReplaySignature, parseMinesFile } from "../../mines/formats/any-file.ts";
import { oneOfFormat } from "../../mines/formats/content.ts";
import type { Name } from "../../mines/formats/names.ts";
import { elapsed, type MinesTypes } from "../../mines/state.ts";
import { gamesIn } from "../../net/match/from-tetrio.ts";
import { isTetrioFile } from "../../tetris/tetrio/detect.ts";
import { parseTetrioFile } from "../../tetris/tetrio/file.ts";
import { parseRecording } from "../games/all.ts";
import { asGameOf, type Recording } from "../games/kind.ts";
import { minesKind } from "../games/mines.ts";
import { recordingOf } from "./tetrio.ts";

export interface FileGame {
  readonly type: "game";
  /** The same for every file that holds this game. */
  readonly id: string;
  readonly summary: Summary;
  readonly practice: readonly Aid[];
  /** In Minofield's format. */
  readonly replay: string;
  /** Whether that is the format that it came in. */
  readonly isNative: boolean;
  readonly playedAt?: number;
  readonly player?: Name;
  readonly program?: Name;
}

/** The games of a TETR.IO file, and what is wrong with any that are left out. */
export interface FileGames {
  readonly type: "games";
  readonly games: readonly FileGame[];
  readonly problem: string | undefined;
}

/** Why a file gives no game. */
export interface NoGame {
  readonly type: "none";
  readonly reason: string;
  /** What it is: a replay that cannot be read, something else that is known, or neither. */
  readonly content: "replay" | "other" | "unknown";
}

/**
 * The board, and each click that opened a cell, timed from the first. Formats differ in when their clock starts, and in
 * what they keep of marks and wasted clicks, but not in this.
 */
function minesCourse({ game, setup, actions, state: last }: Playthrough<MinesTypes>): string[] {
  const course = [`${setup.width} ${last.ground?.layout.join("")}`];
  let state = game.start(setup);
  for (const { time, action } of actions) {
    const step = game.step(state, time, action);
    state = step.state;
    if (step.events[0]?.type === "opened") course.push(`${elapsed(state)} ${game.formatAction(action)}`);
  }
  return course;
}

/** It is stored, so a change here would let every game be imported a second time. */
function idOf(recording: Recording): string {
  const { game, setup, actions, time } = recording.playthrough;
  const mines = asGameOf(minesKind, recording);
  const course = mines
    ? minesCourse(mines.playthrough)
    : [JSON.stringify(setup), ...actionLines(game, actions), String(time)];
  if (!mines && game.rules > 1) course.push(`rules ${game.rules}`);
  return `imported-${game.name}-${fingerprint(course.join("\n"))}`;
}

function gameOf(recording: Recording, about: Pick<FileGame, "isNative" | "playedAt" | "player" | "program">) {
  const { kind, playthrough } = recording;
  const played = playthrough.toReplay();
  // With its seed, it would pass for a daily game, or make the player's own game on that seed a second try.
  const { seed, ...summary } = kind.summarise(playthrough.state);
  const replay = formatReplay(kind.game, played);
  return { type: "game", id: idOf(recording), summary, practice: played.practice, replay, ...about } as const;
}

function tetrioGames(text: string): FileGames {
  const file = parseTetrioFile(text);
  const all = gamesIn(file);
  const games = all.flatMap((game) => {
    const recording = recordingOf(game);
    // A match has one date, and its rounds should still be listed in order.
    const playedAt = file.playedAt && file.playedAt + game.round - 1;
    return recording ? gameOf(recording, { isNative: false, playedAt, player: game.player, program: "TETR.IO" }) : [];
  });
  const [first, ...others] = all.filter(({ refusal }) => refusal);
  const more = others.length > 0 ? `, like ${plural(others.length, "other game")}` : "";
  const problem = first && `round ${first.round} of ${first.player} is left out${more}: ${first.refusal}`;
  return { type: "games", games, problem };
}

function parseGame(bytes: Uint8Array, text: string, name: string): FileGame | FileGames | NoGame {
  if (isReplay(text)) return gameOf(parseRecording(text), { isNative: true });
  if (isTetrioFile(text, name)) return tetrioGames(text);
  const file = parseMinesFile(bytes, name);
  if (file.kind !== "replay") {
    const what = file.kind === "several" ? "a list of boards" : oneOfFormat(file.format);
    return { type: "none", content: "other", reason: `this is ${what}, not a replay: it has no moves` };
  }
  const { replay, playedAt, player, program } = file;
  const playthrough = Playthrough.from(minesKind.game, replay);
  return gameOf({ kind: minesKind, playthrough }, { isNative: false, playedAt, player, program });
}

export function readGame(bytes: Uint8Array, name: string): FileGame | FileGames | NoGame {
  const text = decodeText(bytes);
  try {
    return parseGame(bytes, text, name);
  } catch (error) {
    const content =
      hasReplaySignature(bytes) || isTetrioFile(text) ? "replay" : bytes.length === 0 ? "other" : "unknown";
    return { type: "none", content, reason: asInputError(error).message };
  }
}
