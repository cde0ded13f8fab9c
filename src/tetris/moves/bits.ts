// A mask as a set of columns, with bit x standing for column x.

/** The mask of the lowest member alone. */
export function onlyFirst(mask: number): number {
  return mask & -mask;
}

/** The lowest member of a mask that has one. */
export function first(mask: number): number {
  return 31 - Math.clz32(onlyFirst(mask));
}

export function withoutFirst(mask: number): number {
  return mask & (mask - 1);
}

export function moreThanOne(mask: number): boolean {
  return withoutFirst(mask) !== 0;
}

export function includes(mask: number, member: number): boolean {
  return ((mask >> member) & 1) === 1;
}
