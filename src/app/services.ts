import { plural } from "../core/text.ts";
import type { Host, Report } from "./host.ts";
import { Settings } from "./settings/settings.ts";
import { Archive } from "./store/archive.ts";

/** What every way of playing shares, on screen or line by line. */
export interface Services {
  readonly host: Host;
  readonly archive: Archive;
  readonly settings: Settings;
  readonly report: Report;
}

/** Each problem reaches `tell` once, however often it is met. */
export async function createServices(host: Host, tell: Report): Promise<Services> {
  const told = new Set<string>();
  const report = (message: string) => {
    if (told.has(message)) return;
    told.add(message);
    tell(message);
  };
  return { host, report, archive: new Archive(host, report), settings: await Settings.load(host.config, report) };
}

/** Keeps games that were left after a few moves from piling up. Returns a sentence about that, if any were moved. */
export async function tidySaves(services: Services): Promise<string | undefined> {
  if (services.archive.saved().length < 2) return undefined;
  const count = (await import("./store/brief-games.ts")).shelveBriefGames(services);
  return count > 0 ? `${plural(count, "earlier game")} of a few moves went to the history.` : undefined;
}
