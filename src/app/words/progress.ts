/** For a review that is still filling in. */
export function wordProgress(share: number): string {
  return `Judging the moves: ${Math.floor(100 * share)}%.`;
}
