import { type Knowledge, SAFE } from "../logic/knowledge.ts";
import type { Candidate } from "./candidates.ts";
import type { Describer } from "./features.ts";
import { Network } from "./network.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

export interface Outlook {
  /** An estimate of the chance of winning. */
  readonly value: number;
  /** The chance that the cell, if it is safe, gives a proven next move. */
  readonly progress: number;
}

/** Numbers so unlikely, all together, that they are not looked at. */
const NEGLIGIBLE = 0.003;

let network: Network | undefined;

/**
 * Counts and describes the position after each number that a cell could show, given as the unknown mines around it.
 * Returns false, and visits none, for a dead cell: one that can show only one number, and so tells nothing.
 */
export function forEachOutcome(
  knowledge: Knowledge,
  describer: Describer,
  candidate: Candidate,
  visit: (mines: number, chance: number) => void,
): boolean {
  const { cell, risk } = candidate;
  const { counter } = knowledge.workspace;
  const depth = knowledge.trail.length;
  describer.suppose(candidate);
  knowledge.settle(cell, SAFE);
  let covered = 0;
  let isDead = true;
  for (let mines = 0; mines <= knowledge.unknownAround[cell] && covered < 1 - NEGLIGIBLE; mines++) {
    knowledge.show(cell, knowledge.minesAround[cell] + mines);
    if (counter.count(knowledge) === "possible") {
      const chance = Math.exp(counter.logCount - describer.logCount) / (1 - risk);
      isDead = chance > 1 - 1e-9;
      covered += chance;
      if (!isDead) {
        describer.describe(mines, chance);
        visit(mines, chance);
      }
    }
    knowledge.unshow();
  }
  knowledge.retract(depth);
  return !isDead;
}

/** Looks one move ahead. `undefined` for a dead cell. */
export function outlookOf(knowledge: Knowledge, describer: Describer, candidate: Candidate): Outlook | undefined {
  network ??= new Network(WEIGHTS);
  const judge = network;
  let covered = 0;
  let value = 0;
  let progress = 0;
  const tells = forEachOutcome(knowledge, describer, candidate, (_, chance) => {
    covered += chance;
    value += chance * judge.chance(describer.features);
    if (describer.hasProgress) progress += chance;
  });
  return tells ? { value: ((1 - candidate.risk) * value) / covered, progress } : undefined;
}
