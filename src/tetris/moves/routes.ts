import { type Field, fits, rotated, shifted, slid, spawned } from "../geometry/field.ts";
import { cellsKey, type Piece, pointKey, type Shape, type Turn } from "../geometry/piece.ts";
import { type Spin, spinOf } from "../geometry/spin.ts";
import type { Button } from "../state.ts";

export const TURNS: Partial<Record<Button, Turn>> = { cw: 1, flip: 2, ccw: 3 };

const PUSHES: Partial<Record<Button, readonly [dx: number, dy: number, toTheEnd: boolean]>> = {
  left: [-1, 0, false],
  right: [1, 0, false],
  softDrop: [0, -1, false],
  wallLeft: [-1, 0, true],
  wallRight: [1, 0, true],
  floor: [0, -1, true],
};

/** In order of preference. Finesse counts only the ones before the drops. */
export const STEERING: readonly Button[] = ["wallLeft", "wallRight", "left", "right", "cw", "ccw"];
export const DROPS: readonly Button[] = ["floor", "softDrop"];

interface Route {
  readonly piece: Piece;
  readonly spin: Spin;
  readonly keys: readonly Button[];
}

const SPIN_KEYS: Record<Spin, number> = { none: 0, mini: 1, full: 2 };

/** The same for two routes that leave the piece in the same state. */
function endKey({ piece, spin }: Route): number {
  return (pointKey(piece.x, piece.y) * 4 + piece.facing) * 3 + SPIN_KEYS[spin];
}

function follow(field: Field, { piece, keys }: Route, button: Button): Route | undefined {
  const turn = TURNS[button];
  if (turn) {
    const next = rotated(field, piece, turn);
    return next && { piece: next.piece, spin: spinOf(field, next.piece, turn, next.kick), keys: [...keys, button] };
  }
  const [dx, dy, toTheEnd] = PUSHES[button] ?? [0, 0, false];
  const next = shifted(field, piece, dx, dy);
  return next && { piece: toTheEnd ? slid(field, next, dx, dy) : next, spin: "none", keys: [...keys, button] };
}

/** The fewest presses of these buttons that bring a piece to each resting place, less the hard drop that ends them. */
export class Routes {
  readonly #field: Field;
  readonly #buttons: readonly Button[];
  readonly #waiting: Route[];
  readonly #seen = new Set<number>();
  readonly #found = new Map<string, Route>();
  #next = 0;

  constructor(field: Field, start: Shape | Piece, buttons: readonly Button[]) {
    const piece = "shape" in start ? start : spawned(field, start);
    this.#field = field;
    this.#buttons = buttons;
    this.#waiting = fits(field, piece) ? [{ piece, spin: "none", keys: [] }] : [];
  }

  /** Searches breadth first, and only as far as this answer needs. */
  to(target: Piece, spin: Spin = "none"): readonly Button[] | undefined {
    const goal = `${cellsKey(target)} ${spin}`;
    while (!this.#found.has(goal) && this.#next < this.#waiting.length) this.#visitNext();
    return this.#found.get(goal)?.keys;
  }

  /** Every resting place. */
  all(): Route[] {
    while (this.#next < this.#waiting.length) this.#visitNext();
    return [...this.#found.values()];
  }

  #visitNext(): void {
    const route = this.#waiting[this.#next];
    this.#next++;
    const rest = slid(this.#field, route.piece, 0, -1);
    const spin = rest === route.piece ? route.spin : "none";
    const end = `${cellsKey(rest)} ${spin}`;
    if (!this.#found.has(end)) this.#found.set(end, { piece: rest, spin, keys: route.keys });
    for (const button of this.#buttons) {
      const next = follow(this.#field, route, button);
      if (!next || this.#seen.has(endKey(next))) continue;
      this.#seen.add(endKey(next));
      this.#waiting.push(next);
    }
  }
}
