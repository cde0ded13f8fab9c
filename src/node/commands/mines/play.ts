import type { Command } from "commander";
import { newMinesGame } from "../../../app/games/mines.ts";
import { Session } from "../../../app/play/session.ts";
import type { Size } from "../../../mines/size.ts";
import { playScreen } from "../../../tui/screens/play.ts";
import { missingTerminal, openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { type MinesOptions, minesChoice } from "./options.ts";

export async function showMenu(): Promise<void> {
  requireTerminal("the menu", ' "minofield mines --plain" plays without one, and "minofield --help" lists the rest.');
  const { MenuScreen } = await import("../../../tui/screens/menu.ts");
  runFullScreen(await openServices(), (app) => new MenuScreen(app));
}

interface PlayOptions extends MinesOptions {
  readonly board?: string;
  readonly plain?: boolean;
}

export async function playMines(size: Size | undefined, options: PlayOptions, command: Command): Promise<void> {
  if (size && options.board !== undefined)
    command.error("a board from a file has its own size, so give one or the other");
  if (options.board === "-" && !process.stdin.isTTY)
    command.error("--board needs a file, because standard input carries the moves");
  const services = await openServices();
  const board =
    options.board === undefined
      ? undefined
      : await (await import("../records/inputs.ts")).loadBoard(options.board, services);
  const game = newMinesGame(services.settings, { ...minesChoice(size, options, services.host), board });
  if (options.plain || missingTerminal())
    await (await import("../../terminal/line-mode.ts")).runLineMode(services, new Session(services, game));
  else runFullScreen(services, (app) => playScreen(app, game));
}
