import { type Knowledge, UNKNOWN } from "./knowledge.ts";

/** A cell that is worth looking ahead from. The fields are described in `FEATURES`. */
export interface Candidate {
  readonly cell: number;
  readonly risk: number;
  readonly stake: number;
  readonly isInterior: boolean;
  readonly freshNeighbours: number;
  readonly confinement: number;
}

/** A cell this much riskier than the safest is not looked at. */
const RISK_MARGIN = 0.13;

/** For each unknown cell, how many are linked to it by touching each other or the same number. */
function regionSizes({ first, around, status, numbers }: Knowledge, unknown: readonly number[]): Int32Array {
  const sizes = new Int32Array(status.length);
  for (const start of unknown) {
    if (sizes[start] !== 0) continue;
    const region = [start];
    let size = 0;
    sizes[start] = -1;
    for (let next = 0; next < region.length; next++) {
      const cell = region[next];
      const isUnknown = status[cell] === UNKNOWN;
      if (isUnknown) size++;
      for (let at = first[cell]; at < first[cell + 1]; at++) {
        const other = around[at];
        if (sizes[other] !== 0 || !(status[other] === UNKNOWN || (isUnknown && numbers[other] >= 0))) continue;
        sizes[other] = -1;
        region.push(other);
      }
    }
    for (const cell of region) sizes[cell] = size;
  }
  return sizes;
}

/** The most promising cells of the frontier, then those of the interior. */
export function candidatesOf(
  knowledge: Knowledge,
  risks: Float64Array,
  stakes: ReadonlyMap<number, number>,
  frontierCells: number,
  interiorCells: number,
): Candidate[] {
  const { first, around, status, unknownAround } = knowledge;
  const onFrontier = new Uint8Array(status.length);
  for (const clue of knowledge.clues) for (let at = first[clue]; at < first[clue + 1]; at++) onFrontier[around[at]] = 1;
  const unknown = knowledge.unknownCells();
  const sizes = regionSizes(knowledge, unknown);
  const limit = unknown.reduce((least, cell) => Math.min(least, risks[cell]), 1) + RISK_MARGIN;
  const [frontier, interior]: (Candidate & { cost: number })[][] = [[], []];
  for (const cell of unknown) {
    let fresh = 0;
    for (let at = first[cell]; at < first[cell + 1]; at++) {
      if (status[around[at]] === UNKNOWN && onFrontier[around[at]] === 0) fresh++;
    }
    const [risk, stake, isInterior] = [risks[cell], stakes.get(cell) ?? 0, onFrontier[cell] === 0];
    if (fresh === 8 || risk - stake > limit) continue;
    // A number says most when few of its neighbours are new to the frontier.
    const cost = risk - stake + 0.008 * fresh + 0.001 * unknownAround[cell];
    const [list, room] = isInterior ? [interior, interiorCells] : [frontier, frontierCells];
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
