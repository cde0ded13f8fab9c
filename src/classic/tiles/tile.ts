export const MINE = "*";
export const EMPTY = " ";

export class Tile {
  readonly row: number;
  readonly col: number;
  /** A space for an empty tile, "1" to "8", or "*" for a mine. */
  value: string;
  isFlipped = false;

  constructor(row: number, col: number, value = EMPTY) {
    this.row = row;
    this.col = col;
    this.value = value;
  }

  flip(): void {
    this.isFlipped = true;
  }

  isMine(): boolean {
    return this.value === MINE;
  }

  isEmpty(): boolean {
    return this.value === EMPTY;
  }

  /** The value once flipped, and "#" until then. */
  display(): string {
    return this.isFlipped ? this.value : "#";
  }
}
