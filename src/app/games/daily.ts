import type { GameTypes } from "../../core/game.ts";
import type { PlayOpening } from "../controller.ts";
import type { Host } from "../host.ts";
import type { Notice } from "../notices.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import type { Recording } from "./kind.ts";

/** The UTC date, so that everybody has the same game on the same day. */
export function dailySeed(host: Host): string {
  return host.date().toISOString().slice(0, 10);
}

/** Only the first try at a daily game can set a record, so one that was left is continued and not begun again. */
export async function openDaily<P extends GameTypes>(
  services: Services,
  game: Recording<P>,
): Promise<PlayOpening<P> | Notice> {
  const hasSaves = (await services.archive.saves()).length > 0;
  const left = hasSaves ? await (await import("../store/saved-games.ts")).resumeTwin(services, game) : undefined;
  if (!left) return { to: "play", session: Session.begin(services, game) };
  return left instanceof Session ? { to: "play", session: left as Session<P>, isPaused: true } : left;
}
