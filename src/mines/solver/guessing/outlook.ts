import type { Candidate } from "./candidates.ts";
import type { Depth, Describer } from "./features.ts";
import { Network } from "./network.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** `value` is an estimate of the chance of winning. Only the ratios between the cells of one position are fitted closely. */
export type Rated = Candidate & { readonly value: number };

/** A cell gets a deep look only if a glance gives it this share of the best one's value. */
const CLOSE = 0.95;

const networks: Partial<Record<Depth, Network>> = {};

const byValue = (a: Rated, b: Rated) => b.value - a.value;

/** 0 for a dead cell. */
function estimate(describer: Describer, candidate: Candidate, depth: Depth): number {
  networks[depth] ??= new Network(WEIGHTS[depth]);
  const network = networks[depth];
  let covered = 0;
  let value = 0;
  const tells = describer.forEachOutcome(candidate, depth, (_, chance) => {
    covered += chance;
    value += chance * network.chance(describer.features);
  });
  return tells ? ((1 - candidate.risk) * value) / covered : 0;
}

/** Rates every cell that is not dead by a glance, and at most `deepCells` of the best by a deep look. The best is first. */
export function rate(describer: Describer, candidates: readonly Candidate[], deepCells: number): Rated[] {
  const glanced = candidates
    .map((candidate) => ({ ...candidate, value: estimate(describer, candidate, "glance") }))
    .filter(({ value }) => value > 0)
    .sort(byValue);
  // Cells that a glance cannot tell apart, such as untouched corners, share one deep look.
  const close = glanced
    .filter(({ value }, place) => value >= CLOSE * glanced[0].value && value !== glanced[place - 1]?.value)
    .slice(0, deepCells);
  if (close.length < 2) return glanced;
  const deep = new Map(close.map((candidate) => [candidate.value, estimate(describer, candidate, "deep")]));
  // The two networks differ a little in scale, so the other cells keep their ratio to the glance's favourite.
  const scale = (deep.get(close[0].value) ?? 0) / close[0].value;
  return glanced.map((rated) => ({ ...rated, value: deep.get(rated.value) ?? scale * rated.value })).sort(byValue);
}
