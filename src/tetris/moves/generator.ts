import { LAST_KICK } from "../spin.ts";
import { ROWS } from "./columns.ts";
import { KICK_FIELDS, PAD, type ShapeTable } from "./shape-table.ts";

const ALL_ROWS = 2 ** ROWS - 1;
/** Kinds of kick: the last one of a quarter turn, which makes any spin a full one, and the rest. */
const QUARTER_LAST = 1;
const OTHER_KICKS = 2;

/** Bits for the ways that a resting place can be reached. */
export const PLAIN = 1;
export const MINI = 2;
export const FULL = 4;

function raised(bits: number, rows: number): number {
  return rows >= 0 ? bits << rows : bits >>> -rows;
}

/**
 * Finds every place where a piece can come to rest, for all rows of a column at once. Whatever is open to the sky is
 * reached from the start. Only the pockets under the stack are then searched, each by asking what leads into it.
 */
export class MoveGenerator {
  readonly width: number;
  /** The masks of facing `f` and anchor column `x` are at `f * stride + PAD + x`. */
  readonly stride: number;
  readonly #fits: Int32Array;
  readonly #reached: Int32Array;
  readonly #pockets: Int32Array;

  constructor(width: number) {
    this.width = width;
    this.stride = width + 2 * PAD;
    this.#fits = new Int32Array(4 * this.stride);
    this.#reached = new Int32Array(4 * this.stride);
    this.#pockets = new Int32Array(4 * width);
  }

  /** Searches the field that starts at `at`. */
  search(columns: Int32Array, at: number, table: ShapeTable): void {
    const { width, stride } = this;
    const { cells, blocks, span, facings } = table;
    const fits = this.#fits;
    const reached = this.#reached;
    const pockets = this.#pockets;
    let stack = 0;
    for (let x = 0; x < width; x++) stack |= columns[at + x];
    const sky = 32 - Math.clz32(stack) <= table.clearHeight ? ALL_ROWS : 0;
    let count = 0;
    for (let facing = 0; facing < facings; facing++) {
      const base = facing * stride + PAD;
      const first = 2 * blocks * facing;
      for (let x = 0, end = span[facing]; x < end; x++) {
        let blocked = 0;
        for (let block = first; block < first + 2 * blocks; block += 2)
          blocked |= columns[at + x + cells[block]] >>> cells[block + 1];
        const open = sky & (-1 << (32 - Math.clz32(blocked)));
        const fit = ALL_ROWS & ~blocked;
        fits[base + x] = fit;
        reached[base + x] = open;
        if (fit !== open) pockets[count++] = (facing << 16) | (base + x);
      }
      for (let x = span[facing]; x < width; x++) fits[base + x] = reached[base + x] = 0;
    }
    if (sky === 0) this.#spawn(table);
    // Shifts are cheap and reach most pockets, so turns are tried only when shifts have nothing more to give.
    for (let withTurns = false; count > 0; ) {
      const before = count;
      let grew = false;
      count = 0;
      for (let next = 0; next < before; next++) {
        const index = pockets[next] & 0xffff;
        const wanted = fits[index] & ~reached[index];
        let found = (reached[index - 1] | reached[index + 1]) & wanted;
        if (withTurns) found |= this.#turnedInto(table, pockets[next] >> 16, index, wanted, QUARTER_LAST | OTHER_KICKS);
        if (found !== 0) {
          this.#reach(index, found);
          grew = true;
        }
        if (fits[index] !== reached[index]) pockets[count++] = pockets[next];
      }
      if (!grew && withTurns) break;
      withTurns = !grew;
    }
    this.#mergeTwins(table);
  }

  /** The rows where the piece can rest. A facing's rows take in those of its later twins. */
  restingRows(facing: number, x: number): number {
    const index = facing * this.stride + PAD + x;
    return this.#reached[index] & ~(this.#fits[index] << 1);
  }

  /** The ways to reach one resting place, as `PLAIN`, `MINI` and `FULL`, by the three-corner rule. */
  spinsAt(columns: Int32Array, at: number, table: ShapeTable, facing: number, x: number, y: number): number {
    const [centreX, centreY] = [x - table.anchors[facing][0], y - table.anchors[facing][1]];
    // Bit 0 is the row under the centre and bit 2 the row over it; the floor and the walls are filled.
    const left = centreX === 0 ? 7 : ((columns[at + centreX - 1] << 1) | 1) >>> centreY;
    const right = centreX === this.width - 1 ? 7 : ((columns[at + centreX + 1] << 1) | 1) >>> centreY;
    const corners = ((left >> 2) & 1) | ((right >> 1) & 2) | ((right & 1) << 2) | ((left & 1) << 3);
    const open = 15 ^ corners;
    if ((open & (open - 1)) !== 0) return PLAIN;
    const index = facing * this.stride + PAD + x;
    const reached = this.#reached;
    const row = 1 << y;
    const isFront = (((corners | (corners << 4)) >> facing) & 3) === 3;
    const plain = (reached[index - 1] | reached[index + 1] | (reached[index] >>> 1)) & row;
    const byLastKick = this.#turnedInto(table, facing, index, row, QUARTER_LAST);
    const byOthers = this.#turnedInto(table, facing, index, row, OTHER_KICKS);
    const ways = (plain ? PLAIN : 0) | (byLastKick ? FULL : 0) | (byOthers ? (isFront ? FULL : MINI) : 0);
    return ways || PLAIN;
  }

  /** Adds rows, and all that a piece falls through from them. */
  #reach(index: number, rows: number): void {
    const fit = this.#fits[index];
    let all = this.#reached[index];
    for (let fresh = rows; fresh !== 0; fresh = (fresh >>> 1) & fit & ~all) all |= fresh;
    this.#reached[index] = all;
  }

  #spawn({ shape, anchors }: ShapeTable): void {
    for (const { facing, x, y } of shape.spawns) {
      const index = facing * this.stride + PAD + x + anchors[facing][0];
      const row = this.#fits[index] & (1 << (y + anchors[facing][1]));
      this.#reach(index, row);
      if (row !== 0) return;
    }
  }

  /** Those of the `wanted` rows that a turn ends on, by those kinds of kick. */
  #turnedInto({ kicks, firstKick }: ShapeTable, facing: number, index: number, wanted: number, kinds: number): number {
    const fits = this.#fits;
    let found = 0;
    for (let kick = firstKick[facing], end = firstKick[facing + 1]; kick < end; kick += KICK_FIELDS) {
      const dx = kicks[kick + 1];
      const dy = kicks[kick + 2];
      let rows = raised(this.#reached[index + (kicks[kick] - facing) * this.stride - dx], dy) & wanted;
      if (rows === 0) continue;
      if ((kinds & (kicks[kick + 3] === LAST_KICK && kicks[kick + 4] !== 2 ? QUARTER_LAST : OTHER_KICKS)) === 0)
        continue;
      // A kick is taken only where every earlier one fails.
      for (let earlier = kick - KICK_FIELDS * kicks[kick + 3]; earlier < kick && rows !== 0; earlier += KICK_FIELDS) {
        rows &= ~raised(fits[index - dx + kicks[earlier + 1]], dy - kicks[earlier + 2]);
      }
      found |= rows;
    }
    return found;
  }

  #mergeTwins({ facings, twin, span }: ShapeTable): void {
    const { stride } = this;
    for (let facing = 1; facing < facings; facing++) {
      if (twin[facing] === facing) continue;
      for (let x = PAD; x < PAD + span[facing]; x++)
        this.#reached[twin[facing] * stride + x] |= this.#reached[facing * stride + x];
    }
  }
}
