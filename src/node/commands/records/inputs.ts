// Opening the files that a user names, and taking from each the game, board or position that a command wants.

import { existsSync } from "node:fs";
import { parseRecording } from "../../../app/games/all.ts";
import { asGameOf, type Recording } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import type { Services } from "../../../app/services.ts";
import { lastGame } from "../../../app/store/saved-games.ts";
import { noteSeen } from "../../../app/store/seen.ts";
import { decodeText } from "../../../core/decode.ts";
import { InputError, within } from "../../../core/errors.ts";
import { Playthrough } from "../../../core/record/playthrough.ts";
import type { Aid } from "../../../core/record/replay.ts";
import { isReplay } from "../../../core/record/replay-reader.ts";
import type { Board } from "../../../mines/board.ts";
import { boardOf } from "../../../mines/deal.ts";
import { boardUrlsIn } from "../../../mines/formats/board-url.ts";
import { FORMAT_NAMES, type MinesFile } from "../../../mines/formats/content.ts";
import { firstPosition, lastPosition } from "../../../mines/formats/positions.ts";
import { isTathamId } from "../../../mines/formats/tatham.ts";
import type { Sketch } from "../../../mines/formats/text/sketch.ts";
import type { MinesTypes } from "../../../mines/state.ts";
import { nameOfInput, readInput } from "../../files.ts";
import { openServices } from "../../services.ts";

type ReplayFile = Extract<MinesFile, { kind: "replay" }>;

/** What a file holds, with a replay of either game already run through its rules. */
export type Input = Exclude<MinesFile, ReplayFile> | (Omit<ReplayFile, "replay"> & { readonly recording: Recording });

/** A Tatham game ID or a link may stand in the place of a file's name. This says which it is, if either. */
function kindOfGiven(file: string): string | undefined {
  const isLink = boardUrlsIn(file).length > 0 || /^https?:\/\//i.test(file);
  const kind = isTathamId(file) ? "the game ID" : isLink ? "the link" : undefined;
  return kind && !existsSync(file) ? kind : undefined;
}

/** What a message calls this input. */
export function nameOf(file: string): string {
  return file === "last" ? "the last game" : (kindOfGiven(file) ?? nameOfInput(file));
}

async function parseInput(bytes: Uint8Array, file: string, place: string): Promise<Input> {
  const text = decodeText(bytes);
  if (isReplay(text)) return { kind: "replay", format: "replay", recording: within(place, () => parseRecording(text)) };
  const { parseMinesFile } = await import("../../../mines/formats/any-file.ts");
  return within(place, () => played(parseMinesFile(bytes, file)));
}

function played(content: MinesFile): Input {
  if (content.kind !== "replay") return content;
  const { replay, ...about } = content;
  return { ...about, recording: { kind: minesKind, playthrough: Playthrough.from(minesKind.game, replay) } };
}

export async function openInput(file: string, services?: Services): Promise<Input> {
  if (file === "last") {
    return { kind: "replay", format: "replay", recording: await lastGame(services ?? (await openServices())) };
  }
  const kind = kindOfGiven(file);
  if (kind) return parseInput(new TextEncoder().encode(file), "", kind);
  return parseInput(await readInput(file), file, nameOfInput(file));
}

function mismatch(input: Input, lack: string): InputError {
  if (input.kind === "several")
    return new InputError(`this holds ${input.items.length} boards, and only one can be used`);
  const { format } = input;
  return new InputError(`this is ${format === "mbf" ? "an" : "a"} ${FORMAT_NAMES[format]}, ${lack}`);
}

export function recordingIn(input: Input): Recording {
  if (input.kind === "replay") return input.recording;
  throw mismatch(input, "not a replay: it has no moves");
}

export function minesGameIn(input: Input): Playthrough<MinesTypes> {
  const recording = recordingIn(input);
  const game = asGameOf(minesKind, recording);
  if (!game) throw new InputError(`this is a game of ${recording.kind.label}, not Minesweeper`);
  return game.playthrough;
}

export function boardIn(input: Input): Board {
  if (input.kind === "position" || input.kind === "several")
    throw mismatch(input, "not a board: it does not say where the mines are");
  const board = input.kind === "board" ? input.board : boardOf(minesGameIn(input));
  if (!board) throw new InputError("no cell was opened in this game, so its mines were never laid");
  return board;
}

export function sketchIn(input: Input): Sketch {
  if (input.kind === "position") return input.sketch;
  if (input.kind === "several") throw mismatch(input, "not a position");
  return input.kind === "board" ? (input.sketch ?? firstPosition(input.board)) : lastPosition(minesGameIn(input));
}

/** For a command that shows more of a game than playing it does. One of the player's unfinished games becomes practice. */
export async function reveal(input: Input | { recording: Recording }, aid: Aid, given?: Services): Promise<void> {
  if (!("recording" in input) || input.recording.playthrough.outcome !== "unfinished") return;
  const services = given ?? (await openServices());
  const isNews = await noteSeen(services, input.recording, aid);
  if (isNews && process.stderr.isTTY) services.report({ type: "nowPractice" });
}

/** The one way to open a replay, of either game and in any format. */
export async function loadGame(file: string, services: Services): Promise<Recording> {
  const input = await openInput(file, services);
  return within(nameOf(file), () => recordingIn(input));
}

export async function loadBoard(file: string, services: Services): Promise<Board> {
  const input = await openInput(file, services);
  const board = within(nameOf(file), () => boardIn(input));
  await reveal(input, "board", services);
  return board;
}
