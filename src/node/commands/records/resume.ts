import { asGameOf } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import { resume, savedGames } from "../../../app/store/saved-games.ts";
import { InputError } from "../../../core/errors.ts";
import { PlayScreen } from "../../../tui/screens/play.ts";
import { ReplayScreen } from "../../../tui/screens/replay.ts";
import { recordingJson, recordingText } from "../../../tui/ui/describe.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { runLineMode } from "../../terminal/line-mode.ts";

export async function resumeGame({ plain }: { plain?: boolean }): Promise<void> {
  const services = await openServices();
  for (const saved of savedGames(services)) {
    const game = asGameOf(minesKind, saved);
    if (game && (plain || missingTerminal())) return runLineMode(services, resume(services, { ...saved, ...game }));
    if (plain) continue;
    requireTerminal("the latest unfinished game is Tetris, which");
    return runFullScreen(services, (app) => new PlayScreen(app, resume(app, saved), true));
  }
  services.archive.flush();
  throw new InputError(`there is no unfinished ${plain ? "Minesweeper " : ""}game to continue`);
}

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const services = await openServices();
  const recording = await (await import("./inputs.ts")).loadGame(file, services);
  if (json) await printJson(recordingJson(recording));
  else if (missingTerminal()) await print(recordingText(recording));
  else runFullScreen(services, (app) => new ReplayScreen(app, recording));
}
