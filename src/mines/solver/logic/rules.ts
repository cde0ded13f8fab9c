// The two patterns that people see at a glance, which settle nearly every cell of a game.
import { type Knowledge, MINE, SAFE, UNKNOWN, type Verdict } from "./knowledge.ts";

export function touches({ width }: Knowledge, a: number, b: number): boolean {
  return Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
}

/** Settles a clue's unknown neighbours, except those that also touch the cell `apartFrom`. */
function settleAround(knowledge: Knowledge, clue: number, verdict: Verdict, apartFrom = -1): void {
  const { first, around, status } = knowledge;
  for (let at = first[clue]; at < first[clue + 1]; at++) {
    const cell = around[at];
    if (status[cell] === UNKNOWN && (apartFrom < 0 || !touches(knowledge, cell, apartFrom)))
      knowledge.settle(cell, verdict);
  }
}

/** One number: it has all its mines, or needs every cell that it has left. Returns whether it settled any. */
export function applySingle(knowledge: Knowledge, clue: number): boolean {
  const unknown = knowledge.unknownAround[clue];
  if (unknown === 0 || knowledge.numbers[clue] < 0) return false;
  const need = knowledge.need(clue);
  if (need !== 0 && need !== unknown) return false;
  settleAround(knowledge, clue, need === 0 ? SAFE : MINE);
  return true;
}

/** Applies the one-number rule until nothing more follows, and prunes the clues. */
export function applySingles(knowledge: Knowledge): void {
  const { trail, clues } = knowledge;
  let settled: number;
  do {
    settled = trail.length;
    for (let at = 0; at < clues.length; at++) applySingle(knowledge, clues[at]);
    knowledge.prune();
  } while (trail.length > settled);
}

/**
 * Two numbers: if `clue` needs more mines than another by just the cells that it has to itself, those are mines, and
 * the other's own cells are safe. Returns that other number, or -1 if there is none.
 */
export function applyPair(knowledge: Knowledge, clue: number): number {
  const { first, around, status, numbers, unknownAround } = knowledge;
  const { partners, sharedCells } = knowledge.workspace;
  let count = 0;
  for (let at = first[clue]; at < first[clue + 1]; at++) {
    const cell = around[at];
    if (status[cell] !== UNKNOWN) continue;
    for (let beyond = first[cell]; beyond < first[cell + 1]; beyond++) {
      const other = around[beyond];
      if (numbers[other] < 0 || other === clue) continue;
      let place = 0;
      while (place < count && partners[place] !== other) place++;
      if (place === count) {
        partners[count] = other;
        sharedCells[count++] = 0;
      }
      sharedCells[place]++;
    }
  }
  for (let place = 0; place < count; place++) {
    const other = partners[place];
    const own = unknownAround[clue] - sharedCells[place];
    const othersOwn = unknownAround[other] - sharedCells[place];
    if (knowledge.need(clue) - knowledge.need(other) !== own || own + othersOwn === 0) continue;
    settleAround(knowledge, clue, MINE, other);
    settleAround(knowledge, other, SAFE, clue);
    return other;
  }
  return -1;
}
