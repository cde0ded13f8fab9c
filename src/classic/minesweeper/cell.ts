/** One cell of a `Board`. It does not know its position. */
export class Cell {
  exposed = false;
  flagged = false;
  bomb = false;
  /** Means nothing for a cell that is itself a bomb. */
  adjacentBombCount = 0;
}
