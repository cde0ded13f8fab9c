import { TETRIS_TRAIN_TASKS } from "../../app/work/tetris-train-tasks.ts";
import { serve } from "./serve.ts";

serve(TETRIS_TRAIN_TASKS);
