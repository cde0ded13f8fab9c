// All that runs away from the input thread. Inputs and results are plain data, since they are copied between threads.
import type { Position } from "../../mines/position.ts";
import { judgeMoves } from "../../mines/review/moves.ts";
import { analyse, study } from "../../mines/solver/analyse.ts";
import { countWins } from "../../mines/solver/autoplay.ts";
import type { Chances } from "../../mines/solver/counting/chances.ts";
import { actionsFor } from "../../mines/solver/dealing/dealer.ts";
import { adviceFor } from "../../mines/solver/hint.ts";
import { think } from "../../tetris/bot/bot.ts";
import { advise } from "../../tetris/bot/coach.ts";
import { judgePlacements } from "../../tetris/review/judge.ts";

/** What a player is waiting for. */
export const QUICK_TASKS = {
  actionsFor,
  analyse,
  countWins,
  adviceFor,
  think,
  advise,
  chances(position: Position): Chances {
    const { risks, exact } = study(position);
    return { risks, exact };
  },
  /** Does nothing, so that a thread can be started before it is needed. */
  wake() {},
};

/** Generators, whose parts are passed on as they come. */
export const LONG_TASKS = { judgeMoves, judgePlacements };

export type QuickTasks = typeof QUICK_TASKS;
export type LongTasks = typeof LONG_TASKS;
