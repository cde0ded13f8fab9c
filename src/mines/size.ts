import { InputError } from "../core/errors.ts";
import { plural, quote } from "../core/text.ts";
import type { Grid } from "./grid.ts";

export interface Size extends Grid {
  readonly mines: number;
}

export const LONGEST_SIDE = 255;

export const PRESETS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Size>;

export function checkGrid({ width, height }: Grid): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE)) return;
  throw new InputError(`a board has 1 to ${LONGEST_SIDE} columns and rows, not ${width}x${height}`);
}

export function checkSize<S extends Size>(size: S): S {
  checkGrid(size);
  const { width, height, mines } = size;
  if (Number.isInteger(mines) && mines >= 0 && mines < width * height) return size;
  const most = plural(width * height - 1, "mine");
  throw new InputError(`a ${width}x${height} board needs a safe cell, so it holds 0 to ${most}, not ${mines}`);
}

/** A preset's name, or `COLUMNSxROWS/MINES`. */
export function parseSize(text: string): Size {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name as keyof typeof PRESETS];
  const match = /^(\d+)\s*[x×]\s*(\d+)\s*\/\s*(\d+)$/.exec(name);
  if (match) return checkSize({ width: Number(match[1]), height: Number(match[2]), mines: Number(match[3]) });
  const choices = "beginner, intermediate, expert or COLUMNSxROWS/MINES, such as 20x12/40";
  const problem = `${quote(text)} is not a size: use ${choices}.`;
  throw new InputError({ code: "unknownWord", problem, word: name, choices: Object.keys(PRESETS) });
}

export function formatSize({ width, height, mines }: Size): string {
  const isSame = (size: Size) => size.width === width && size.height === height && size.mines === mines;
  return Object.entries(PRESETS).find(([, size]) => isSame(size))?.[0] ?? `${width}x${height}/${mines}`;
}
