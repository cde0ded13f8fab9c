import { InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { Layout } from "../../board.ts";
import { randomLayout, sparedCells } from "../../layout.ts";
import { PRESETS, type Size } from "../../size.ts";
import type { Level } from "../../state.ts";
import { Sweeper } from "../logic/sweeper.ts";
import { Mender } from "./mender.ts";

/** The work limit, in cells swept: a few seconds. The largest boards get at least `LEAST_PASSES`. */
const MOST_WORK = 4_000_000;
const LEAST_PASSES = 100;
/** A layout that this many passes have not mended is dropped, on a board of expert size. */
const PASSES_A_LAYOUT = 60;

/** Up to expert's size and density, enough uniform boards need no guess that one can simply be waited for. */
function isSparse({ width, height, mines }: Size): boolean {
  const { expert } = PRESETS;
  return (
    width * height <= expert.width * expert.height &&
    mines / (width * height) <= expert.mines / (expert.width * expert.height)
  );
}

/** Whether a sweep that won needed reasoning of just this level. Counting the mines does not make a board hard. */
function needed(sweeper: Sweeper, level: Level | undefined): boolean {
  if (level === "hard") return sweeper.neededChain;
  return level === undefined || sweeper.hardest === level;
}

/**
 * A layout that logic alone finishes from the first cell, and that needs reasoning of just that level if one is given.
 * Whatever was moved, a layout is returned only after one unbroken sweep from the start has won it.
 */
export function noGuessLayout(size: Size, first: number, random: Random, level?: Level): Layout {
  const spared = sparedCells(size, "open", first);
  const cells = size.width * size.height;
  const mends = !isSparse(size);
  // Mending is many sweeps, so it leaves out the exact count unless that is what was asked for.
  const power = level ?? (mends ? "medium" : "hard");
  const passes = Math.max(LEAST_PASSES, MOST_WORK / (cells + 100) / (power === "hard" && mends ? 10 : 1));
  let layout = randomLayout(size, random, spared);
  let mender: Mender | undefined;
  for (let pass = 1; pass <= passes; pass++) {
    const sweeper = new Sweeper(size, layout);
    sweeper.watchesForChains = level === "hard";
    sweeper.open(first);
    const isProven = sweeper.sweep(power);
    if (isProven && needed(sweeper, level)) return layout;
    if (isProven || !mends || (cells <= 1000 && pass % PASSES_A_LAYOUT === 0)) {
      layout = randomLayout(size, random, spared);
      mender = undefined;
      continue;
    }
    mender ??= new Mender(layout, random, spared);
    mender.mendAll(sweeper, power);
  }
  const kind = level ? `${level} no-guess` : "no-guess";
  const advice = level && level !== "easy" && !mends ? "another level or a larger board" : "fewer mines";
  throw new InputError(`no ${kind} board of ${size.width}x${size.height}/${size.mines} was found: try ${advice}`);
}
