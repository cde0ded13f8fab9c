import type { Position } from "../../mines/position.ts";
import { reviewGame } from "../../mines/review/review.ts";
import { analyse, study } from "../../mines/solver/analyse.ts";
import { countWins } from "../../mines/solver/autoplay.ts";
import type { Chances } from "../../mines/solver/counting/chances.ts";
import { actionsFor } from "../../mines/solver/dealing/dealer.ts";
import { hintFor } from "../../mines/solver/hint.ts";
import { think } from "../../tetris/bot/bot.ts";
import { advise, reviewPlacements } from "../../tetris/bot/coach.ts";

export const TASKS = {
  actionsFor,
  analyse,
  countWins,
  hintFor,
  think,
  advise,
  reviewPlacements,
  reviewGame,
  chances(position: Position): Chances {
    const { risks, exact } = study(position);
    return { risks, exact };
  },
  /** Does nothing, so that a thread can be started before it is needed. */
  wake() {},
};

export type Tasks = typeof TASKS;
