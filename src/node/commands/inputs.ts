// Opening the files that a user names.
import type { Services } from "../../app/services.ts";
import { lastGame, parseRecording } from "../../app/storage/saved-games.ts";
import type { Recording } from "../../app/title.ts";
import { decodeText } from "../../core/decode.ts";
import { within } from "../../core/errors.ts";
import type { Board } from "../../mines/board.ts";
import { parseBoard } from "../../mines/formats/text-board.ts";
import { nameOfInput, readInput } from "../files.ts";

export async function loadGame(file: string, services: Services): Promise<Recording> {
  if (file === "last") return lastGame(services);
  const bytes = await readInput(file);
  return within(nameOfInput(file), () => parseRecording(decodeText(bytes)));
}

export async function loadBoard(file: string, _services: Services): Promise<Board> {
  const bytes = await readInput(file);
  return within(nameOfInput(file), () => parseBoard(decodeText(bytes)));
}
