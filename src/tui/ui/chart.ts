const EIGHTHS = " ▁▂▃▄▅▆▇█";
const ASCII_EIGHTHS = " __..==##";

/** One column for each value, `height` rows tall, scaled from `least` to the greatest value. */
export function barChart(
  values: readonly number[],
  height: number,
  unicode: boolean,
  least = Math.min(...values),
): string[] {
  const most = Math.max(...values);
  const share = (value: number) => (most === least ? 0.5 : (value - least) / (most - least));
  const eighths = values.map((value) => 1 + Math.round(share(value) * (8 * height - 1)));
  return Array.from({ length: height }, (_, row) => {
    const below = 8 * (height - 1 - row);
    return eighths.map((bar) => (unicode ? EIGHTHS : ASCII_EIGHTHS)[Math.max(0, Math.min(8, bar - below))]).join("");
  });
}
