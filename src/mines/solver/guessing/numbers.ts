import { type Knowledge, SAFE, UNKNOWN } from "../logic/knowledge.ts";

/** Numbers so unlikely, all together, that a look ahead leaves them out. */
const NEGLIGIBLE = 0.01;

/**
 * Counts the position after each number that a cell could show, and visits it with the unknown mines around the cell and
 * their chance. `logCount` is of the layouts in which the cell is safe. What a visit settles is taken back. Returns
 * false, and visits none, for a dead cell: one that can show only one number, and so tells nothing.
 */
export function forEachNumber(
  knowledge: Knowledge,
  cell: number,
  logCount: number,
  visit: (mines: number, chance: number) => void,
  enough = 1 - NEGLIGIBLE,
): boolean {
  const { trail, workspace } = knowledge;
  const { counter } = workspace;
  const before = trail.length;
  if (knowledge.status[cell] === UNKNOWN) knowledge.settle(cell, SAFE);
  const opened = trail.length;
  let covered = 0;
  let isDead = true;
  for (let mines = 0; mines <= knowledge.unknownAround[cell] && covered < enough; mines++) {
    knowledge.show(cell, knowledge.minesAround[cell] + mines);
    if (counter.count(knowledge) === "possible") {
      const chance = Math.exp(counter.logCount - logCount);
      isDead = chance > 1 - 1e-9;
      covered += chance;
      if (!isDead) visit(mines, chance);
      knowledge.retract(opened);
    }
    knowledge.unshow();
  }
  knowledge.retract(before);
  return !isDead;
}

/** The chance that a cell, if it is safe, gives a proven next move. `undefined` for a dead cell. */
export function progressOf(knowledge: Knowledge, cell: number, risk: number): number | undefined {
  const { counter } = knowledge.workspace;
  counter.count(knowledge);
  let covered = 0;
  let progress = 0;
  const add = (_: number, chance: number) => {
    counter.weigh();
    covered += chance;
    const clearsInterior = counter.interior > 0 && counter.interiorRisk === 0;
    if (clearsInterior || counter.risks.subarray(0, counter.boxes.count).includes(0)) progress += chance;
  };
  const tells = forEachNumber(knowledge, cell, counter.logCount + Math.log(1 - risk), add, Infinity);
  // Dividing makes a certainty exactly 1.
  return tells ? progress / covered : undefined;
}
