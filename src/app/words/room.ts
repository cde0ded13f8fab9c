// A room in words.
import { listOf, plural } from "../../core/text.ts";
import type { Parting } from "../../net/client/line.ts";
import { PROTOCOL } from "../../net/frames.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { Terms } from "../../net/match/terms.ts";
import type { LobbyScene, RoomScene } from "../room/scenes.ts";

export const OFFLINE = "Your link is down. Trying again…";

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing listens there",
  ENOTFOUND: "no such name is known",
  EAI_AGAIN: "its name could not be looked up",
  ETIMEDOUT: "it does not answer",
  403: "it does not take this page's address",
  404: "what answers there has no rooms",
  503: "it is full",
};

/** A clause, to be capitalised or put after a prefix. `base` is the server's address. */
export function wordParting(parting: Parting, base: string): string {
  switch (parting.type) {
    case "version":
      return parting.protocol > PROTOCOL
        ? "the server runs a newer version of Minofield. Update yours, or in a browser reload the page"
        : "the server runs an older version of Minofield. Its host has to update, or you can join from a browser";
    case "noRoom":
      return "there is no such room. It may have ended, so ask for a new link";
    case "roomFull":
      return "the room is full. Try again after this match";
    case "serverFull":
      return "the server has as many rooms as it allows. Try again later";
    case "replaced":
      return "you have joined this room in another window, which has your seat now";
    case "fault":
      return "the server could not accept a message from here, and has closed the link";
    case "flood":
      return "the server has closed the link, because too much was sent too fast";
    case "idle":
      return `the room has ended, since nobody did anything for ${ROOM_LIMITS.idleMs / 60_000} minutes`;
    case "closed":
      return "the room has ended, because its server was stopped";
    case "unreachable": {
      const cause = parting.cause && (CAUSES[parting.cause] ?? parting.cause);
      return `no room can be reached at ${base}${cause ? `: ${cause}` : ""}`;
    }
    case "lost":
      return `the link to ${base} was lost, and has not come back`;
    case "badServer":
      return `the server sent something that cannot be right (${parting.problem}), so the link was closed`;
  }
}

export function wordMember({ held, watches, isReady }: LobbyScene["members"][number]): string {
  if (held !== undefined) return `link lost, ${held} s`;
  return watches ? "watching" : isReady ? "ready" : "not ready";
}

/** What the next match is waiting for. */
export function wordWait({ members, startsAt, terms, me }: LobbyScene): string {
  const players = members.filter(({ watches }) => !watches);
  const awaited = players.filter(({ isReady, held }) => !isReady || held !== undefined);
  if (startsAt !== undefined && players.length < startsAt)
    return `It starts when ${plural(startsAt - players.length, "more player has", "more players have")} joined.`;
  if (players.length === 0 || players.length + terms.bots < 2)
    return "Waiting for a friend. Send the link, or add a bot.";
  if (awaited.length === 0) return "Starting…";
  return `Waiting for ${listOf(awaited.map(({ id, name }) => (id === me.id ? "you" : name)))} to be ready.`;
}

export function wordRules(terms: Terms): string {
  if (terms.game === "mines")
    return terms.together
      ? "Everybody clears one board, which needs no guess. One mine ends it for all."
      : "Everybody has the same board, which needs no guess. The first to clear it wins; a mine puts you out.";
  return {
    versus: "Clears send garbage to your rivals in turn, and cancel what is coming to you. The last one in wins.",
    sprint: "Everybody has the same pieces. The first to 40 lines wins.",
    dig: "Everybody has the same pieces and garbage. The first to clear ten rows of it wins.",
    ultra: "Everybody has the same pieces. The highest score in two minutes wins.",
  }[terms.mode];
}

export function wordReach(reach: RoomScene["reach"]): string | undefined {
  if (reach === "network") return undefined;
  const remedy = reach === "ours" ? "until you let others in" : "unless served with --host 0.0.0.0";
  return `This link works only on this machine, ${remedy}.`;
}
