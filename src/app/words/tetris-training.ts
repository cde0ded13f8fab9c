// Tetris's puzzles and lessons in words.
import { plural } from "../../core/text.ts";
import { clearName, wordHarm, wordReason } from "../../tetris/advice/words.ts";
import { isSameChoice } from "../../tetris/bot/situation.ts";
import type { Goal } from "../../tetris/train/task.ts";
import type { TetrisScene } from "../play/tetris.ts";
import type { Subject } from "../train/subject.ts";
import type { TetrisExerciseScene } from "../train/tetris/exercise.ts";
import type { WorkoutScene } from "../train/workout.ts";
import { type Sentence, sentences } from "./tetris-advice.ts";
import { wordProvenance, wordStage, wordTimeLeft } from "./training.ts";

export const TRAINING_NOTE =
  "A piece waits until you drop it, and hold works. Any way to the goal is right, and undo is free until the last piece. A hint shows the first move, and a second one the answer.";

const PURPOSES: Partial<Record<string, string>> = {
  sprint: "in a sprint",
  dig: "to dig",
  score: "for score",
  attack: "in versus",
};

function wordGoal(goal: Goal): string {
  if (goal.type === "move") {
    const coming = goal.pending > 0 ? `, with ${plural(goal.pending, "row")} of garbage coming` : "";
    return `Find the best move ${PURPOSES[goal.aim]}${coming}. You may hold.`;
  }
  const within = `within ${plural(goal.pieces, "piece")}.`;
  if (goal.type === "dig") return `Clear ${plural(goal.lines, "row")} of garbage ${within}`;
  if (goal.type === "tspin") return `Score a ${clearName({ lines: goal.lines, spin: "full" })} ${within}`;
  return `${goal.type === "tetris" ? "Score a Tetris" : "Make a perfect clear"} ${within}`;
}

function wordRules({ pieces, chainLength = 0 }: TetrisExerciseScene["task"]): string {
  const spins = (pieces?.wedged?.others ?? "none") !== "none" && "Any piece can spin.";
  return [spins, chainLength > 1 && `You are on back-to-back ×${chainLength - 1}.`].filter(Boolean).join(" ");
}

function wordOutcome({ task: { goal, origin, solution }, phase, played, lesson }: TetrisExerciseScene): Sentence[] {
  const isAsBefore = played && origin && isSameChoice(played, origin.played);
  const verdicts: Partial<Record<typeof phase, Sentence>> = {
    right: [lesson ? "Done." : "Right.", "good"],
    wrong: [goal.type !== "move" ? "Not this time." : isAsBefore ? "No: that is what you played then." : "No.", "bad"],
  };
  const answer = origin && goal.type === "move" ? `The ${solution[0].piece} ${wordReason(origin.reason)}.` : "";
  return sentences(
    verdicts[phase],
    lesson && [lesson.after],
    [
      answer ||
        (phase === "right" ? "" : `This is one way to ${wordGoal(goal).replace(/^./, (first) => first.toLowerCase())}`),
    ],
    origin && [`In your game the ${origin.played.piece} ${wordHarm(origin.harm)}.`, "dim"],
  );
}

function wordTask(exercise: TetrisExerciseScene, provenance: string): Sentence[] {
  const { task, phase, lesson, piecesLeft } = exercise;
  if (phase !== "open" && phase !== "again") return wordOutcome(exercise);
  const isUnderWay = "pieces" in task.goal && piecesLeft < task.goal.pieces;
  return sentences(
    phase === "again" && ["Not yet. A hint shows how.", "bad"],
    [lesson?.before ?? wordGoal(task.goal)],
    [wordRules(task)],
    [isUnderWay ? `${plural(piecesLeft, "piece")} left.` : provenance, "dim"],
  );
}

/** What a hint would do now, as the label of its key. */
export function hintLabel({ phase, plan, lesson, task }: TetrisExerciseScene): string | undefined {
  if (phase !== "open" && phase !== "again") return undefined;
  return !lesson && (plan.length > 0 || task.goal.type === "move") ? "Show the answer" : "Hint";
}

/** An exercise's field, with all that is to be said beside it. */
export function dressed(
  subject: Subject,
  scene: WorkoutScene<TetrisExerciseScene>,
  exercise: TetrisExerciseScene,
): TetrisScene {
  const { state, outlines, plan, played, phase } = exercise;
  const said = wordTask(exercise, wordProvenance(scene.item));
  const cross = played && (phase === "wrong" ? `your ${played.piece}` : `the ${played.piece} in your game`);
  const title = [wordStage(subject, scene), wordTimeLeft(scene)].filter(Boolean).join(", ");
  return { state, outlines, title, advice: { type: "worded", note: { said, played: cross, plan: plan[0] && plan } } };
}
