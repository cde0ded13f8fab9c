import { openDaily } from "../../app/games/daily.ts";
import type { Recording } from "../../app/games/kind.ts";
import { Session } from "../../app/play/session.ts";
import type { Services } from "../../app/services.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { runFullScreen } from "../terminal/full-screen.ts";

/** Plays a new game on the full screen, or continues today's daily game if it was left. */
export async function startGame(
  services: Services,
  game: Recording,
  { daily, bots }: { readonly daily?: boolean; readonly bots?: readonly (Bot | undefined)[] },
): Promise<void> {
  const opening = daily
    ? await openDaily(services, game)
    : ({ to: "play", session: Session.begin(services, game) } as const);
  return runFullScreen(services, { ...opening, bots });
}
