// Reading a file, a link or a pasted text, and taking from it the game, board or position that is wanted.
import { decodeText } from "../../core/decode.ts";
import { asInputError, InputError } from "../../core/errors.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import { isReplay } from "../../core/record/replay-reader.ts";
import type { Board } from "../../mines/board.ts";
import { boardOf } from "../../mines/deal.ts";
import { type MinesFile, oneOfFormat } from "../../mines/formats/content.ts";
import { readName } from "../../mines/formats/names.ts";
import { firstPosition, lastPosition } from "../../mines/formats/positions.ts";
import type { Sketch } from "../../mines/formats/text/sketch.ts";
import type { MinesTypes } from "../../mines/state.ts";
import { isTetrioFile } from "../../tetris/tetrio/detect.ts";
import { parseRecording } from "../games/all.ts";
import { asGameOf, type Recording } from "../games/kind.ts";
import { minesKind } from "../games/mines.ts";
import { isBackup } from "./backup.ts";
import { hasLink, type Purpose, parseLink } from "./link.ts";

type ReplayFile = Extract<MinesFile, { kind: "replay" }>;

interface GameInput extends Omit<ReplayFile, "replay"> {
  readonly recording: Recording;
  /** What it was sent for, if it came in a link. */
  readonly purpose?: Purpose;
}

/** What a file holds, with a replay of either game already run through its rules. */
export type Input = Exclude<MinesFile, ReplayFile> | GameInput;

async function parseContent(bytes: Uint8Array, text: string, name: string): Promise<Input> {
  if (isBackup(text)) throw new InputError({ code: "isBackup" });
  if (isReplay(text)) return { kind: "replay", format: "replay", recording: parseRecording(text) };
  if (isTetrioFile(text, name))
    return { kind: "replay", format: "replay", recording: (await import("./tetrio.ts")).parseTetrioRecording(text) };
  const content = (await import("../../mines/formats/any-file.ts")).parseMinesFile(bytes, name);
  if (content.kind !== "replay") return content;
  const { replay, ...about } = content;
  return { ...about, recording: { kind: minesKind, playthrough: Playthrough.from(minesKind.game, replay) } };
}

async function parseShared(link: string): Promise<Input> {
  const { purpose, name, text } = await parseLink(link);
  const input = await parseContent(new TextEncoder().encode(text), text, "");
  if (input.kind === "position") return { ...input, format: "position" };
  return input.kind === "replay" ? { ...input, purpose, player: name } : input;
}

/** A file's `name` only breaks ties between formats. `place` is what a message calls it. */
export async function parseInput(bytes: Uint8Array, name: string, place?: string): Promise<Input> {
  const text = decodeText(bytes);
  const isLink = !isReplay(text) && !isBackup(text) && !isTetrioFile(text) && hasLink(text);
  return (isLink ? parseShared(text) : parseContent(bytes, text, name)).catch((error) => {
    throw place ? asInputError(error).at(place) : error;
  });
}

function mismatch(input: Input, lack: string): InputError {
  if (input.kind === "several")
    return new InputError(`this holds ${input.items.length} boards, and only one can be used`);
  return new InputError(`this is ${oneOfFormat(input.format)}, ${lack}`);
}

export function recordingIn(input: Input): Recording {
  if (input.kind === "replay") return input.recording;
  throw mismatch(input, "not a replay: it has no moves");
}

export function minesGameIn(input: Input): Playthrough<MinesTypes> {
  const recording = recordingIn(input);
  const game = asGameOf(minesKind, recording);
  if (recording.kind.isMatch) throw new InputError({ code: "isMatch" });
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

/** The game with its player's name and pointer, where the file has them. */
export async function signedGameIn(input: Input): Promise<Recording> {
  const recording = recordingIn(input);
  return input.kind === "replay"
    ? { ...recording, player: (await readName(input.player)) ?? recording.player, trail: input.trail }
    : recording;
}
