/** Never 0% or 100% for what is not certain. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (100 * chance < step) return `<${step}%`;
  if (100 * chance > 100 - step) return `>${100 - step}%`;
  return `${Number((100 * chance).toFixed(decimals))}%`;
}
