// A game of Tetris as an address, with options spelled as the command's flags are.
import { customSetup } from "../../app/games/tetris-choices.ts";
import { choice, range } from "../../app/settings/kinds.ts";
import { RANDOMISER_NAMES } from "../../tetris/engine/randomisers.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import { OPENER_NAMES } from "../../tetris/modes/openers.ts";
import type { TetrisSetup } from "../../tetris/state.ts";
import type { App } from "../app.ts";
import { addressWith, optionIn, seedIn } from "../game/start.ts";
import type { Visit } from "../router.ts";

const NUMBERS = [
  "level",
  "lines",
  "seconds",
  "width",
  "height",
  "previews",
  "gravity",
  "garbage",
  "pressure",
  "burst",
] as const;

/** The setup says what range each has. */
export const wholeNumber = range(0, 0, 10 ** 9).parse;

export function addressOf(setup: Partial<TetrisSetup> & { mode: string }): string {
  const { mode, level, randomiser, type, uncapped, hold, title, deal } = setup;
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, setup[name]]));
  const isUsual = level === modeNamed(mode).levels[0];
  return addressWith(`tetris/${mode}`, {
    ...numbers,
    level: isUsual ? undefined : level,
    randomiser,
    type,
    uncapped,
    "no-hold": hold === false,
    opener: title ?? deal?.name,
    side: deal?.side,
  });
}

export async function choiceIn(app: App, visit: Visit): Promise<Partial<TetrisSetup>> {
  const { rest, query } = visit;
  const mode = modeNamed(rest || app.settings.get("tetris.mode"));
  const given: Partial<TetrisSetup> = {
    ...Object.fromEntries(NUMBERS.map((name) => [name, optionIn(visit, name, wholeNumber)])),
    randomiser: optionIn(visit, "randomiser", choice(RANDOMISER_NAMES).parse),
    type: optionIn(visit, "type", choice(["a", "b"] as const).parse),
    uncapped: query.has("uncapped") || undefined,
    hold: query.has("no-hold") ? false : undefined,
    title: optionIn(visit, "opener", choice(OPENER_NAMES).parse),
  };
  const isBare = Object.values(given).every((value) => value === undefined);
  const isDrill = mode.options.includes("steps");
  const fumen = query.get("fumen");
  const chosen = {
    ...(mode.name === "custom" && isBare ? customSetup(app.settings) : given),
    mode: mode.name,
    seed: seedIn(app, visit),
  };
  if (fumen === null) return isDrill ? { ...chosen, title: given.title ?? OPENER_NAMES[0] } : chosen;
  const { fumenSetup } = await import("../../tetris/fumen/read.ts");
  return { ...chosen, ...fumenSetup(fumen, optionIn(visit, "page", range(1, 1, 10 ** 6).parse) ?? 1, isDrill) };
}
