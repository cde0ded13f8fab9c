// Where taps can take a piece on the NES, frame for frame, and the taps that do it.
import { FACINGS, type Facing, type Piece, type Shape } from "../geometry/piece.ts";
import type { Button } from "../state.ts";
import { first, includes, withoutFirst } from "./bits.ts";
import { FULL_ROW, WIDTH } from "./rows.ts";

type Place = Omit<Piece, "shape">;

/** The frames that a piece takes to fall a row, and that the player takes for a tap. */
export interface Speeds {
  readonly fallFrames: number;
  readonly tapFrames: number;
}

/** The taps that take an upright I to each wall, and the row in which its lowest block enters. The right wall is nearer, which is why the well goes there. */
const UPRIGHT_I = { left: 5, right: 4, row: 18 };

/** The highest stack beside each wall that an upright I can be got over. */
export function clearances({ tapFrames, fallFrames }: Speeds): [left: number, right: number] {
  const over = (taps: number) => Math.max(0, UPRIGHT_I.row - Math.floor(((taps - 1) * tapFrames) / fallFrames));
  return [over(UPRIGHT_I.left), over(UPRIGHT_I.right)];
}

/** A shift, a turn or both, in one frame, while the piece is in row `y`. */
export interface Tap {
  readonly y: number;
  readonly buttons: readonly Button[];
}

/** A slower fall is planned for as if it were this one, which already leaves time for anything. */
const MOST_TAPS_A_ROW = 2;
const SLOWEST_TAP_FRAMES = 12;
const ROWS = 20;
const FRAMES = (ROWS * MOST_TAPS_A_ROW + 1) * SLOWEST_TAP_FRAMES + 2;
const TURNS = [
  [1, "cw"],
  [3, "ccw"],
] as const;

/**
 * Follows every position at once, as a mask of columns for each facing. In a frame a piece shifts, then turns, then
 * falls; after a tap it can take no other for `tapFrames`.
 */
export class Tapping {
  /** By row and facing: where the piece fits. Row 0 is the one under the floor. */
  readonly #fits = new Int32Array(4 * (ROWS + 1));
  /** By frame and facing: the positions that can take a tap, and those that a tap has just led to. */
  readonly #ready = new Int32Array(4 * FRAMES);
  readonly #tapped = new Int32Array(4 * FRAMES);
  readonly #tapFrames: number;
  readonly #fallFrames: number;

  constructor({ tapFrames, fallFrames }: Speeds) {
    this.#tapFrames = tapFrames;
    this.#fallFrames = Math.min(fallFrames, MOST_TAPS_A_ROW * tapFrames);
  }

  /** Where a new piece can lock. */
  places(rows: Uint16Array, shape: Shape): Place[] {
    const [spawn] = shape.spawns;
    const fits = this.#fits;
    const ready = this.#ready;
    const wait = 4 * this.#tapFrames;
    const places: Place[] = [];
    const facings = FACINGS.filter((facing) => shape.rotations[facing][1] || facing === spawn.facing);
    this.#findFits(rows, shape, facings);
    ready.fill(0, 0, 4 * (ROWS * this.#fallFrames + 2) + wait);
    ready[4 + spawn.facing] = fits[4 * (spawn.y + 1) + spawn.facing] & (1 << spawn.x);
    for (let y = spawn.y, frame = 1, alive = 1; alive !== 0; y--) {
      for (const end = frame + this.#fallFrames; frame < end; frame++) this.#tap(shape, facings, frame, y);
      alive = 0;
      for (const facing of facings) {
        const below = fits[4 * y + facing];
        let landed = 0;
        for (let at = 4 * frame + facing, end = at + wait; at < end; at += 4) {
          landed |= ready[at] & ~below;
          ready[at] &= below;
          alive |= ready[at];
        }
        for (; landed !== 0; landed = withoutFirst(landed)) places.push({ facing, x: first(landed), y });
      }
    }
    return places;
  }

  /** The taps for one of the places, each as early as it can be. `undefined` if it is not one of them. */
  tapsTo(rows: Uint16Array, shape: Shape, target: Place): Tap[] | undefined {
    const isTarget = ({ facing, x, y }: Place) => facing === target.facing && x === target.x && y === target.y;
    if (!this.places(rows, shape).some(isTarget)) return undefined;
    const [spawn] = shape.spawns;
    const rowAt = (frame: number) => spawn.y - Math.floor((frame - 1) / this.#fallFrames);
    const taps: Tap[] = [];
    for (let { facing, x, y } = target; ; ) {
      while (y < spawn.y && includes(this.#fits[4 * (y + 2) + facing], x)) y++;
      if (y === spawn.y && facing === spawn.facing && x === spawn.x) return taps;
      let frame = (spawn.y - y) * this.#fallFrames + 1;
      while (!includes(this.#tapped[4 * frame + facing], x)) frame++;
      const { buttons, ...before } = this.#tapInto(shape, frame, { facing, x, y: rowAt(frame) });
      ({ facing, x, y } = before);
      taps.unshift({ y, buttons });
    }
  }

  #findFits(rows: Uint16Array, shape: Shape, facings: readonly Facing[]): void {
    for (const facing of facings) {
      for (let y = 0; y < ROWS; y++) this.#fits[4 * (y + 1) + facing] = FULL_ROW;
      for (const [dx, dy] of shape.cells[facing]) {
        for (let y = 0; y < ROWS; y++) {
          const free = y + dy < 0 ? 0 : FULL_ROW & ~rows[y + dy];
          this.#fits[4 * (y + 1) + facing] &= (free << WIDTH) >> (WIDTH + dx);
        }
      }
    }
  }

  #tap({ rotations }: Shape, facings: readonly Facing[], frame: number, y: number): void {
    const fits = this.#fits;
    const ready = this.#ready;
    const tapped = this.#tapped;
    const now = 4 * frame;
    const row = 4 * (y + 1);
    for (const facing of facings) tapped[now + facing] = 0;
    for (const facing of facings) {
      const from = ready[now + facing];
      const shifted = from | (((from << 1) | (from >> 1)) & fits[row + facing]);
      tapped[now + facing] |= shifted;
      tapped[now + (rotations[facing][1]?.to ?? facing)] |= shifted;
      tapped[now + (rotations[facing][3]?.to ?? facing)] |= shifted;
    }
    for (const facing of facings) {
      tapped[now + facing] &= fits[row + facing];
      ready[now + 4 * this.#tapFrames + facing] |= tapped[now + facing];
      ready[now + 4 + facing] |= ready[now + facing];
    }
  }

  /** A position that was ready in that frame, and the buttons that take it to this one. */
  #tapInto(shape: Shape, frame: number, { facing, x, y }: Place): Place & Pick<Tap, "buttons"> {
    const turns = FACINGS.flatMap((from) =>
      TURNS.filter(([turn]) => shape.rotations[from][turn]?.to === facing).map(([, button]) => ({
        from,
        turn: [button],
      })),
    );
    const ways = [{ from: facing, turn: [] }, ...turns].flatMap(({ from, turn }) => [
      { facing: from, x, y, buttons: turn },
      { facing: from, x: x - 1, y, buttons: ["right" as const, ...turn] },
      { facing: from, x: x + 1, y, buttons: ["left" as const, ...turn] },
    ]);
    const isOpen = (way: Place) =>
      way.x >= 0 &&
      includes(this.#ready[4 * frame + way.facing], way.x) &&
      includes(this.#fits[4 * (y + 1) + way.facing], x);
    return ways.filter(isOpen)[0];
  }
}
