import { type Cell, cellAt, indexOf, nameOf, neighbours } from "../grid.ts";
import { Mark, type Position } from "../position.ts";
import { explain, percent, placeOf } from "../words/proof.ts";
import { cellsWithRisk, guessFor, type Study, study } from "./analyse.ts";
import { counterFor } from "./counting/counter.ts";
import { type Guess, safestCell } from "./guessing/guess.ts";
import { outlookOf } from "./guessing/outlook.ts";
import { cluesOf, mainClues, type Proof, proveSafe } from "./logic/proof.ts";

export interface Hint {
  /** A cell proven safe, a flag on such a cell, or the best guess. */
  readonly kind: "safe" | "wrongFlag" | "guess";
  readonly cell: Cell;
  readonly risk: number;
  /** Three things to say in turn: whether there is a safe move, where to play, and why. */
  readonly steps: readonly [whether: string, where: string, why: string];
  /** The kind of proof; a guess has none. */
  readonly reasoning?: Proof["kind"];
  /** Numbers that prove the cell safe by themselves, with the mine total if the reasoning is "total". */
  readonly clues: readonly Cell[];
  /** The numbers that the words speak of, and the mines that they take as known. */
  readonly mentioned: readonly Cell[];
  readonly mines: readonly Cell[];
}

/** A smaller chance of a proven next move than this is no reason to choose a cell. */
const WORTH_SAYING = 0.2;

function whyGuess(position: Position, { knowledge, risks }: Study, guess: Guess): string {
  if (knowledge.unknown === position.cells.length)
    return "Nothing is known yet, and a corner is the likeliest cell to open an area.";
  const safest = safestCell(knowledge, risks);
  const isSafest = percent(risks[guess.cell]) === percent(risks[safest]);
  const lead = isSafest ? "No cell is safer." : `${placeOf(position, safest)} is safer, at ${percent(risks[safest])}.`;
  if (guess.basis === "safest") return lead;
  if (guess.basis === "fiftyFifty") {
    return `${lead} If this cell is a mine, it is half of a 50/50 that no number could ever settle, so waiting saves nothing.`;
  }
  if (guess.basis === "pocket")
    return `${lead} Nothing elsewhere can ever help with this pocket, and this is the best way into it.`;
  if (guess.basis === "endgame") {
    if (risks[guess.cell] === 0.5 && guess.winChance === 0.5) return `${lead} It is a 50/50, and it decides the game.`;
    return `${lead} Playing out every possible layout shows that starting here wins most often: ${percent(guess.winChance)} of them.`;
  }
  const [{ outlook }] = guess.rated;
  const progress = `${percent(Math.min(outlook.progress, 1), 0)} of the time`;
  if (isSafest)
    return outlook.progress > WORTH_SAYING
      ? `${lead} If it is safe, it gives a proven next move ${progress}.`
      : `${lead} Its number should make the next guess safer.`;
  const counter = counterFor(knowledge);
  counter.count(knowledge);
  const plain = { cell: safest, risk: risks[safest], stake: 0, isInterior: false, freshNeighbours: 0, confinement: 0 };
  const rival = outlookOf(knowledge, counter, plain, counter.logCount);
  if (!rival) return `${lead} But it can show only one number, so you would learn nothing and have to guess again.`;
  if (outlook.stake > risks[guess.cell] - risks[safest])
    return `${lead} But this cell settles a 50/50 that you might otherwise be left with.`;
  if (outlook.progress > rival.progress + 0.01) {
    return `${lead} But this cell gives a proven next move ${progress}, against ${percent(rival.progress, 0)} there.`;
  }
  return `${lead} But over all the numbers that each could show, this one is estimated to leave the better position.`;
}

function guessHint(position: Position, found: Study, isFair: boolean): Hint | undefined {
  const guess = guessFor(position, found);
  if (!guess) return undefined;
  const [cell, risk] = [cellAt(position, guess.cell), found.risks[guess.cell]];
  const whether = found.exact
    ? "No cell is proven safe: you have to guess."
    : "This position is too hard to count exactly, and I found no safe cell.";
  const where = `The best guess is ${nameOf(cell)}, with a risk of ${found.exact ? "" : "about "}${percent(risk)}.`;
  const fairWhere = `In a fair game a forced guess is safe, unless it is on a proven mine. Try ${nameOf(cell)}.`;
  const fairWhy = "The mines will move to spare it. In an ordinary game its risk would be";
  return {
    kind: "guess",
    cell,
    risk,
    steps:
      isFair && found.exact
        ? [whether, fairWhere, `${fairWhy} ${percent(risk)}.`]
        : [whether, where, whyGuess(position, found, guess)],
    clues: [],
    mentioned: [],
    mines: [],
  };
}

/** The hint for one of these cells, which are safe. */
export function safeHint(position: Position, safe: readonly number[], near: Cell | undefined): Hint {
  const distance = (cell: number) =>
    cellAt(position, cell).reduce((sum, place, axis) => sum + (place - (near?.[axis] ?? 0)) ** 2, 0);
  const targets = safe.toSorted((a, b) => distance(a) - distance(b));
  const proof = proveSafe(position, targets);
  const cell = cellAt(position, proof?.cell ?? targets[0]);
  const isFlagged = position.cells[indexOf(position, cell)] === Mark.flag;
  const mentioned = proof ? (proof.kind === "total" ? mainClues(proof) : cluesOf(proof)) : [];
  const inSight = new Set(mentioned.flatMap((clue) => neighbours(position, clue)));
  const cells = (indexes: readonly number[]) => indexes.map((index) => cellAt(position, index));
  return {
    kind: isFlagged ? "wrongFlag" : "safe",
    cell,
    risk: 0,
    steps: [
      isFlagged ? "One of your flags is on a cell that is proven safe." : "There is a safe move.",
      isFlagged ? `The flag at ${nameOf(cell)} is wrong.` : `The cell at ${nameOf(cell)} is safe.`,
      proof ? explain(position, proof) : "No layout that fits the numbers has a mine there.",
    ],
    reasoning: proof?.kind,
    clues: cells(
      proof ? cluesOf(proof) : [...position.cells.keys()].filter((index) => position.cells[index] < Mark.hidden),
    ),
    mentioned: cells(mentioned),
    mines: cells(
      proof?.support.flatMap((step) => step.mines).filter((mine) => proof.kind === "total" || inSight.has(mine)) ?? [],
    ),
  };
}

/** Advice on a position, about a cell `near` this one where there is a choice. `undefined` if the game is won. */
export function hintFor(position: Position, near?: Cell, { fair = false } = {}): Hint | undefined {
  const found = study(position);
  const safe = cellsWithRisk(position, found, 0);
  const flagged = safe.filter((cell) => position.cells[cell] === Mark.flag);
  return safe.length > 0
    ? safeHint(position, flagged.length > 0 ? flagged : safe, near)
    : guessHint(position, found, fair);
}
