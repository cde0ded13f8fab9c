import { InputError } from "./errors.ts";

/** Refuses data that a later release wrote, before its fields are judged by this release's schema. */
export function refuseNewer(what: string, version: unknown, newest: number): void {
  if (typeof version !== "number" || version <= newest) return;
  throw new InputError(
    `a newer Minofield wrote this (${what} version ${version}; this one reads up to ${newest}). Upgrade to open it`,
  );
}
