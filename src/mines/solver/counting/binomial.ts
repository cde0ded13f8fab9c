/** `CHOOSE[9 * n + k]` is the number of ways to pick k of n, for n up to 8. */
export const CHOOSE = new Float64Array(81);
for (let n = 0; n <= 8; n++) {
  CHOOSE[9 * n] = 1;
  for (let k = 1; k <= n; k++) CHOOSE[9 * n + k] = (CHOOSE[9 * n + k - 1] * (n - k + 1)) / k;
}

const logFactorials = [0];

export function logChoose(n: number, k: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}
