// Where a piece can really go, when it falls too fast to be steered at leisure.
import type { Choice, Situation } from "../bot/situation.ts";
import { pieceOf } from "../bot/situation.ts";
import { fits, rotated, shifted, slid, spawned } from "../geometry/field.ts";
import { cellsKey, type Facing, type Piece, pointKey, type Shape } from "../geometry/piece.ts";
import { WIDTH } from "../moves/rows.ts";
import type { Speeds } from "../moves/tapping.ts";
import { shapeNamed } from "../rulesets/modern.ts";
import { nesShape } from "../rulesets/nes.ts";

type Place = Omit<Piece, "shape">;

/** Quarter turns at the start, one with each tap: none, one either way, or two. */
const TURNINGS = [[], [1], [3], [1, 1]] as const;
const MOST_TAPS = 5;

/** One NES piece on one field. */
class Fall {
  readonly found = new Map<number, Place>();
  readonly #rows: Uint16Array;
  readonly #shape: Shape;
  readonly #speeds: Speeds;

  constructor(rows: Uint16Array, shape: Shape, speeds: Speeds) {
    this.#rows = rows;
    this.#shape = shape;
    this.#speeds = speeds;
  }

  /** Taps from the first frame on, as fast as the player can. In a frame a piece shifts, then turns, then falls. */
  steer(columns: number, turns: readonly (1 | 3)[]): void {
    const { fallFrames, tapFrames } = this.#speeds;
    const taps = Math.max(Math.abs(columns), turns.length);
    let { facing, x, y } = this.#shape.spawns[0];
    for (let tap = 0; tap < taps; tap++) {
      if (tap < Math.abs(columns)) x += Math.sign(columns);
      if (!this.#fits(facing, x, y)) return;
      if (tap < turns.length) facing = this.#turned(facing, turns[tap]);
      if (!this.#fits(facing, x, y)) return;
      if (tap === taps - 1) break;
      const fallsTo = this.#shape.spawns[0].y - Math.floor(((tap + 1) * tapFrames) / fallFrames);
      for (; y > fallsTo; y--) if (!this.#fits(facing, x, y - 1)) return;
    }
    if (!this.#fits(facing, x, y)) return;
    const restsAt = this.#land(facing, x, y);
    const freeAt = this.#shape.spawns[0].y - Math.floor((taps * tapFrames) / fallFrames);
    for (let row = Math.min(y, freeAt); row >= restsAt; row--) this.#adjust(facing, x, row);
  }

  /** One more tap on the way down, for a tuck or a spin. */
  #adjust(facing: Facing, x: number, y: number): void {
    const [right, left] = [this.#turned(facing, 1), this.#turned(facing, 3)];
    for (const [to, column] of [
      [facing, x - 1],
      [facing, x + 1],
      [right, x],
      [left, x],
    ] as const)
      if (this.#fits(to, column, y) && !this.#fits(to, column, y + 1)) this.#land(to, column, y);
  }

  #land(facing: Facing, x: number, from: number): number {
    let y = from;
    while (this.#fits(facing, x, y - 1)) y--;
    this.found.set(4 * pointKey(x, y) + facing, { facing, x, y });
    return y;
  }

  #turned(facing: Facing, turn: 1 | 3): Facing {
    return this.#shape.rotations[facing][turn]?.to ?? facing;
  }

  #fits(facing: Facing, x: number, y: number): boolean {
    for (const [dx, dy] of this.#shape.cells[facing])
      if (x + dx < 0 || x + dx >= WIDTH || y + dy < 0 || ((this.#rows[y + dy] >> (x + dx)) & 1) === 1) return false;
    return true;
  }
}

export function nesPlaces(rows: Uint16Array, piece: string, speeds: Speeds): Place[] {
  const fall = new Fall(rows, nesShape(piece), speeds);
  for (const turns of TURNINGS)
    for (let columns = -MOST_TAPS; columns < MOST_TAPS; columns++) fall.steer(columns, turns);
  return [...fall.found.values()];
}

/** Whether a choice can be reached by a modern piece that lies on the stack after every key. */
export function reachOnGround({ field }: Situation): (choice: Choice) => boolean {
  const reached = new Map<string, Set<string>>();
  const placesOf = (name: string) => {
    const start = spawned(field, shapeNamed(name));
    const pieces = new Map<string, Piece>();
    const add = (piece: Piece | undefined) => {
      const rest = piece && fits(field, piece) && slid(field, piece, 0, -1);
      if (rest) pieces.set(`${rest.facing} ${rest.x} ${rest.y}`, rest);
    };
    add(start);
    for (const piece of pieces.values()) {
      for (const dx of [-1, 1]) add(shifted(field, piece, dx, 0));
      for (const turn of [1, 2, 3] as const) add(rotated(field, piece, turn)?.piece);
    }
    return new Set([...pieces.values()].map(cellsKey));
  };
  return (choice) => {
    const places = reached.get(choice.piece) ?? placesOf(choice.piece);
    reached.set(choice.piece, places);
    return places.has(cellsKey(pieceOf(choice)));
  };
}
