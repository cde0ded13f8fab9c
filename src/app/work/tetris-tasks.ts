import { clearsFor, clearsOf } from "../../tetris/advice/clears.ts";
import { advise } from "../../tetris/advice/coach.ts";
import { think } from "../../tetris/bot/bot.ts";
import { failuresAmong } from "../../tetris/perfect/solver.ts";
import { judgePlacements } from "../../tetris/review/judge.ts";

export const TETRIS_TASKS = { quick: { think, advise, clearsFor, clearsOf, failuresAmong }, long: { judgePlacements } };
