// The events of a TETR.IO game that matter to its course, in one form for all versions.
import * as v from "valibot";
import { asInputError } from "../../core/errors.ts";
import { validate, wholeNumber } from "../../core/validate.ts";
import { type Button, type Input, MOST_ARRIVING } from "../state.ts";
import type { Course } from "./layouts.ts";

/** A rival's attack is queued by an `attack`, and begins its wait at the `confirm` with the same `key`. */
export interface Attack {
  readonly type: "attack" | "confirm";
  readonly key: string;
  readonly from: string;
  readonly lines: number;
  /** The number of the last attack of ours that its sender had seen. */
  readonly seen: number | undefined;
  readonly hole: number | undefined;
}

export type Happening =
  | { readonly type: "key"; readonly subframe: number; readonly input: Input }
  | { readonly type: "targets"; readonly targets: readonly string[] }
  | Attack;

const BUTTONS: ReadonlyMap<string, Button> = new Map([
  ["moveLeft", "left"],
  ["moveRight", "right"],
  ["softDrop", "softDrop"],
  ["hardDrop", "hardDrop"],
  ["rotateCW", "cw"],
  ["rotateCCW", "ccw"],
  ["rotate180", "flip"],
  ["hold", "hold"],
]);

const id = v.optional(v.union([v.string(), v.number()]));
const keySchema = v.object({
  key: v.string(),
  subframe: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
  hoisted: v.optional(v.boolean()),
});
const attackSchema = v.object({
  amt: wholeNumber(0, MOST_ARRIVING),
  gameid: id,
  sender_id: id,
  iid: id,
  cid: id,
  ackiid: v.optional(v.number()),
  column: v.nullish(wholeNumber(0, 9)),
});
const targetsSchema = v.pipe(v.array(v.union([v.string(), v.number()])), v.maxLength(99));

function keyIn(type: string, data: unknown): Happening | undefined {
  const { key, subframe, hoisted } = validate(keySchema, data);
  const button = BUTTONS.get(key);
  if (!button) return undefined;
  const isCharged = hoisted && type === "keydown" && (button === "left" || button === "right");
  const input: Input = { type: type === "keydown" ? "press" : "release", button, ...(isCharged && { isCharged }) };
  return { type: "key", subframe: Math.min(0.9, subframe), input };
}

function targetsIn(data: unknown): Happening {
  return { type: "targets", targets: validate(targetsSchema, data).map(String) };
}

/** A message from the server. Older versions wrap it once more, and keep some of its fields beside its data. */
function messageIn(data: unknown): Happening | undefined {
  const message = Object(Object(data).type === "ige" ? Object(data).data : data);
  const fields = { ...message, ...Object(message.data) };
  if (message.type === "target") return targetsIn(fields.targets);
  if (fields.type !== "garbage" || !/^interaction(_confirm)?$/.test(message.type)) return undefined;
  const { amt, gameid, sender_id, iid, cid, ackiid, column } = validate(attackSchema, fields);
  const from = String(gameid ?? sender_id);
  const type = message.type === "interaction" ? "attack" : "confirm";
  return { type, key: `${from} ${iid ?? cid}`, from, lines: amt, seen: ackiid, hole: column ?? undefined };
}

function happeningIn(type: string, data: unknown): Happening | undefined {
  if (type === "keydown" || type === "keyup") return keyIn(type, data);
  if (type === "targets") return targetsIn(Object(data).data);
  return type === "ige" ? messageIn(data) : undefined;
}

export function happeningsIn({ events }: Course): { readonly frame: number; readonly what: Happening }[] {
  const happenings = [];
  for (const { frame, type, data } of events) {
    try {
      const what = happeningIn(type, data);
      if (what) happenings.push({ frame, what });
    } catch (error) {
      throw asInputError(error).at(`the event at frame ${frame}`);
    }
  }
  return happenings;
}
