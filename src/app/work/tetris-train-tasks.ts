import { parseHeader } from "../../core/record/replay-reader.ts";
import type { Occasion } from "../../core/training.ts";
import { parseTetrisReplay } from "../../tetris/replay.ts";
import { digestOf } from "../../tetris/train/digest.ts";
import { generateTask } from "../../tetris/train/generate.ts";
import { problemsIn } from "../../tetris/train/own.ts";
import { parseVersusReplay } from "../../tetris/versus/replay.ts";

// A game comes as its text, so that reading it is not the input thread's work either.
const parse = (text: string) => (parseHeader(text).game === "versus" ? parseVersusReplay : parseTetrisReplay)(text);
const digestTetris = (replay: string) => digestOf(parse(replay));
const tetrisProblems = (replay: string, occasions: readonly Occasion[]) => problemsIn(parse(replay), occasions);

export const TETRIS_TRAIN_TASKS = { quick: { digestTetris, generateTask, tetrisProblems }, long: {} };
