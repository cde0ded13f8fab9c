import { asGameOf } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import { Session } from "../../../app/play/session.ts";
import { resumeLatest } from "../../../app/store/saved-games.ts";
import { wordNotice } from "../../../app/words/notices.ts";
import { InputError } from "../../../core/errors.ts";
import type { MinesTypes } from "../../../mines/state.ts";
import { missingTerminal, openServices, requireTerminal } from "../../services.ts";

export async function resumeGame({ plain }: { plain?: boolean }): Promise<void> {
  const services = await openServices();
  const session = await resumeLatest(services, plain ? minesKind.game.name : undefined);
  if (!(session instanceof Session)) {
    await services.archive.settled();
    if (session.type === "openElsewhere") throw new InputError(wordNotice(session));
    throw new InputError(`there is no unfinished ${plain ? "Minesweeper " : ""}game to continue`);
  }
  if (asGameOf(minesKind, session) && (plain || missingTerminal()))
    return (await import("../../terminal/line-mode.ts")).runLineMode(services, session as Session<MinesTypes>);
  if (missingTerminal()) await session.close();
  requireTerminal("the latest unfinished game is Tetris, which");
  return (await import("../../terminal/full-screen.ts")).runFullScreen(services, {
    to: "play",
    session,
    isPaused: true,
  });
}
