// What a room plays.
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { wholeNumber } from "../../core/validate.ts";
import type { Size } from "../../mines/size.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import { RULESET_NAMES, type RulesetName } from "../../tetris/rulesets/names.ts";
import { ROOM_LIMITS } from "../limits.ts";

export const ROOM_MODES = ["versus", "sprint", "dig", "ultra"] as const;
export type RoomMode = (typeof ROOM_MODES)[number];

interface Format {
  /** The rounds that it takes to win. */
  readonly rounds: number;
  /** They take the seats that people leave empty. */
  readonly bots: number;
  readonly botLevel: number;
}

export interface TetrisTerms extends Format {
  readonly game: "tetris";
  readonly mode: RoomMode;
  /** For versus. */
  readonly ruleset?: RulesetName;
}

export interface MinesTerms extends Format {
  readonly game: "mines";
  readonly size: Size;
  /** On one board, for one round. Otherwise it is a race. */
  readonly together: boolean;
}

export type Terms = TetrisTerms | MinesTerms;

function canDeal({ width, height, mines }: Size): boolean {
  const { sides, density } = ROOM_LIMITS;
  const area = width * height;
  return [width, height].every((side) => side >= sides[0] && side <= sides[1]) && mines > 0 && mines <= density * area;
}

export function checkRoomSize(size: Size): Size {
  if (canDeal(size)) return size;
  const { sides, density } = ROOM_LIMITS;
  throw new InputError(`a room's board has ${sides.join(" to ")} columns and rows, and up to ${100 * density}% mines`);
}

const count = wholeNumber(0, 10_000);
const format = {
  rounds: wholeNumber(1, ROOM_LIMITS.rounds),
  bots: wholeNumber(0, ROOM_LIMITS.seats - 1),
  botLevel: wholeNumber(1, BOT_LEVELS.length),
};

export const termsSchema: v.GenericSchema<unknown, Terms> = v.variant("game", [
  v.object({
    game: v.literal("tetris"),
    mode: v.picklist(ROOM_MODES),
    ruleset: v.optional(v.picklist(RULESET_NAMES)),
    ...format,
  }),
  v.object({
    game: v.literal("mines"),
    size: v.pipe(v.object({ width: count, height: count, mines: count }), v.check(canDeal)),
    together: v.boolean(),
    ...format,
  }),
]);
