// The bot's networks. What they are told of a position, and the sums, are in kernel/, which is WebAssembly.
import { instantiate } from "../../../core/webassembly.ts";
import { KERNEL } from "./kernel.generated.ts";

export const HIDDEN = 32;
/** The weights are whole numbers, in which this stands for 1. */
export const ONE = 256;

/** The rows that a stack has room for. */
const STACK_ROWS = 48;

export interface Kernel extends Record<"stacks" | "weights" | "features" | "count" | "kinds", { value: number }> {
  memory: { buffer: ArrayBuffer };
  attacking(at: number, height: number, spare: number, chain: number, streak: number, t: number, i: number): number;
  digging(at: number, height: number, spare: number, floor: number, left: number): number;
  classic(at: number, height: number, haste: number, toLeft: number, toRight: number): number;
}

/** For each feature, its weight in each hidden unit. */
export type Rows = readonly (readonly number[])[];

export class Network {
  readonly kernel = instantiate<Kernel>(KERNEL);
  /** The stacks that it can be asked about, which are in its own memory. */
  readonly stacks: readonly [Uint16Array, Uint16Array];
  readonly #address = this.kernel.stacks.value;

  constructor(rows: Rows) {
    const { memory, stacks } = this.kernel;
    const stack = (place: number) => new Uint16Array(memory.buffer, stacks.value + 2 * STACK_ROWS * place, STACK_ROWS);
    this.stacks = [stack(0), stack(1)];
    this.load(rows);
  }

  load(rows: Rows): void {
    const { memory, weights } = this.kernel;
    for (const [feature, row] of rows.entries())
      new Int16Array(memory.buffer, weights.value + 2 * HIDDEN * feature).set(row);
  }

  addressOf(stack: Uint16Array): number {
    return stack === this.stacks[0] ? this.#address : this.#address + 2 * STACK_ROWS;
  }

  /** Those of the last position that it was asked about. */
  get features(): Uint16Array {
    const { memory, features, count } = this.kernel;
    return new Uint16Array(memory.buffer, features.value, count.value);
  }
}
