import { focused } from "../../../app/games/finesse.ts";
import { newTetrisGame } from "../../../app/games/tetris.ts";
import { choice as oneOf } from "../../../app/settings/kinds.ts";
import { within } from "../../../core/errors.ts";
import { modeNamed } from "../../../tetris/modes/all.ts";
import { OPENER_NAMES } from "../../../tetris/modes/openers.ts";
import type { Side } from "../../../tetris/openers/opener.ts";
import type { TetrisSetup } from "../../../tetris/state.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { seedOf } from "../seed.ts";
import { startGame } from "../start-game.ts";
import type { VersusOptions } from "./versus.ts";

interface TetrisOptions extends VersusOptions, Omit<Partial<TetrisSetup>, "seed"> {
  readonly fumen?: string;
  readonly page?: number;
  readonly opener?: string;
  readonly side?: Side;
}

/** With no mode named, an option that belongs to one mode chooses it. */
function impliedMode(options: TetrisOptions): string | undefined {
  if (options.side) return "opener";
  if (options.opener !== undefined)
    return OPENER_NAMES.some((name) => name === options.opener?.toLowerCase()) ? "drill" : "opener";
  if (options.type || options.garbage || options.uncapped) return "nes";
  if ((options.pressure ?? options.burst) !== undefined) return "survival";
  const isCustom = [options.width, options.height, options.randomiser, options.previews, options.hold].some(
    (value) => value !== undefined,
  );
  if (isCustom || (options.gravity !== undefined && (options.lines || options.seconds))) return "custom";
  if (options.seconds !== undefined) return "ultra";
  return (options.fumen ?? options.gravity) !== undefined && !options.level && !options.lines ? "zen" : undefined;
}

export async function playTetris(named: string | undefined, given: TetrisOptions): Promise<void> {
  const options = { ...given, hold: given.hold === false ? false : undefined };
  const { fumen, page, opener, side, daily, pace, rounds, rules, bot, trace, twoPlayers, ...choice } = options;
  const isVersus = (pace ?? rounds ?? rules ?? bot ?? trace ?? twoPlayers) !== undefined;
  if (named === "versus" || (isVersus && !named)) return (await import("./versus.ts")).playVersus(options);
  if (pace !== undefined) throw new UsageError("--pace is for versus");
  if ((rules ?? trace) !== undefined) throw new UsageError("--rules and --trace are for versus");
  if (isVersus) throw new UsageError("--rounds, --bot and --two-players are for versus");
  if (page !== undefined && fumen === undefined) throw new UsageError("--page needs a --fumen");
  const mode = named ?? impliedMode(options);
  if (mode === "opener") return (await import("./openers.ts")).playOpener({ ...choice, fumen, opener, side, daily });
  if (side) throw new UsageError("--side is for opener");
  if (opener !== undefined && mode !== "drill")
    throw new UsageError(`${mode} does not take --opener, which is for opener and drill`);
  const services = await openServices();
  const isDrill = mode !== undefined && modeNamed(mode).options.includes("steps");
  const position =
    fumen === undefined ? {} : (await import("../../../tetris/fumen/read.ts")).fumenSetup(fumen, page ?? 1, isDrill);
  const title = checkUsage(() =>
    opener === undefined ? undefined : within("--opener", () => oneOf(OPENER_NAMES).parse(opener)),
  );
  const chosen = await focused(services, { ...choice, ...position, mode, title, seed: seedOf(options, services.host) });
  const game = checkUsage(() => newTetrisGame(services.settings, chosen));
  requireTerminal("Tetris");
  return startGame(services, game, { daily });
}
