// What each of the bot's networks is told of a position, in AssemblyScript. The build compiles it; see ../network.ts.
import { add, begin, clamp, close, put, value } from "./network";
import {
  cells,
  cut,
  cutOut,
  FULL_ROW,
  gapsAtSlot,
  heightOf,
  holeRows,
  holes,
  isSlotUpright,
  overhangs,
  rowOf,
  runsIn,
  scan,
  shaftColumn,
  shaftRow,
  shafts,
  slotRow,
  transitions,
  WIDTH,
} from "./stack";

export { count, features, kinds, weights } from "./network";

/** Room for two stacks, with empty rows above each. */
export const stacks: usize = memory.data(2 * 96, 16);

/** The shape of the surface: each column between its neighbours, where 8 is a wall, and each run of four columns. */
function putSurface(): void {
  let left = 8;
  let run = 0;
  for (let x = 0; x < WIDTH - 1; x++) {
    const step = heightOf(x + 1) - heightOf(x);
    add(9 * left + clamp(step, -3, 4));
    left = clamp(-step, -3, 4);
    run = (5 * run + clamp(step, -2, 2)) % 125;
    if (x >= 2) add(81 + run);
  }
  add(9 * left + 8);
  close(81 + 125);
}

function putSteps(): void {
  for (let x = 0; x < WIDTH - 1; x++) put(heightOf(x + 1) - heightOf(x) + 3, 7);
}

function putFaults(): void {
  put(holes, 8);
  put(holeRows, 10);
  put(overhangs, 5);
  put(transitions, 14);
}

/** How near each of these rows is to clearing. */
function putRows(stack: usize, from: i32, rows: i32): void {
  for (let y = from; y < from + rows; y++) {
    const row = rowOf(stack, y);
    put(3 * clamp(WIDTH - popcnt(row), 1, 8) + clamp(runsIn(row), 1, 3), 24);
  }
}

/** The blocks over a cell, and the gaps in their rows, which all have to be filled before the cell is open. */
function putCover(stack: usize, x: i32, y: i32): void {
  let blocks = 0;
  let gaps = 0;
  for (let above = y + 1; above < heightOf(x); above++) {
    const row = rowOf(stack, above);
    const isCover = (row >> x) & 1;
    blocks += isCover;
    gaps += isCover * (WIDTH - popcnt(row));
  }
  put(blocks, 7);
  put((gaps + 1) >> 1, 12);
}

function putShafts(stack: usize, most: i32): void {
  for (let shaft = 0; shaft < most; shaft++) {
    if (shaft < shafts) putCover(stack, shaftColumn(shaft), shaftRow(shaft));
    else close(7 + 12);
  }
}

/** The lowest column: where it is, the rows that are full but for it, and how its two sides compare. */
function putWell(stack: usize, profile: i32): void {
  let lowest = 1024;
  for (let x = 0; x < WIDTH; x++) lowest = min(lowest, (heightOf(x) << 4) | (WIDTH - 1 - x));
  const well = WIDTH - 1 - (lowest & 15);
  const floor = lowest >> 4;
  let ready = 0;
  while (ready < 5 && (rowOf(stack, floor + ready) | (1 << well)) === FULL_ROW) ready++;
  put(well, WIDTH);
  put(ready, 6);
  put(well === 0 || well === WIDTH - 1 ? 0 : 1 + abs(heightOf(well - 1) - heightOf(well + 1)), 6);
  put(floor, 10);
  putRows(stack, floor, profile);
}

/** A stack with a slot for a T is described as it will be with the T in. The waits are in pieces, for a T and an I. */
export function attacking(given: usize, top: i32, spare: i32, chain: i32, streak: i32, forT: i32, forI: i32): i32 {
  let stack = given;
  let height = top;
  let isClear = true;
  begin();
  scan(stack, height, true);
  for (let slot = 0; slot < 2; slot++) {
    if (slotRow < 0 || !isClear) {
      close(12 + 8 * 4);
      continue;
    }
    const gaps = gapsAtSlot(stack);
    const lines = height - cutOut(stack, height);
    height -= lines;
    put(gaps, 12);
    put(16 * i32(isSlotUpright()) + 4 * lines + min(3, forT >> 1), 8 * 4);
    stack = cut;
    isClear = gaps === 0;
    scan(stack, height, isClear && slot === 0);
  }
  putSurface();
  putSteps();
  putFaults();
  putShafts(stack, 3);
  putWell(stack, 6);
  put(height, 20);
  put(cells >> 1, 60);
  put(spare + 1, 8);
  put(6 * min(chain, 1) + min(streak, 5), 12);
  put(forT, 10);
  put(forI, 10);
  return value();
}

/** `floor` is the rows of garbage on the field, and `left` those that the race still needs. */
export function digging(stack: usize, height: i32, spare: i32, floor: i32, left: i32): i32 {
  begin();
  scan(stack, height, false);
  putSurface();
  putRows(stack, floor, 5);
  let buried = 0;
  let before = 0;
  for (let depth = 0; depth < 5; depth++) {
    if (depth >= floor) {
      close(7 + 12 + 5 * 5 + 80);
      continue;
    }
    const x = ctz(~rowOf(stack, floor - 1 - depth));
    const here = heightOf(x) - floor;
    const west = x === 0 ? 9 : heightOf(x - 1) - floor;
    const east = x === WIDTH - 1 ? 9 : heightOf(x + 1) - floor;
    putCover(stack, x, floor - 1);
    put(5 * min(x, WIDTH - 1 - x) + min(4, depth === 0 ? -min(here, 0) : abs(x - before)), 5 * 5);
    put(20 * clamp(here, 0, 3) + 5 * clamp(min(west, east), 0, 3) + clamp(max(west, east), 0, 4), 80);
    before = x;
  }
  // The highest gap that is no part of the garbage.
  if (shafts > 0 && shaftRow(0) >= floor) putCover(stack, shaftColumn(0), shaftRow(0));
  else close(7 + 12);
  for (let x = 0; x < WIDTH; x++) {
    put(heightOf(x) - floor, 6);
    buried += max(0, heightOf(x) - floor);
  }
  const loose = cells - (WIDTH - 1) * floor;
  put(loose, 48);
  put(buried - loose, 10);
  put(overhangs, 5);
  put(height - floor, 10);
  put(spare + 1, 8);
  put(left, 7);
  return value();
}

/** For the NES. `haste` grades how far a piece falls between taps, and a wall can be reached over so many rows. */
export function classic(stack: usize, height: i32, haste: i32, toLeft: i32, toRight: i32): i32 {
  begin();
  scan(stack, height, false);
  putSurface();
  putSteps();
  putFaults();
  putShafts(stack, 2);
  putWell(stack, 5);
  for (let x = 0; x < WIDTH; x++) put(heightOf(x), 17);
  const left = max(heightOf(1), heightOf(2) - 1);
  put(left - toLeft + 5, 10);
  put(left > toLeft ? 1 + max(0, left - heightOf(0)) : 0, 8);
  put(max(heightOf(8), heightOf(7) - 1) - toRight + 6, 11);
  put(height - toLeft + 6, 16);
  put(cells >> 2, 36);
  put(haste, 6);
  return value();
}
