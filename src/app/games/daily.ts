import type { Host } from "../host.ts";

/** The UTC date, so that everybody has the same game on the same day. */
export function dailySeed(host: Host): string {
  return host.date().toISOString().slice(0, 10);
}

/** A few words that tell a game on a chosen seed from a random one. */
export function seedLabel(seed: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(seed) ? `daily ${seed.slice(5)}` : "seeded";
}
