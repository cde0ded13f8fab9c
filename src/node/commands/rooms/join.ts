import type { Arrival } from "../../../app/room/room.ts";
import { quote } from "../../../core/text.ts";
import { parseInvitation } from "../../../net/invitation.ts";
import { ROOM_LIMITS } from "../../../net/limits.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { attend } from "./attend.ts";

export interface PlayerOptions {
  readonly name?: string;
  readonly autoplay?: number;
  readonly watch?: boolean;
  readonly json?: boolean;
}

/** Checks all that can be checked before anybody is contacted. */
export function playerOf({ name, autoplay, watch, json }: PlayerOptions): Omit<Arrival, "invitation"> {
  if (name && name.trim().length > ROOM_LIMITS.nameLength)
    throw new UsageError(`--name ${quote(name)} is longer than ${ROOM_LIMITS.nameLength} characters`);
  if (!json && !autoplay && !watch) requireTerminal("playing in a room", " --autoplay and --watch work without one.");
  return { name, autoplay, watches: watch };
}

export async function join(link: string, options: PlayerOptions): Promise<void> {
  const invitation = checkUsage(() => parseInvitation(link));
  const player = playerOf(options);
  return attend(await openServices(), { invitation, ...player }, options.json);
}
