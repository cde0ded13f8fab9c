import type { Host } from "./host.ts";

/** The UTC date, so that everybody has the same game on the same day. */
export function dailySeed(host: Host): string {
  return host.date().toISOString().slice(0, 10);
}
