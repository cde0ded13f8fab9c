// The rules of one TETR.IO game as a ruleset. A replay stores them whole, so it never depends on what a reader supplied.
import { fingerprint, type Random, type RandomState } from "../../core/random.ts";
import type { AttackTable, Rising } from "../engine/attack.ts";
import type { Clear } from "../engine/clear.ts";
import type { Randomiser } from "../engine/randomisers.ts";
import { type PieceRules, standardShapes } from "../geometry/srs.ts";
import { rowTimeAt } from "../rulesets/league.ts";
import { steady } from "../rulesets/modern.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { BUTTONS, type Button, type Handling } from "../state.ts";
import { type FrameHandling, subframes } from "../timing/subframes.ts";

/** Level L takes `lines` + `moreLines` × L lines, and a row then falls in (`base` - `step` (L - 1)) ^ (L - 1) seconds. */
interface Levels {
  readonly lines: number;
  readonly moreLines: number;
  readonly base: number;
  readonly step: number;
}

export interface TetrioRules {
  /** Without it, the setup's own stands in. */
  readonly handling?: FrameHandling;
  /** There is a rival, who sends garbage. */
  readonly isVersus: boolean;
  readonly attack: AttackTable;
  readonly wedged?: PieceRules["wedged"];
  /** In rows a frame, unless there are levels. */
  readonly gravity: Rising;
  readonly levels?: Levels;
  readonly fallsFirst: boolean;
  readonly lockDelay: number;
  readonly mostResets: number;
  readonly previews: number;
  readonly without: readonly Button[];
  readonly noLockOut: boolean;
  readonly clutch: boolean;
  /** The first piece is no S, Z or O. */
  readonly startsFlat: boolean;
}

const MODULUS = 2 ** 31 - 1;

/** Park and Miller's generator. The pieces and the garbage each have one, on the same seed. */
const generator: Ruleset["generator"] = {
  start(seed) {
    const value =
      (/^-?\d{1,16}$/.test(seed) ? Number(seed) : Number.parseInt(fingerprint(seed).slice(0, 7), 36)) % MODULUS;
    return [value > 0 ? value : value + MODULUS - 1];
  },
  resume([start]: RandomState): Random {
    let value = start;
    return {
      below(count) {
        value = (16_807 * value) % MODULUS;
        return Math.floor(((value - 1) / (MODULUS - 1)) * count);
      },
      state: () => [value],
    };
  },
};

function bagOf(startsFlat: boolean): Randomiser {
  return (shapes, random, previous) => {
    const order = [..."ZLOSIJT"].flatMap((letter) => shapes.filter(({ name }) => name === letter));
    for (let place = order.length - 1; place > 0; place--) {
      const other = random.below(place + 1);
      [order[place], order[other]] = [order[other], order[place]];
    }
    const first = startsFlat && !previous ? order.findIndex(({ name }) => !"SZO".includes(name)) : 0;
    return [...order.slice(first), ...order.slice(0, first)];
  };
}

const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400, 800, 1600], full: [400, 800, 1200, 1600, 2600] };
const PERFECT_POINTS = 3500;

function points({ lines, spin, backToBack, combo, perfect }: Clear, _before: number, level: number): number {
  return (POINTS[spin][lines] * (backToBack ? 1.5 : 1) + 50 * combo + (perfect ? PERFECT_POINTS : 0)) * level;
}

function levelAfter({ lines, moreLines }: Levels, first: number, cleared: number): number {
  const neededOn = (level: number) => Math.ceil(lines + level * moreLines);
  let level = first;
  for (let left = cleared; left >= neededOn(level); level++) left -= neededOn(level);
  return level;
}

/** Multiplied out, because `**` may round differently between engines. Past a field a frame, it makes no difference. */
function gravityOn({ base, step }: Levels, level: number): number {
  let seconds = 1;
  for (let power = 1; power < level && seconds > 1e-6; power++) seconds *= Math.max(1e-9, base - (level - 1) * step);
  return 1 / 60 / seconds;
}

function inFrames({ das, arr, dcd = 0, softDrop }: Handling): FrameHandling {
  const plain = { guardsDrop: false, cancels: false, dropsFirst: true, turnsOnEntry: false, holdsOnEntry: false };
  return { das: 0.06 * das, arr: 0.06 * arr, dcd: 0.06 * dcd, softDrop, ...plain };
}

export function tetrioRuleset(rules: TetrioRules, own: Handling): Ruleset {
  const { handling = inFrames(own), attack, wedged, levels, fallsFirst, lockDelay, mostResets } = rules;
  const risingOn = (level: number) => (levels ? { ...rules.gravity, base: gravityOn(levels, level) } : rules.gravity);
  const gravity = (level: number, frame: number) => {
    const { base, rise, margin } = risingOn(level);
    return base + (rise / 60) * Math.max(0, frame - margin);
  };
  return {
    ...steady,
    shapes: standardShapes({ kicks: "srs+", entry: [1], wedged }),
    randomiser: bagOf(rules.startsFlat),
    dealsBags: true,
    generator,
    previews: rules.previews,
    noLockOut: rules.noLockOut,
    clutch: rules.clutch,
    buttons: BUTTONS.filter((button) => !rules.without.includes(button)),
    timing: subframes({ handling, gravity, fallsFirst, lockDelay, mostResets }),
    attack,
    gravity: (level, sinceMs = 0) => rowTimeAt(risingOn(level), sinceMs),
    levelAt: levels && ((first, lines) => levelAfter(levels, first, lines)),
    points,
  };
}
