import { type Knowledge, UNKNOWN } from "../logic/knowledge.ts";

/** A cell that is worth looking ahead from. */
export interface Candidate {
  readonly cell: number;
  readonly risk: number;
  /** The share of layouts lost anyway to 50/50s that it would settle. */
  readonly stake: number;
  readonly isInterior: boolean;
  /** Its unknown neighbours that touch no number yet. */
  readonly freshNeighbours: number;
  /** One over the root of the size of its region. A small region gets no help from elsewhere. */
  readonly confinement: number;
}

type Costed = Candidate & { readonly cost: number };

/** A cell this much riskier than the safest is not looked at. */
const RISK_MARGIN = 0.13;

/** The most promising cells of the frontier, then those of the interior. */
export function candidatesOf(
  knowledge: Knowledge,
  risks: Float64Array,
  regions: readonly number[][],
  stakes: ReadonlyMap<number, number>,
  frontierCells: number,
  interiorCells: number,
): Candidate[] {
  const { first, around, status, unknownAround } = knowledge;
  const onFrontier = new Uint8Array(status.length);
  for (const clue of knowledge.clues) {
    for (let at = first[clue]; at < first[clue + 1]; at++) onFrontier[around[at]] = 1;
  }
  const unknown = knowledge.unknownCells();
  const sizes = new Int32Array(status.length);
  for (const region of regions) for (const cell of region) sizes[cell] = region.length;
  const limit = unknown.reduce((least, cell) => Math.min(least, risks[cell]), 1) + RISK_MARGIN;
  const frontier: Costed[] = [];
  const interior: Costed[] = [];
  for (const cell of unknown) {
    if (risks[cell] > limit && !stakes.has(cell)) continue;
    let fresh = 0;
    for (let at = first[cell]; at < first[cell + 1]; at++) {
      if (status[around[at]] === UNKNOWN && onFrontier[around[at]] === 0) fresh++;
    }
    const risk = risks[cell];
    const stake = stakes.get(cell) ?? 0;
    const isInterior = onFrontier[cell] === 0;
    if (fresh === 8 || risk - stake > limit) continue;
    // A number says most when few of its neighbours are new to the frontier.
    const cost = risk - stake + 0.008 * fresh + 0.001 * unknownAround[cell];
    const list = isInterior ? interior : frontier;
    const room = isInterior ? interiorCells : frontierCells;
    if (list.length === room && list[room - 1].cost <= cost) continue;
    const candidate = {
      cell,
      risk,
      stake,
      isInterior,
      freshNeighbours: fresh,
      confinement: 1 / Math.sqrt(sizes[cell]),
      cost,
    };
    list.splice(list.findLastIndex((other) => other.cost <= cost) + 1, 0, candidate);
    list.length = Math.min(list.length, room);
  }
  return [...frontier, ...interior];
}
