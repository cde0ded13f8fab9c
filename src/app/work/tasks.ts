// All that runs away from the input thread. Inputs and results are plain data, since they are copied between threads.
import { CLICKS_TASKS } from "./clicks-tasks.ts";
import { DEALING_TASKS } from "./dealing-tasks.ts";
import { FILE_TASKS } from "./file-tasks.ts";
import { MINES_TASKS } from "./mines-tasks.ts";
import { TETRIS_TASKS } from "./tetris-tasks.ts";
import { TETRIS_TRAIN_TASKS } from "./tetris-train-tasks.ts";
import { TRAIN_TASKS } from "./train-tasks.ts";

export const TASKS = {
  /** What a player is waiting for. */
  quick: {
    ...DEALING_TASKS.quick,
    ...MINES_TASKS.quick,
    ...CLICKS_TASKS.quick,
    ...TETRIS_TASKS.quick,
    ...FILE_TASKS.quick,
    ...TRAIN_TASKS.quick,
    ...TETRIS_TRAIN_TASKS.quick,
  },
  /** Generators, whose parts are passed on as they come. */
  long: { ...MINES_TASKS.long, ...TETRIS_TASKS.long },
};

export type QuickTasks = typeof TASKS.quick;
export type LongTasks = typeof TASKS.long;
