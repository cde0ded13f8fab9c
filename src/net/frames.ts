// What goes over a connection, as JSON. Neither end trusts the other, and both read through these.
import * as v from "valibot";
import { InputError } from "../core/errors.ts";
import { parseJson } from "../core/text.ts";
import { validate } from "../core/validate.ts";
import { FRAME_LIMITS } from "./limits.ts";
import { charterFields, count, entrySchema, messageSchema, moment, profileFields } from "./room/entries.ts";

/** Rises with any change to these frames, to the log's entries, or to the rules of a match. */
export const PROTOCOL = 2;

/** Why a server sends a client away for good. */
const REFUSALS = [
  "version",
  "noRoom",
  "roomFull",
  "serverFull",
  "replaced",
  "fault",
  "flood",
  "idle",
  "closed",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const tokenSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{26}$/));

const upSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    protocol: v.literal(PROTOCOL),
    token: tokenSchema,
    /** The number of the first entry that the client lacks. */
    from: count,
    profile: v.object(profileFields),
    /** Given to open the room, if there is none by this code. */
    charter: v.optional(v.object(charterFields)),
  }),
  v.object({
    type: v.literal("say"),
    /** The number of the first of these messages, from 0. */
    from: count,
    messages: v.pipe(v.array(messageSchema), v.maxLength(FRAME_LIMITS.messages)),
  }),
]);
export type Up = v.InferOutput<typeof upSchema>;
export type Hello = Extract<Up, { type: "hello" }>;

const downSchema = v.variant("type", [
  /** The client is up to date once it has `upTo` entries. `now` is always the server's clock. */
  v.object({ type: v.literal("welcome"), now: moment, you: count, upTo: count }),
  v.object({
    type: v.literal("log"),
    now: moment,
    from: count,
    entries: v.pipe(v.array(entrySchema), v.maxLength(FRAME_LIMITS.entries)),
  }),
  /** This frame, and `protocol` in a hello, keep their shape in every version. */
  v.object({ type: v.literal("bye"), reason: v.picklist(REFUSALS), protocol: count }),
]);
export type Down = v.InferOutput<typeof downSchema>;

function parseFrame(text: string, most: number): Record<string, unknown> {
  if (text.length > most) throw new InputError("the message is too long");
  return Object(parseJson(text));
}

/** A hello of another version is told apart before its fields are judged by this one's. */
export function readUp(text: string): Up | "otherVersion" {
  const data = parseFrame(text, FRAME_LIMITS.upBytes);
  const isOther = data.type === "hello" && typeof data.protocol === "number" && data.protocol !== PROTOCOL;
  return isOther ? "otherVersion" : validate(upSchema, data);
}

export function readDown(text: string): Down {
  return validate(downSchema, parseFrame(text, FRAME_LIMITS.downBytes));
}
