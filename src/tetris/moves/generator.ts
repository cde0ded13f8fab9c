import { instantiate } from "../../core/webassembly.ts";
import type { Point, Shape } from "../geometry/piece.ts";
import { LAST_KICK } from "../geometry/spin.ts";
import { modern } from "../rulesets/modern.ts";
import { first, includes, moreThanOne, withoutFirst } from "./bits.ts";
import { KERNEL } from "./kernel.generated.ts";
import { HEIGHT, moveOf, SPINS, WIDTH } from "./rows.ts";
import { FACING_ROWS, type ShapeTable, shapeTable } from "./shape-table.ts";

interface Kernel extends Record<"field" | "fits" | "reached" | "resting" | "tables" | "queue", { value: number }> {
  memory: { buffer: ArrayBuffer };
  search(table: number, height: number): number;
  perft(depth: number, last: number, height: number): number;
}

/** The kernel searches this many rows. */
const SEARCHED_ROWS = 32;
/** Places in `SPINS`. */
const NONE = 0;
const MINI = 1;
const FULL = 2;

/** Finds every place where a piece can come to rest on the standard field. */
export class MoveGenerator {
  /** In the order of `modern.shapes`. */
  readonly tables: readonly ShapeTable[];
  /** The field to search. The caller fills it in. */
  readonly rows: Uint16Array;
  readonly #kernel = instantiate<Kernel>(KERNEL);
  readonly #addresses: number[] = [];
  readonly #fits: Uint16Array;
  readonly #reached: Uint16Array;
  readonly #resting: Uint16Array;

  constructor(flips = false, shapes = modern.shapes) {
    const { memory, field, fits, reached, resting, tables } = this.#kernel;
    const masksAt = (address: number) => new Uint16Array(memory.buffer, address, 4 * FACING_ROWS - 8);
    this.tables = shapes.map((shape) => shapeTable(shape, WIDTH, flips ? [1, 2, 3] : [1, 3]));
    this.rows = new Uint16Array(memory.buffer, field.value, HEIGHT);
    this.#fits = masksAt(fits.value);
    this.#reached = masksAt(reached.value);
    this.#resting = masksAt(resting.value);
    let address = tables.value;
    for (const { words } of this.tables) {
      new Int32Array(memory.buffer, address).set(words);
      this.#addresses.push(address);
      address += 4 * words.length;
    }
  }

  /** How many sets of cells a shape can rest on. No block of `rows` may be at `height` or above. */
  count(shape: number, height: number): number {
    return this.#kernel.search(this.#addresses[shape], height);
  }

  /** The ways to place these shapes in order on the empty field. There are from one to sixteen. */
  perft(shapes: readonly number[]): number {
    const { memory, queue, perft } = this.#kernel;
    this.rows.fill(0);
    new Int32Array(memory.buffer, queue.value).set(shapes.map((shape) => this.#addresses[shape]));
    return perft(0, shapes.length - 1, 0);
  }

  /** Writes those places to `moves` from `at`, each once for every spin that it can have. Returns where they end. */
  list(shape: number, height: number, moves: Int32Array, at: number, withSpins = true): number {
    const table = this.tables[shape];
    const spins = withSpins && table.shape.spins === true;
    const wedged = withSpins ? SPINS.indexOf(table.shape.wedged ?? "none") : NONE;
    let end = at;
    this.count(shape, height);
    for (const facing of table.distinct) {
      for (let y = 0; y <= height && y < SEARCHED_ROWS; y++) {
        for (let places = this.#resting[facing * FACING_ROWS + y]; places !== 0; places = withoutFirst(places)) {
          const x = first(places);
          let ways = spins ? this.#spinsAt(table, facing, x, y) : 1 << NONE;
          if (wedged !== NONE && ways === 1 << NONE && this.#isWedged(facing, x, y)) ways = 1 << wedged;
          for (; ways !== 0; ways = withoutFirst(ways)) moves[end++] = moveOf(x, y, facing, first(ways));
        }
      }
    }
    return end;
  }

  /** A resting place that no shift or fall leads into, so that only a turn can. */
  #isWedged(facing: number, x: number, y: number): boolean {
    const row = facing * FACING_ROWS + y;
    return !includes(this.#fits[row + 1], x) && (this.#fits[row] & ((0b101 << x) >> 1)) === 0;
  }

  /** A bit for each spin with which a resting place can be reached, by the three-corner rule. */
  #spinsAt({ shape, anchors, kicks }: ShapeTable, facing: number, x: number, y: number): number {
    const centreX = x - anchors[facing][0];
    const centreY = y - anchors[facing][1];
    // With the walls added, bit 0 is the column left of the centre and bit 2 the one right of it.
    const walls = 1 | (2 << WIDTH);
    const over = ((this.rows[centreY + 1] << 1) | walls) >> centreX;
    const under = centreY === 0 ? 7 : ((this.rows[centreY - 1] << 1) | walls) >> centreX;
    // A bit for each filled corner, clockwise from the top left.
    const corners = (over & 1) | ((over >> 1) & 2) | (under & 4) | ((under & 1) << 3);
    const openCorners = 0b1111 ^ corners;
    if (moreThanOne(openCorners)) return 1 << NONE;
    const has = (masks: Uint16Array, side: number, dx: number, dy: number) =>
      x + dx >= 0 && y + dy >= 0 && includes(masks[side * FACING_ROWS + y + dy], x + dx);
    const reached = this.#reached;
    let ways = Number(has(reached, facing, -1, 0) || has(reached, facing, 1, 0) || has(reached, facing, 0, 1));
    const spawn =
      centreY < shape.spawns[0].y
        ? undefined
        : shape.spawns.find((place) =>
            has(
              this.#fits,
              place.facing,
              place.x + anchors[place.facing][0] - x,
              place.y + anchors[place.facing][1] - y,
            ),
          );
    ways |= Number(spawn?.facing === facing && spawn.x === centreX && spawn.y === centreY);
    // The two corners beside the nub are at `facing` and the next, so the ring of four is doubled to wrap around.
    const isFront = (((corners | (corners << 4)) >> facing) & 3) === 3;
    for (const { from, turn, move, earlier } of kicks[facing]) {
      const wouldFit = (other: Point) => has(this.#fits, facing, other[0] - move[0], other[1] - move[1]);
      if (!has(reached, from, -move[0], -move[1]) || earlier.some(wouldFit)) continue;
      ways |= 1 << (isFront || (earlier.length === LAST_KICK && turn !== 2) ? FULL : MINI);
    }
    return ways || 1 << NONE;
  }
}

/** Gives a generator for each set of rules, made when it is first wanted. Whoever gets one fills in its rows. */
export function generatorPool(): (shapes: readonly Shape[], flips: boolean) => MoveGenerator {
  const pairs = new Map<readonly Shape[], MoveGenerator[]>();
  return (shapes, flips) => {
    const pair = pairs.get(shapes) ?? [];
    pairs.set(shapes, pair);
    pair[Number(flips)] ??= new MoveGenerator(flips, shapes);
    return pair[Number(flips)];
  };
}

/** More than any one piece has on any field. */
export const MOST_MOVES = 4 * 3 * WIDTH * (SEARCHED_ROWS / 2);
