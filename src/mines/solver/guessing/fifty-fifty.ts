// Two cells side by side, or a square of four, can hold mines that no number will ever tell apart: that happens when
// every cell that could tell is itself a mine. Half of those layouts are lost whatever one does.
import type { Counter } from "../counting/counter.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "../logic/knowledge.ts";

type Offsets = readonly (readonly [row: number, column: number])[];

interface Pattern {
  /** One of its two fillings. */
  readonly mines: Offsets;
  readonly safe: Offsets;
  /** The cells whose numbers would differ between the two. */
  readonly tellers: Offsets;
}

const ACROSS: Pattern = {
  mines: [[0, 0]],
  safe: [[0, 1]],
  tellers: [-1, 2].flatMap((column) => [-1, 0, 1].map((row) => [row, column] as const)),
};
const flipped = (offsets: Offsets): Offsets => offsets.map(([row, column]) => [column, row]);
const PATTERNS: readonly Pattern[] = [
  ACROSS,
  { mines: ACROSS.mines, safe: flipped(ACROSS.safe), tellers: flipped(ACROSS.tellers) },
  {
    mines: [0, 1].map((step) => [step, step]),
    safe: [0, 1].map((step) => [step, 1 - step]),
    tellers: [-1, 2].flatMap((column) => [-1, 2].map((row) => [row, column] as const)),
  },
];

/** A pattern that needs more new mines than this around it is too unlikely to matter. */
const MOST_MISSING = 2;
const NEGLIGIBLE = 0.002;
const ROUNDING = 1e-9;

export interface FiftyFifties {
  /** A cell that is either safe or in a 50/50. Opening it now costs nothing that could have been saved. */
  readonly forced: number | undefined;
  /** For each cell, the share of layouts that are lost anyway to 50/50s that opening it would settle. */
  readonly stakes: Map<number, number>;
}

/** The unknown cells at those offsets, or `undefined` if a cell there is not as the pattern needs. */
function unknownAt(knowledge: Knowledge, origin: number, offsets: Offsets, mayBeMines: boolean): number[] | undefined {
  const { width, height, status } = knowledge;
  const cells = [];
  for (const offset of offsets) {
    const row = Math.floor(origin / width) + offset[0];
    const column = (origin % width) + offset[1];
    // Beyond the edge there is nothing to tell, just as under a mine.
    const known = row < 0 || row >= height || column < 0 || column >= width ? MINE : status[row * width + column];
    if (known === UNKNOWN) cells.push(row * width + column);
    else if (known === SAFE || !mayBeMines) return undefined;
    if (mayBeMines && cells.length > MOST_MISSING) return undefined;
  }
  return cells;
}

/** The unknown cells at which a pattern that holds this cell could have its top left corner. */
function originsFor({ width, status }: Knowledge, cell: number): number[] {
  return [cell - width - 1, cell - width, cell - 1, cell].filter((origin) => status[origin] === UNKNOWN);
}

/** With `only`, no other cell is reported as forced, and the stakes are incomplete. */
export function findFiftyFifties(
  knowledge: Knowledge,
  counter: Counter,
  risks: Float64Array,
  logCount: number,
  only?: number,
): FiftyFifties {
  const stakes = new Map<number, number>();
  const depth = knowledge.trail.length;
  for (const origin of only === undefined ? knowledge.unknownCells() : originsFor(knowledge, only)) {
    // Far from every edge and known cell, no pattern can be near complete.
    if (knowledge.unknownAround[origin] === 8 && knowledge.unknownAround[origin + knowledge.width + 1] === 8) continue;
    for (const pattern of PATTERNS) {
      const missing = unknownAt(knowledge, origin, pattern.tellers, true);
      const safe = missing && unknownAt(knowledge, origin, pattern.safe, false);
      const mines = safe && unknownAt(knowledge, origin, pattern.mines, false);
      if (!missing || !safe || !mines) continue;
      const needed = [...mines, ...missing];
      if (missing.length > 0 && needed.reduce((product, cell) => product * risks[cell], 1) < NEGLIGIBLE) continue;
      for (const cell of needed) knowledge.settle(cell, MINE);
      for (const cell of safe) knowledge.settle(cell, SAFE);
      const share = counter.count(knowledge) === "possible" ? Math.exp(counter.logCount - logCount) : 0;
      knowledge.retract(depth);
      if (share === 0) continue;
      const forced = [...mines, ...safe].find(
        (cell) => (only === undefined || cell === only) && risks[cell] <= share * (1 + ROUNDING),
      );
      if (forced !== undefined) return { forced, stakes };
      for (const cell of [...needed, ...safe]) stakes.set(cell, (stakes.get(cell) ?? 0) + share);
    }
  }
  return { forced: undefined, stakes };
}
