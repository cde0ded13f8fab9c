import { type Random, shuffle } from "../core/random.ts";
import type { Layout } from "./board.ts";
import { neighbours } from "./grid.ts";
import type { Size } from "./size.ts";

/** What the first click is promised: an opening, only its own safety, or nothing. */
export const FIRST_CLICKS = ["open", "safe", "any"] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

/** The cells to keep free of mines. On a board too full for an opening, `open` spares the clicked cell alone. */
export function sparedCells(size: Size, rule: FirstClick, first: number): number[] {
  if (rule === "any") return [];
  const area = [first, ...neighbours(size, first)];
  return rule === "open" && size.mines + area.length <= size.width * size.height ? area : [first];
}

/** Lays the mines uniformly over the cells that are not spared. */
export function randomLayout(size: Size, random: Random, spared: readonly number[] = []): Layout {
  const layout = new Uint8Array(size.width * size.height);
  for (const index of spared) layout[index] = 1;
  const free = new Uint32Array(layout.length);
  let count = 0;
  for (let index = 0; index < layout.length; index++) if (!layout[index]) free[count++] = index;
  shuffle(free.subarray(0, count), random, size.mines);
  layout.fill(0);
  for (let mine = 0; mine < size.mines; mine++) layout[free[mine]] = 1;
  return layout;
}

/** A corner is the likeliest cell to open an area. When an area is promised, one a little way in is larger. */
export function firstMove({ width, height }: Size, rule: FirstClick): number {
  if (rule !== "open") return 0;
  const depth = width * height > 256 ? 3 : 2;
  const inward = (side: number) => Math.min(depth, Math.floor((side - 1) / 2));
  return inward(height) * width + inward(width);
}
