import { instantiate } from "../../../core/webassembly.ts";
import type { Grid } from "../../grid.ts";
import { KERNEL } from "./kernel.generated.ts";

interface Kernel
  extends Record<"cells" | "hasLeft" | "hasRight" | "knowledge" | "clues" | "totals", { value: number }> {
  memory: { buffer: ArrayBuffer };
  read(width: number, room: number, marksMines: boolean): number;
}

/** The bytes that each array of a `Knowledge` takes. */
export function roomFor(cells: number): number {
  return 16 * Math.ceil(cells / 16);
}

/** Turns the positions of one board into the arrays of a `Knowledge`. In JavaScript that took as long as the count. */
export class Reader {
  /** Of the last position: status, numbers, unknown neighbours and mines around. */
  readonly arrays: Uint8Array;
  readonly #kernel = instantiate<Kernel>(KERNEL);
  readonly #width: number;
  readonly #cells: Uint8Array;
  readonly #clues: Uint16Array;
  readonly #totals: Int32Array;

  constructor({ width, height }: Grid) {
    const { memory, cells, hasLeft, hasRight, knowledge, clues, totals } = this.#kernel;
    const room = roomFor(width * height);
    const bytes = new Uint8Array(memory.buffer);
    for (let cell = 0; cell < room; cell++) {
      bytes[hasLeft.value + cell] = cell % width > 0 ? 255 : 0;
      bytes[hasRight.value + cell] = cell % width < width - 1 ? 255 : 0;
    }
    this.#width = width;
    this.#cells = new Uint8Array(memory.buffer, cells.value, room).fill(255);
    this.#clues = new Uint16Array(memory.buffer, clues.value, room);
    this.#totals = new Int32Array(memory.buffer, totals.value, 2);
    this.arrays = new Uint8Array(memory.buffer, knowledge.value, 4 * room);
  }

  /** With `marksMines`, a number that needs all its hidden neighbours has them settled. */
  read(cells: Uint8Array, marksMines: boolean): { clues: number[]; hidden: number; mines: number } {
    const clues = [];
    this.#cells.set(cells);
    const count = this.#kernel.read(this.#width, this.#cells.length, marksMines);
    for (let at = 0; at < count; at++) clues.push(this.#clues[at]);
    return { clues, hidden: this.#totals[0], mines: this.#totals[1] };
  }
}
