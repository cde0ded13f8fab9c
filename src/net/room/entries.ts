// A room is a log. Each entry is a member's message as it was sent, or something that the server did.
import * as v from "valibot";
import { wholeNumber } from "../../core/validate.ts";
import { handlingSchema } from "../../tetris/handling-schema.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { lineSchema, matchSetupSchema, nameSchema } from "../match/setup.ts";
import { termsSchema } from "../match/terms.ts";

/** The lines of chat that a room remembers. */
export const CHAT_KEPT = 30;

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** On a server's clock, which is the calendar's. */
export const moment = wholeNumber(0, Date.UTC(9999, 0));
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) => v.pipe(v.array(item), v.maxLength(most));
const said = lineSchema(ROOM_LIMITS.chatLength);

export const profileFields = { name: nameSchema, handling: handlingSchema, watches: v.boolean() };
export const charterFields = {
  terms: termsSchema,
  /** The first match starts by itself when this many people have come to play. */
  startsAt: v.optional(wholeNumber(1, ROOM_LIMITS.seats)),
};

const moveFields = {
  /** Counted through the room's life, so that a late move never falls into another match. */
  round: count,
  time: wholeNumber(0, 2 * ROOM_LIMITS.roundMs),
  /** With none, it only tells how far the player's clock has come. */
  action: v.optional(v.pipe(v.string(), v.maxLength(20))),
};

function messagesWith<More extends v.ObjectEntries>(more: More) {
  return [
    v.object({ type: v.literal("move"), ...moveFields, ...more }),
    v.object({ type: v.literal("chat"), text: said, ...more }),
    v.object({ type: v.literal("ready"), isReady: v.boolean(), ...more }),
    v.object({ type: v.literal("profile"), ...profileFields, ...more }),
    v.object({ type: v.literal("terms"), terms: termsSchema, ...more }),
    v.object({ type: v.picklist(["start", "giveUp", "quit"]), ...more }),
  ] as const;
}

/** All that a member can say. */
export const messageSchema = v.variant("type", messagesWith({}));
export type Message = v.InferOutput<typeof messageSchema>;
export type Move = Extract<Message, { type: "move" }>;

/** A hash of the member's token, by which any server knows them again. */
const key = v.pipe(v.string(), v.maxLength(64));
const presence = v.picklist(["here", "away", "gone"]);

const memberSchema = v.object({
  id: count,
  key,
  ...profileFields,
  isReady: v.boolean(),
  presence,
  /** When that last changed. */
  since: moment,
  /** How many of their messages the log has. */
  taken: count,
  /** The matches that they have won here. */
  wins: count,
});
export type Member = v.InferOutput<typeof memberSchema>;
export type Profile = Pick<Member, keyof typeof profileFields>;

/** The whole room, so that all before it can be dropped. Each match begins with one. */
const snapshotSchema = v.object({
  type: v.literal("room"),
  ...charterFields,
  members: upTo(ROOM_LIMITS.members, memberSchema),
  nextId: count,
  roundsBegun: count,
  chat: upTo(CHAT_KEPT, v.object({ name: nameSchema, text: said })),
  /** `seated` has the id of the member in each seat, as far as the bots. */
  match: v.optional(v.object({ at: moment, setup: matchSetupSchema, seated: upTo(ROOM_LIMITS.seats, count) })),
});
export type Snapshot = v.InferOutput<typeof snapshotSchema>;
export type Charter = Pick<Snapshot, keyof typeof charterFields>;

export const entrySchema = v.variant("type", [
  ...messagesWith({ who: count }),
  v.object({ type: v.literal("botMove"), ...moveFields, seat: wholeNumber(0, ROOM_LIMITS.seats - 1) }),
  v.object({ type: v.literal("call"), at: moment, call: v.pipe(v.string(), v.maxLength(1000)) }),
  v.object({ type: v.literal("join"), at: moment, key, ...profileFields }),
  v.object({ type: v.literal("presence"), at: moment, who: count, presence }),
  snapshotSchema,
]);
export type Entry = v.InferOutput<typeof entrySchema>;
