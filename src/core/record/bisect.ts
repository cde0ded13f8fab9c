/** The least whole number in `low..high` that passes `test`, or `high + 1`. Once passed, `test` must stay passed. */
export function bisect(low: number, high: number, test: (value: number) => boolean): number {
  let from = low;
  let to = high + 1;
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}
