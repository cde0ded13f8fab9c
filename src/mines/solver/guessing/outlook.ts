import { cellAt } from "../../grid.ts";
import type { Counter } from "../counting/counter.ts";
import { type Knowledge, SAFE } from "../logic/knowledge.ts";
import type { Candidate } from "./candidates.ts";

/** What a guess is judged by. Those from `progress` on are averages over the numbers that the cell could show. */
export const FEATURES = [
  "logSafety",
  /** The share of layouts lost anyway to 50/50s that the guess would settle. */
  "stake",
  "isInterior",
  /** How many of the board's edges the cell lies on. */
  "edges",
  /** The cell's neighbours that touch no number yet, as a share of eight. */
  "freshNeighbours",
  "unknownNeighbours",
  /** One over the root of the size of the cell's region. A small region gets no help from elsewhere. */
  "confinement",
  "confinedRisk",
  /** Whether at least one, two, three and five cells are then proven safe. */
  "progress",
  "twoSafe",
  "threeSafe",
  "fiveSafe",
  /** With no progress, the risks of the safest and second safest cells. */
  "nextRisk",
  "secondRisk",
  /** With progress, the risk of the safest cell that is not proven. */
  "laterRisk",
  "opening",
  /** In nats. */
  "information",
  "minesFound",
  /** Cells on the frontier at exactly even odds. */
  "evenCells",
  /** The sum of p (1 - p) over the frontier. */
  "doubt",
] as const;

export type Feature = (typeof FEATURES)[number];
export type Outlook = Record<Feature, number>;

/** Numbers so unlikely, all together, that they are not looked at. */
const NEGLIGIBLE = 0.01;
const MOST_MINES_FOUND = 4;

/** Adds what follows from one number, which `counter` has just counted, with that number's chance. */
function addOutcome(outlook: Outlook, counter: Counter, chance: number): void {
  const { boxes, risks } = counter;
  counter.weigh();
  let safe = 0;
  let mines = 0;
  let least = 1;
  let second = 1;
  for (let box = 0; box <= boxes.count; box++) {
    const isInterior = box === boxes.count;
    const size = isInterior ? counter.interior : boxes.sizeOf(box);
    const risk = isInterior ? counter.interiorRisk : risks[box];
    if (size === 0) continue;
    if (risk === 0) safe += size;
    else if (risk === 1) mines += size;
    else {
      second = Math.min(second, size > 1 ? risk : Math.max(least, risk));
      least = Math.min(least, risk);
      if (isInterior) continue;
      outlook.doubt += chance * size * risk * (1 - risk);
      if (Math.abs(risk - 0.5) < 1e-9) outlook.evenCells += chance * size;
    }
  }
  // With no cell in doubt, the game is won.
  if (least === 1) {
    safe = Infinity;
    least = 0;
  }
  outlook.minesFound += chance * Math.min(mines, MOST_MINES_FOUND);
  outlook.information -= chance * Math.log(chance);
  if (safe === 0) {
    outlook.nextRisk += chance * least;
    outlook.secondRisk += chance * Math.min(second, 0.5);
    return;
  }
  outlook.progress += chance;
  outlook.laterRisk += chance * least;
  if (safe >= 2) outlook.twoSafe += chance;
  if (safe >= 3) outlook.threeSafe += chance;
  if (safe >= 5) outlook.fiveSafe += chance;
}

/** Looks one move ahead. `undefined` for a dead cell, one that can show only one number and so tells nothing. */
export function outlookOf(
  knowledge: Knowledge,
  counter: Counter,
  candidate: Candidate,
  logCount: number,
): Outlook | undefined {
  const { cell, risk } = candidate;
  const { width, height } = knowledge;
  const [row, column] = cellAt(knowledge, cell);
  const outlook: Outlook = {
    logSafety: Math.log(1 - risk),
    stake: candidate.stake,
    isInterior: Number(candidate.isInterior),
    edges: Number(row === 0 || row === height - 1) + Number(column === 0 || column === width - 1),
    freshNeighbours: candidate.freshNeighbours / 8,
    unknownNeighbours: knowledge.unknownAround[cell] / 8,
    confinement: candidate.confinement,
    confinedRisk: candidate.confinement * risk,
    progress: 0,
    twoSafe: 0,
    threeSafe: 0,
    fiveSafe: 0,
    nextRisk: 0,
    secondRisk: 0,
    laterRisk: 0,
    opening: 0,
    information: 0,
    minesFound: 0,
    evenCells: 0,
    doubt: 0,
  };
  const depth = knowledge.trail.length;
  knowledge.settle(cell, SAFE);
  let covered = 0;
  let isDead = true;
  for (let mines = 0; mines <= knowledge.unknownAround[cell] && covered < 1 - NEGLIGIBLE; mines++) {
    knowledge.show(cell, knowledge.minesAround[cell] + mines);
    if (counter.count(knowledge) === "possible") {
      const chance = Math.exp(counter.logCount - logCount) / (1 - risk);
      isDead = chance > 1 - 1e-9;
      covered += chance;
      if (mines === 0) outlook.opening = chance;
      if (!isDead && chance > 0) addOutcome(outlook, counter, chance);
    }
    knowledge.unshow();
  }
  knowledge.retract(depth);
  if (isDead) return undefined;
  // These two are large sums, so the numbers left out must not count as zero.
  outlook.doubt /= covered;
  outlook.evenCells /= covered;
  return outlook;
}
