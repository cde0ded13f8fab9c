import type { Host } from "./host.ts";
import type { Report } from "./notices.ts";
import { Settings } from "./settings/settings.ts";
import { Archive } from "./store/archive.ts";

/** What every controller shares. */
export interface Services {
  readonly host: Host;
  readonly archive: Archive;
  readonly settings: Settings;
  readonly report: Report;
}

export async function createServices(host: Host, report: Report): Promise<Services> {
  return { host, report, archive: new Archive(host, report), settings: await Settings.load(host.config, report) };
}

/** Keeps games that were left after a few moves from piling up. Says how many it moved to the history. */
export async function tidySaves(services: Services): Promise<number> {
  if ((await services.archive.saves()).length < 2) return 0;
  return (await import("./store/brief-games.ts")).shelveBriefGames(services);
}
