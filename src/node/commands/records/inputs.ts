// Opening the files and links that a user names.
import { existsSync } from "node:fs";
import { boardIn, type Input, parseInput, recordingIn, signedGameIn } from "../../../app/files/input.ts";
import { hasLink } from "../../../app/files/link.ts";
import { asGameOf, type Recording } from "../../../app/games/kind.ts";
import { claimed, gameOfMatch, matchKind } from "../../../app/games/match.ts";
import type { Services } from "../../../app/services.ts";
import { lastGame } from "../../../app/store/saved-games.ts";
import { noteSeen } from "../../../app/store/seen.ts";
import { wordRefusals } from "../../../app/words/match.ts";
import { within } from "../../../core/errors.ts";
import type { Aid } from "../../../core/record/replay.ts";
import type { Board } from "../../../mines/board.ts";
import { boardUrlsIn } from "../../../mines/formats/board-url.ts";
import { isTathamId } from "../../../mines/formats/tatham.ts";
import type { Choice } from "../../../net/match/replay.ts";
import { nameOfInput, readInput } from "../../files.ts";
import { warn } from "../../output.ts";
import { openServices } from "../../services.ts";

/** A Tatham game ID or a link may stand in the place of a file's name. This says which it is, if either. */
function kindOfGiven(file: string): string | undefined {
  const isLink = hasLink(file) || boardUrlsIn(file).length > 0 || /^https?:\/\//i.test(file);
  const kind = isTathamId(file) ? "the game ID" : isLink ? "the link" : undefined;
  return kind && !existsSync(file) ? kind : undefined;
}

/** What a message calls this input. */
export function nameOf(file: string): string {
  return file === "last" ? "the last game" : (kindOfGiven(file) ?? nameOfInput(file));
}

export async function openInput(file: string, services?: Services): Promise<Input> {
  if (file === "last") {
    return { kind: "replay", format: "replay", recording: await lastGame(services ?? (await openServices())) };
  }
  const kind = kindOfGiven(file);
  if (kind) return parseInput(new TextEncoder().encode(file), "", hasLink(file) ? undefined : kind);
  return parseInput(await readInput(file), file, nameOfInput(file));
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
  within(nameOf(file), () => recordingIn(input));
  return claimed(await signedGameIn(input), services.settings);
}

/** One game of a match, if one is chosen or the command `needsOne`. Anything else is left as it is. */
export function chosenGame(file: string, recording: Recording, { round, player }: Choice, needsOne = false): Recording {
  const isWanted = (round ?? player) !== undefined || (needsOne && recording.kind.isMatch);
  if (isWanted) return within(nameOf(file), () => gameOfMatch(recording, { round, player }));
  const whole = asGameOf(matchKind, recording)?.playthrough.setup;
  for (const refusal of whole ? wordRefusals(whole) : []) warn(`${nameOf(file)}: ${refusal}`);
  return recording;
}

export async function loadBoard(file: string, services: Services): Promise<Board> {
  const input = await openInput(file, services);
  const board = within(nameOf(file), () => boardIn(input));
  await reveal(input, "board", services);
  return board;
}
