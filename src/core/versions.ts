import { InputError } from "./errors.ts";
import type { Game, GameTypes } from "./game.ts";

/** Refuses data that a later release wrote, before its fields are judged by this release's schema. */
export function refuseNewer(what: string, version: unknown, newest: number): void {
  if (typeof version === "number" && version > newest) throw new InputError({ code: "newer", what, version, newest });
}

/** The game as it was when a replay was recorded. Whatever runs a replay's actions has to run them through this. */
export function rulesOf<P extends GameTypes>(game: Game<P>, { rules = 1 }: { readonly rules?: number }): Game<P> {
  refuseNewer(`${game.name} rules`, rules, game.rules);
  const found = [game, ...(game.earlier ?? [])].find((edition) => edition.rules === rules);
  if (!found) throw new InputError(`there are no ${game.name} rules of version ${rules}`);
  return found;
}
