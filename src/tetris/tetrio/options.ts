// From the options of a TETR.IO game to a setup. A file leaves out every option that has its default.
import * as v from "valibot";
import { InputError, within } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { validate } from "../../core/validate.ts";
import { type AttackTable, GUIDELINE_ATTACK } from "../engine/attack.ts";
import { HANDLING_LIMITS } from "../limits.ts";
import { LEAGUE_ATTACK } from "../rulesets/league.ts";
import { tetrisSetup } from "../setup.ts";
import type { Button, Handling, TetrisSetup } from "../state.ts";
import type { FrameHandling } from "../timing/subframes.ts";
import type { TetrioFile } from "./file.ts";
import type { Course } from "./layouts.ts";
import type { TetrioRules } from "./rules.ts";
import { tetrioRulesSchema } from "./schema.ts";

const VERSIONS = { first: 15, last: 19 };
const MODES = ["league", "40l", "blitz", "custom"];

/** Two changes of rules came with no new version. */
const FULL_OPENING_FROM = Date.UTC(2025, 1, 16);
const CANCELS_MOVE_HOLE_FROM = Date.UTC(2025, 4, 6, 19);

/** Options that we run at these values only, or when they are off. */
const FIXED: Readonly<Record<string, readonly unknown[]>> = {
  boardwidth: [10],
  boardheight: [20],
  boardbuffer: [20],
  kickset: ["SRS+"],
  bagtype: ["7-bag", "7bag"],
  garbageblocking: ["combo blocking"],
  garbageentry: ["instant"],
  garbageholesize: [1],
  passthrough: ["zero", "consistent", "limited"],
  receivemultiplier: [1],
  cancelmultiplier: [1],
  allclear_b2b: [1],
  survivalmode: ["none"],
  roundmode: ["down"],
  ...Object.fromEntries(
    `are lineclear_are stock map usebombs infinite_hold masterlevels zenith b2bextras garbagephase garbagequeue
    garbagefavor garbagecapincrease garbageabsolutecap garbageattackcap messiness_nosame messiness_center
    messiness_timeout inverted shielded void_holes`
      .split(/\s+/)
      .map((name) => [name, []]),
  ),
};

const WEDGED = {
  "T-spins": undefined,
  "T-spins+": { t: "mini", others: "none" },
  all: { t: "none", others: "full" },
  "all+": { t: "mini", others: "full" },
  "all-mini": { t: "none", others: "mini" },
  "all-mini+": { t: "mini", others: "mini" },
} as const;

const COMBOS = {
  multiplier: "multiplier",
  none: [0],
  "classic guideline": GUIDELINE_ATTACK.combo,
  "modern guideline": [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
} as const;

const number = (usual: number) => v.nullish(v.number(), usual);
const flag = (usual: boolean) =>
  v.nullish(
    v.pipe(
      v.union([v.boolean(), v.number()]),
      v.transform((value) => Boolean(value)),
    ),
    usual,
  );
const word = (usual: string) => v.nullish(v.string(), usual);

const handlingSchema = v.object({
  das: number(10),
  arr: number(2),
  dcd: number(0),
  sdf: number(6),
  safelock: flag(true),
  cancel: flag(false),
  may20g: flag(true),
  irs: word("tap"),
  ihs: word("tap"),
});

/** With TETR.IO's names and defaults. A few have had two names. */
const optionsSchema = v.object({
  version: v.number(),
  seed: v.pipe(v.number(), v.safeInteger()),
  handling: v.nullish(handlingSchema, {}),
  room_handling: flag(false),
  room_handling_das: number(10),
  room_handling_arr: number(2),
  room_handling_sdf: number(6),
  g: number(0.02),
  gincrease: number(0),
  gmargin: number(0),
  gravitymay20g: flag(true),
  levels: flag(false),
  startinglevel: number(1),
  levelspeed: number(1),
  levelstatic: flag(false),
  levelstaticspeed: number(10),
  gbase: number(0.8),
  gspeed: number(0.007),
  levelgbase: v.nullish(v.number()),
  levelgspeed: v.nullish(v.number()),
  locktime: number(30),
  lockresets: number(15),
  infinite_movement: flag(false),
  infinitemovement: flag(false),
  nextcount: number(5),
  display_next: flag(true),
  display_hold: flag(true),
  allow180: flag(false),
  allow_harddrop: flag(true),
  nolockout: flag(false),
  clutch: flag(true),
  no_szo: flag(false),
  objective: v.nullish(v.object({ type: word("none"), count: number(0), time: number(0) })),
  objective_type: word("none"),
  objective_count: number(0),
  objective_time: number(0),
  hasgarbage: flag(false),
  spinbonuses: word("T-spins"),
  combotable: word("multiplier"),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: number(4),
  b2bcharge_base: number(0),
  allclears: flag(true),
  allclear_garbage: number(10),
  allclear_b2b: number(0),
  garbagespecialbonus: flag(false),
  openerphase: number(0),
  garbagemultiplier: number(1),
  garbageincrease: number(0),
  garbagemargin: number(0),
  garbagespeed: number(20),
  garbagecap: number(8),
  garbagecapmax: number(40),
  messiness_change: number(1),
  messiness_inner: number(0),
});
type Options = v.InferOutput<typeof optionsSchema>;

function unknown(name: string, value: unknown): InputError {
  const shown = typeof value === "object" ? "set" : quote(String(value));
  return new InputError(`its option ${name} is ${shown}, which Minofield cannot run`);
}

function among<T>(table: Readonly<Record<string, T>>, name: string, value: string): T {
  if (Object.hasOwn(table, value)) return table[value];
  throw unknown(name, value);
}

function checkKnown({ mode }: TetrioFile, given: Course["options"]): void {
  const { version } = given;
  if (mode !== undefined && !MODES.includes(mode))
    throw new InputError(`it is of the TETR.IO mode ${quote(mode)}, which Minofield does not know`);
  if (typeof version === "number" && !(version >= VERSIONS.first && version <= VERSIONS.last))
    throw new InputError(
      `it is of TETR.IO's version ${version}, and Minofield knows ${VERSIONS.first} to ${VERSIONS.last}`,
    );
  for (const [name, known] of Object.entries(FIXED))
    if (given[name] && !known.includes(given[name])) throw unknown(name, given[name]);
}

function handlingIn(options: Options): FrameHandling {
  const forced = { das: options.room_handling_das, arr: options.room_handling_arr, sdf: options.room_handling_sdf };
  const { das, arr, dcd, sdf, ...own } = { ...options.handling, ...(options.room_handling && forced) };
  return {
    das,
    arr,
    dcd,
    softDrop: sdf === 41 ? 0 : sdf,
    guardsDrop: own.safelock,
    cancels: own.cancel,
    dropsFirst: options.version >= 17 && own.may20g,
    turnsOnEntry: own.irs === "hold",
    holdsOnEntry: own.ihs === "hold",
  };
}

function attackIn(options: Options, playedAt = Infinity): AttackTable {
  const { allclears, openerphase } = options;
  return {
    lines: LEAGUE_ATTACK.lines,
    backToBack: options.b2bchaining ? "growing" : "flat",
    combo: among(COMBOS, "combotable", options.combotable),
    perfect: { lines: allclears ? options.allclear_garbage : 0, isHard: allclears && options.allclear_b2b > 0 },
    surge: options.b2bcharging ? { past: options.b2bcharge_at, base: options.b2bcharge_base } : undefined,
    digBonus: Number(options.garbagespecialbonus),
    opening: playedAt < FULL_OPENING_FROM ? Math.max(0, openerphase - 1) : openerphase,
    scale: { base: options.garbagemultiplier, rise: options.garbageincrease, margin: options.garbagemargin },
    wait: Math.floor((options.garbagespeed * 1_000_000) / 60),
    mostRising: Math.floor(Math.min(options.garbagecap, options.garbagecapmax, 99)),
    holes: {
      within: options.messiness_inner,
      between: options.messiness_change,
      countsCancelled: playedAt >= CANCELS_MOVE_HOLE_FROM,
    },
  };
}

function rulesIn(options: Options, playedAt: number | undefined): TetrioRules {
  const { levelstatic } = options;
  const [base, step] = [options.levelgbase ?? options.gbase, options.levelgspeed ?? options.gspeed];
  const needed = {
    lines: levelstatic ? options.levelstaticspeed : 0,
    moreLines: levelstatic ? 0 : 5 * options.levelspeed,
  };
  const allowed = { flip: options.allow180, hold: options.display_hold, hardDrop: options.allow_harddrop };
  return {
    handling: handlingIn(options),
    isVersus: options.hasgarbage,
    attack: attackIn(options, playedAt),
    wedged: among(WEDGED, "spinbonuses", options.spinbonuses),
    gravity: { base: options.g, rise: options.gincrease, margin: options.gmargin },
    levels: options.levels ? { ...needed, base, step } : undefined,
    fallsFirst: options.version >= 17 && options.gravitymay20g,
    lockDelay: Math.min(options.locktime, 2 ** 31),
    mostResets: options.infinite_movement || options.infinitemovement ? 2 ** 31 : options.lockresets,
    previews: options.display_next ? Math.min(6, options.nextcount) : 0,
    without: Object.entries(allowed).flatMap(([button, isAllowed]) => (isAllowed ? [] : [button as Button])),
    noLockOut: options.nolockout,
    clutch: options.clutch,
    startsFlat: options.no_szo,
  };
}

function goalIn(options: Options): Pick<TetrisSetup, "lines" | "seconds"> {
  const { objective_type: type, objective_count: count, objective_time: time } = options;
  const objective = options.objective ?? { type, count, time };
  if (objective.type === "lines") return { lines: objective.count };
  if (objective.type === "timed") return { seconds: objective.time / 1000 };
  if (objective.type !== "none") throw unknown("objective", objective.type);
  return {};
}

/** As near as our own settings come. */
function inMilliseconds({ das, arr, softDrop }: FrameHandling): Handling {
  const ms = (frames: number, most: number) => Math.min(most, Math.round(frames / 0.06));
  return { das: ms(das, HANDLING_LIMITS.das), arr: ms(arr, HANDLING_LIMITS.arr), softDrop: Math.round(softDrop) };
}

export function setupIn(file: TetrioFile, game: Course): TetrisSetup {
  checkKnown(file, game.options);
  return within("its options", () => {
    const options = validate(optionsSchema, game.options);
    return tetrisSetup({
      mode: "tetrio",
      seed: String(options.seed),
      level: options.levels ? options.startinglevel : 1,
      handling: inMilliseconds(handlingIn(options)),
      ...goalIn(options),
      tetrio: validate(tetrioRulesSchema, rulesIn(options, file.playedAt)),
    });
  });
}
