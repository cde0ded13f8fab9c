import type { PlayOpening } from "../../app/controller.ts";
import { openDaily } from "../../app/games/daily.ts";
import type { Recording } from "../../app/games/kind.ts";
import { Session } from "../../app/play/session.ts";
import type { Services } from "../../app/services.ts";
import { wordNotice } from "../../app/words/notices.ts";
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { runFullScreen } from "../terminal/full-screen.ts";

/** A new game, or today's daily game if that is asked for and was left. */
export async function openingOf<P extends GameTypes>(
  services: Services,
  game: Recording<P>,
  isDaily = false,
): Promise<PlayOpening<P>> {
  if (!isDaily) return { to: "play", session: Session.begin(services, game) };
  const opening = await openDaily(services, game);
  if ("type" in opening) throw new InputError(wordNotice(opening));
  return opening;
}

export async function startGame(
  services: Services,
  game: Recording,
  { daily, bots }: { readonly daily?: boolean; readonly bots?: readonly (Bot | undefined)[] },
): Promise<void> {
  return runFullScreen(services, { ...(await openingOf(services, game, daily)), bots });
}
