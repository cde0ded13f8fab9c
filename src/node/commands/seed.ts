import { dailySeed } from "../../app/games/daily.ts";
import type { Host } from "../../app/host.ts";

export interface SeedOptions {
  readonly seed?: string;
  readonly daily?: boolean;
}

export function seedOf({ seed, daily }: SeedOptions, host: Host): string | undefined {
  return daily ? dailySeed(host) : seed;
}
