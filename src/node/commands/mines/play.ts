import { newMinesGame } from "../../../app/games/mines.ts";
import type { Size } from "../../../mines/size.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { UsageError } from "../../usage.ts";
import { openingOf, startGame } from "../start-game.ts";
import { type MinesOptions, minesChoice } from "./options.ts";

interface PlayOptions extends MinesOptions {
  readonly board?: string;
  readonly plain?: boolean;
}

export async function playMines(size: Size | undefined, options: PlayOptions): Promise<void> {
  if (size && options.board !== undefined)
    throw new UsageError("a board from a file has its own size, so give one or the other");
  if (options.board === "-" && !process.stdin.isTTY)
    throw new UsageError("--board needs a file, because standard input carries the moves");
  const services = await openServices();
  const board =
    options.board === undefined
      ? undefined
      : await (await import("../records/inputs.ts")).loadBoard(options.board, services);
  const game = newMinesGame(services.settings, { ...minesChoice(size, options, services.host), board });
  if (!options.plain && !missingTerminal()) return startGame(services, game, options);
  // The moves in a pipe were written for a game from its start.
  const { session } = await openingOf(services, game, options.daily && process.stdin.isTTY);
  return (await import("../../terminal/line-mode.ts")).runLineMode(services, session);
}
