import { cellAt } from "../../grid.ts";
import { spread } from "../counting/chances.ts";
import { minimalConflict } from "./conflict.ts";
import { Derivation, type Inference } from "./derivation.ts";
import { type Knowledge, MINE, SAFE } from "./knowledge.ts";

/** Why a cell is safe. `support` settles the cells that the argument takes as known. */
export type Proof = { readonly cell: number; readonly support: readonly Inference[] } & (
  | { readonly kind: "one" | "two"; readonly step: Inference }
  /** Were the cell a mine, `steps` would follow, and `broken` would have `found` mines, or room for only so many. */
  | { readonly kind: "chain"; readonly steps: readonly Inference[]; readonly broken: number; readonly found: number }
  /** No way to fill these clues has a mine on the cell. */
  | { readonly kind: "cases"; readonly clues: readonly number[] }
  /** Were the cell a mine, `left` mines would remain, and these clues leave room for `least` to `most`. */
  | {
      readonly kind: "total";
      readonly clues: readonly number[];
      readonly left: number;
      readonly least: number;
      readonly most: number;
    }
);

/** How many of the safe cells are tried for a short chain, and for a small set of cases. */
const MOST_CHAINS = 200;
const MOST_CASES = 6;
/** The clues this near a cell are tried before all of them are. */
const NEAR = 6;
/** How hard a proof is to follow: for each number in its argument, and each step of either kind in its support. */
const COST = { mainClue: 40, single: 1, pair: 100 };

/** The numbers that the argument itself speaks of. */
export function mainClues(proof: Proof): number[] {
  if ("step" in proof) return [...proof.step.clues];
  return "steps" in proof ? [...proof.steps.flatMap((step) => step.clues), proof.broken] : [...proof.clues];
}

/** The numbers that prove it with no help from any other. */
export function cluesOf(proof: Proof): number[] {
  return [...new Set([...mainClues(proof), ...proof.support.flatMap((step) => step.clues)])];
}

function costOf(proof: Proof): number {
  const support = proof.support.reduce((sum, { clues }) => sum + (clues.length > 1 ? COST.pair : COST.single), 0);
  return COST.mainClue * mainClues(proof).length + support;
}

/** The first of those with the shortest argument, and then the least support. */
function simplest(proofs: readonly (Proof | undefined)[]): Proof | undefined {
  let best: Proof | undefined;
  for (const proof of proofs) {
    if (proof && (!best || costOf(proof) < costOf(best))) best = proof;
  }
  return best;
}

function direct(derivation: Derivation, cell: number): Proof | undefined {
  const step = derivation.reasonFor(cell);
  if (!step) return undefined;
  const support = derivation.trace(step.premises);
  return { cell, kind: [step, ...support].some(({ clues }) => clues.length > 1) ? "two" : "one", step, support };
}

/** Tries each pair of numbers on its own. If none reaches a target, what they all show is kept, and it tries again. */
function byPatterns(derivation: Derivation, targets: readonly number[]): Proof | undefined {
  const { knowledge } = derivation;
  const ranks = new Map(targets.map((cell, rank) => [cell, rank]));
  /** The proofs of the targets that were settled since the trail had this length. */
  const reached = (depth: number) =>
    knowledge.trail
      .slice(depth)
      .filter((cell) => ranks.has(cell))
      .flatMap((cell) => direct(derivation, cell) ?? []);
  const rankOf = ({ cell }: Proof) => ranks.get(cell) ?? 0;
  const best = (proofs: Proof[]) => simplest(proofs.sort((a, b) => rankOf(a) - rankOf(b)));

  const beginning = knowledge.trail.length;
  for (const clue of knowledge.clues) derivation.single(clue);
  derivation.follow(beginning);
  const bySingles = reached(beginning);
  if (bySingles.length > 0) return best(bySingles);
  while (true) {
    const start = knowledge.trail.length;
    const byOnePair: Proof[] = [];
    for (const clue of knowledge.clues) {
      derivation.pair(clue);
      derivation.follow(start);
      byOnePair.push(...reached(start));
      knowledge.retract(start);
    }
    if (byOnePair.length > 0) return best(byOnePair);
    for (const clue of knowledge.clues) {
      const depth = knowledge.trail.length;
      derivation.pair(clue);
      // Two numbers are never used where one would do.
      derivation.follow(depth);
    }
    derivation.follow(start);
    const byAllPairs = reached(start);
    if (byAllPairs.length > 0 || knowledge.trail.length === start) return best(byAllPairs);
  }
}

function byChain(derivation: Derivation, cell: number): Proof | undefined {
  const { knowledge } = derivation;
  const depth = knowledge.trail.length;
  derivation.suppose(cell);
  const broken = derivation.follow(depth);
  let proof: Proof | undefined;
  if (broken !== undefined) {
    const isOver = knowledge.need(broken) < 0;
    const all = derivation.trace(derivation.settledAround(broken, isOver ? MINE : SAFE));
    const found = knowledge.minesAround[broken] + (isOver ? 0 : knowledge.unknownAround[broken]);
    const support = all.filter((step) => step.depth < depth);
    const steps = all.filter((step) => step.depth > depth);
    proof = { cell, kind: "chain", support, steps, broken, found };
  }
  knowledge.retract(depth);
  return proof;
}

function byCounting(derivation: Derivation, cell: number, usesTotal: boolean): Proof | undefined {
  const { knowledge } = derivation;
  const { counter } = knowledge.workspace;
  const depth = knowledge.trail.length;
  const [row, column] = cellAt(knowledge, cell);
  const isNear = (clue: number) => {
    const [clueRow, clueColumn] = cellAt(knowledge, clue);
    return Math.abs(clueRow - row) <= NEAR && Math.abs(clueColumn - column) <= NEAR;
  };
  derivation.suppose(cell);
  const enough = [knowledge.clues.filter(isNear), knowledge.clues].find(
    (some) => counter.count(knowledge, some, usesTotal) === "impossible",
  );
  const clues = enough && minimalConflict(knowledge, enough, usesTotal);
  let proof: Proof | undefined;
  if (clues && !usesTotal) {
    proof = {
      cell,
      kind: "cases",
      clues,
      support: derivation.trace(clues.flatMap((clue) => derivation.settledAround(clue))),
    };
  } else if (clues && counter.count(knowledge, clues, false) === "possible") {
    const least = counter.trellis.least[counter.last];
    const most = counter.trellis.most[counter.last] + counter.interior;
    proof = {
      cell,
      kind: "total",
      clues,
      support: derivation.trace(knowledge.trail),
      left: knowledge.minesLeft,
      least,
      most,
    };
  }
  knowledge.retract(depth);
  return proof;
}

/** Those of the targets that the numbers prove safe without the total, or all of them if that is too hard to tell. */
function provenByNumbers({ knowledge }: Derivation, targets: readonly number[]): readonly number[] {
  const { counter } = knowledge.workspace;
  if (counter.count(knowledge, knowledge.clues, false) !== "possible") return targets;
  const proven = new Set<number>();
  spread(counter, (cell, risk) => {
    if (risk === 0) proven.add(cell);
  });
  return targets.filter((cell) => proven.has(cell));
}

/**
 * The simplest proof that one of these safe cells is safe. Among equally simple ones, the earliest cell wins. What
 * `knowledge` has settled is taken without proof, and more is settled in it.
 */
export function proveSafe(knowledge: Knowledge, targets: readonly number[]): Proof | undefined {
  const derivation = new Derivation(knowledge);
  const tryEach = (count: number, prove: (cell: number) => Proof | undefined, cells = targets) => {
    knowledge.prune();
    return simplest(cells.slice(0, count).map(prove));
  };
  return (
    byPatterns(derivation, targets) ??
    tryEach(MOST_CHAINS, (cell) => byChain(derivation, cell)) ??
    tryEach(MOST_CASES, (cell) => byCounting(derivation, cell, false), provenByNumbers(derivation, targets)) ??
    tryEach(MOST_CASES, (cell) => byCounting(derivation, cell, true))
  );
}

/** Why a cell is a mine, if one or two numbers at a time are enough to show it. */
export function proveMine(knowledge: Knowledge, cell: number): Proof | undefined {
  return byPatterns(new Derivation(knowledge), [cell]);
}
