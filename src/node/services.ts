import { isatty } from "node:tty";
import type { Notice } from "../app/notices.ts";
import { createServices, type Services } from "../app/services.ts";
import { wordNotice } from "../app/words/notices.ts";
import { InputError } from "../core/errors.ts";
import { createHost } from "./host.ts";
import { warnOf } from "./output.ts";

const reports: string[] = [];
const causes = new Map<string, InputError>();
let show: ((message: string) => void) | undefined;
let printed = 0;

/** Each problem is told once, however often it is met. */
function report(notice: Notice): void {
  const message = wordNotice(notice);
  if (reports.includes(message)) return;
  reports.push(message);
  if ("error" in notice) causes.set(message, notice.error);
  if (show) show(message);
  else releaseReports();
}

/** While a full screen is up, problems are shown on it, starting with any met on the way there. */
export function holdReports(onScreen: (message: string) => void): void {
  show = onScreen;
  if (reports.length > 0) onScreen(reports.length > 1 ? `${reports[0]} (and ${reports.length - 1} more)` : reports[0]);
}

/** Prints the problems that have not been printed yet. */
export function releaseReports(): void {
  show = undefined;
  for (const message of reports.slice(printed)) warnOf(causes.get(message), message);
  printed = reports.length;
}

export function openServices(): Promise<Services> {
  return createServices(createHost(), report);
}

/** Why there can be no full screen, or `undefined` if there can. */
export function missingTerminal(): string | undefined {
  if (!isatty(0)) return "standard input is not a terminal";
  if (!isatty(1)) return "standard output is not a terminal";
  return process.env.TERM === "dumb" ? 'this one is set to "dumb" (TERM)' : undefined;
}

export function requireTerminal(what: string, advice = ""): void {
  const reason = missingTerminal();
  if (reason) throw new InputError(`${what} needs a full-screen terminal, but ${reason}.${advice}`);
}
