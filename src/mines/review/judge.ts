import { type Cell, cellAt } from "../grid.ts";
import { Mark, type Position } from "../position.ts";
import { cellsWithRisk, guessFor, type Study, study } from "../solver/analyse.ts";
import { isCoinToss, isEven } from "../solver/guessing/coin-toss.ts";
import { type Advice, safeAdvice } from "../solver/hint.ts";
import { type Explanation, explanationOf } from "../solver/logic/explanation.ts";
import { Knowledge, SAFE, UNKNOWN } from "../solver/logic/knowledge.ts";
import { proveMine } from "../solver/logic/proof.ts";

/** A click, judged only by what was on the board before it. */
export type Judgement = { readonly risk: number } & (
  | { readonly verdict: "first" | "safe" }
  /** `isCoinToss`: a 50/50 that no number could ever settle, which is forced even while other cells are safe. */
  | { readonly verdict: "forced"; readonly best: Cell; readonly bestRisk: number; readonly isCoinToss: boolean }
  | { readonly verdict: "needless"; readonly instead: Advice }
  | {
      readonly verdict: "mine";
      readonly mine: Cell;
      readonly why: Explanation | undefined;
      readonly instead: Advice | undefined;
    }
);

/** The chance that any of the cells is a mine. A chord's cells depend on each other, so they are counted together. */
function riskOf({ knowledge, risks, exact }: Study, targets: readonly number[]): number {
  const doubtful = targets.filter((cell) => risks[cell] > 0);
  if (doubtful.length < 2 || !exact || doubtful.some((cell) => knowledge.status[cell] !== UNKNOWN)) {
    return doubtful.length === 1
      ? risks[doubtful[0]]
      : 1 - doubtful.reduce((safety, cell) => safety * (1 - risks[cell]), 1);
  }
  const { counter } = knowledge.workspace;
  const depth = knowledge.trail.length;
  counter.count(knowledge);
  const all = counter.logCount;
  for (const cell of doubtful) knowledge.settle(cell, SAFE);
  const safety = counter.count(knowledge) === "possible" ? Math.exp(counter.logCount - all) : 0;
  knowledge.retract(depth);
  return 1 - safety;
}

/** Judges clicks in the order of a game. */
export class Judge {
  /** A cell once proven safe stays so, which spares most clicks a count. */
  readonly #proven = new Set<number>();

  judge(position: Position, targets: readonly number[]): Judgement {
    if (targets.every((cell) => this.#proven.has(cell))) return { verdict: "safe", risk: 0 };
    const found = study(position);
    const safe = cellsWithRisk(position, found, 0);
    for (const cell of safe) this.#proven.add(cell);
    const risk = riskOf(found, targets);
    if (risk === 0) return { verdict: "safe", risk };
    const worst = targets.reduce((a, b) => (found.risks[b] > found.risks[a] ? b : a));
    const cell = cellAt(position, worst);
    const unflagged = safe.filter((other) => position.cells[other] !== Mark.flag);
    const instead = () =>
      safeAdvice(
        position,
        Knowledge.of(position, found.knowledge.workspace),
        unflagged.length > 0 ? unflagged : safe,
        cell,
      );
    if (risk === 1) {
      const proof = proveMine(Knowledge.of(position, found.knowledge.workspace), worst);
      return {
        verdict: "mine",
        risk,
        mine: cell,
        why: proof && explanationOf(position, proof),
        instead: safe.length > 0 ? instead() : undefined,
      };
    }
    if (isEven(risk) && isCoinToss(found, worst))
      return { verdict: "forced", risk, best: cell, bestRisk: risk, isCoinToss: true };
    if (safe.length > 0) return { verdict: "needless", risk, instead: instead() };
    const best = guessFor(position, found)?.cell ?? worst;
    return { verdict: "forced", risk, best: cellAt(position, best), bestRisk: found.risks[best], isCoinToss: false };
  }
}
