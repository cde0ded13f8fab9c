/** A few words that tell a game on a chosen seed from a random one. */
export function seedLabel(seed: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(seed) ? `daily ${seed.slice(5)}` : "seeded";
}
