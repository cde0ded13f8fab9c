// The rules of a TETR.IO game, as a replay of ours has them. The bounds keep any game quick to run.
import * as v from "valibot";
import { wholeNumber } from "../../core/validate.ts";
import { BUTTONS } from "../state.ts";
import type { TetrioRules } from "./rules.ts";

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const flag = v.boolean();
const count = wholeNumber(0, 99);
const spin = v.picklist(["none", "mini", "full"]);
const byLines = v.pipe(v.array(count), v.length(5));
const rising = (most: number, rise: number) => v.object({ base: upTo(most), rise: upTo(rise), margin: upTo(2 ** 31) });

const attack = v.object({
  lines: v.object({ none: byLines, mini: byLines, full: byLines }),
  backToBack: v.picklist(["flat", "growing"]),
  combo: v.union([v.literal("multiplier"), v.pipe(v.array(count), v.minLength(1), v.maxLength(20))]),
  perfect: v.object({ lines: count, isHard: v.optional(flag) }),
  surge: v.optional(v.object({ past: count, base: count })),
  digBonus: count,
  opening: wholeNumber(0, 10_000),
  scale: v.optional(rising(100, 10)),
  wait: upTo(1e9),
  mostRising: count,
  holes: v.object({ within: upTo(1), between: upTo(1), countsCancelled: flag }),
});

const handling = v.object({
  das: upTo(60),
  arr: upTo(60),
  dcd: upTo(60),
  softDrop: upTo(100),
  guardsDrop: flag,
  cancels: flag,
  dropsFirst: flag,
  turnsOnEntry: flag,
  holdsOnEntry: flag,
});

export const tetrioRulesSchema: v.GenericSchema<unknown, TetrioRules> = v.object({
  handling: v.optional(handling),
  isVersus: flag,
  attack,
  wedged: v.optional(v.object({ t: spin, others: spin })),
  gravity: rising(10_000, 1000),
  levels: v.optional(
    v.pipe(
      v.object({ lines: upTo(1000), moreLines: upTo(1000), base: upTo(1), step: upTo(1) }),
      v.check(({ lines, moreLines }) => lines + moreLines > 0),
    ),
  ),
  fallsFirst: flag,
  lockDelay: upTo(2 ** 31),
  mostResets: upTo(2 ** 31),
  previews: wholeNumber(0, 6),
  without: v.pipe(v.array(v.picklist(BUTTONS)), v.maxLength(BUTTONS.length)),
  noLockOut: flag,
  clutch: flag,
  startsFlat: flag,
});
