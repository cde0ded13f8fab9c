// A tab's ticket to its room, which takes its seat through a reload. docs/formats.md has the format.
import * as v from "valibot";
import type { Ticket } from "../../net/client/client.ts";
import { tokenSchema } from "../../net/frames.ts";
import { count, messageSchema } from "../../net/room/entries.ts";

const KEY = "minofield-ticket";
const VERSION = 1;

const schema = v.object({
  version: v.literal(VERSION),
  code: v.string(),
  token: tokenSchema,
  from: count,
  unsent: v.array(messageSchema),
});

/** With none, as where storage is blocked, a reload comes in as somebody new. */
export function ticketFor(code: string): Ticket | undefined {
  try {
    const kept = v.parse(schema, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return kept.code === code ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function keepTicket(code: string, ticket: Ticket): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, code, ...ticket }));
  } catch {
    // The seat is still theirs for as long as this page stays.
  }
}
