import type { PlayOpening } from "../controller.ts";
import type { Host } from "../host.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import type { Recording } from "./kind.ts";

/** The UTC date, so that everybody has the same game on the same day. */
export function dailySeed(host: Host): string {
  return host.date().toISOString().slice(0, 10);
}

/** Only the first try at a daily game can set a record, so one that was left is continued and not begun again. */
export async function openDaily(services: Services, recording: Recording): Promise<PlayOpening> {
  const hasSaves = (await services.archive.saves()).length > 0;
  const left = hasSaves ? await (await import("../store/saved-games.ts")).resumeTwin(services, recording) : undefined;
  return left
    ? { to: "play", session: left, isPaused: true }
    : { to: "play", session: Session.begin(services, recording) };
}
