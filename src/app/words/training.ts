// Workouts in words, for any game.
import { clockTime, grouped, plural } from "../../core/text.ts";
import { isImported } from "../store/entry.ts";
import type { Item, Plan } from "../train/plans.ts";
import { type Subject, titleOf } from "../train/subject.ts";
import type { TrainerScene } from "../train/trainer.ts";
import { RUSH, THEME_PUZZLES, TODAY_MS, type WorkoutScene } from "../train/workout.ts";
import { localTime } from "./entries.ts";

type Scene = WorkoutScene<unknown>;

const MINUTE_MS = 60_000;

export const RUSH_RULES = `Solve as many puzzles as you can in ${RUSH.ms / MINUTE_MS} minutes. They get harder, and ${RUSH.misses} misses end it. The clock stops while a miss is explained.`;

export function planTitle(subject: Subject, plan: Plan): string {
  if (plan.type === "theme") return titleOf(subject, plan.theme);
  return { today: "Today's training", course: "Course", rush: "Rush" }[plan.type];
}

/** How far it has come. */
export function wordStage(subject: Subject, { plan, item, count, right, missed }: Scene): string {
  if (item?.type === "lesson") {
    const place = subject.lessons.findIndex(({ name }) => name === item.name) + 1;
    return `Lesson ${place} of ${subject.lessons.length}: ${item.title}`;
  }
  if (plan.type === "rush") return `${right} solved, ${missed} of ${RUSH.misses} misses`;
  const stage =
    plan.type === "theme" ? `${titleOf(subject, plan.theme)}: ${count} of ${THEME_PUZZLES}` : `Puzzle ${count}`;
  return `${stage}, level ${item?.puzzle.grade}`;
}

export function wordTimeLeft({ plan, leftMs }: Scene): string {
  if (leftMs === undefined) return "";
  return plan.type === "rush" ? clockTime(leftMs + 999) : `${Math.ceil(leftMs / MINUTE_MS)} min`;
}

/** Where a puzzle comes from. It never tells the theme, which would be a hint. */
export function wordProvenance(item: Item | undefined): string {
  if (item?.type === "due") return "You have met this one before, another way round.";
  if (item?.type !== "own") return "";
  const { entry, cause } = item;
  const who = isImported(entry) ? entry.player : "You";
  if (!who) return `It is from a ${cause} in an imported game.`;
  return `${who} ${cause === "pause" ? "paused" : "went wrong"} here on ${localTime(entry.at).slice(0, 10)}.`;
}

/** What stands in place of an exercise: a heading, a few words, and the label for going on. */
export function wordInterlude(subject: Subject, scene: Scene): { title: string; text: string; onward?: string } {
  const { plan, phase, right, missed, bestRush } = scene;
  const title = planTitle(subject, plan);
  const record = bestRush === undefined ? "" : ` Your best is ${bestRush}.`;
  if (phase === "ready") return { title, text: RUSH_RULES + record, onward: "Start" };
  if (phase !== "over") return { title, text: plan.type === "course" ? "" : "Choosing a puzzle…" };
  if (plan.type === "course") {
    const text = "That is the whole course. Now play: every mistake that you make becomes a puzzle here.";
    return { title: "The end of the course", text, onward: "Try some puzzles" };
  }
  if (plan.type === "rush") {
    const verdict =
      right > (bestRush ?? 0) ? `A new record${bestRush ? `, past your ${bestRush}` : ""}.` : record.trim();
    return { title: `${plural(right, "puzzle")} solved`, text: verdict, onward: "Again" };
  }
  const score = right + missed > 0 ? `${right} of ${right + missed} right.` : "You skipped every puzzle.";
  const text = `${score}${missed > 0 ? " What you missed will come back, another way round." : ""}`;
  return { title: plan.type === "today" ? "That is today's training" : `${title}: done`, text, onward: "Go on" };
}

/** The ways to train, each with where the player stands in it. */
export function offersOf(
  { lessons, words }: Subject,
  scene: TrainerScene,
): { plan: Plan; status: string; about: string }[] {
  const { due, waiting, lessonsDone, bestRush } = scene;
  const done = lessons.filter(({ name }) => lessonsDone.has(name)).length;
  return [
    {
      plan: { type: "today" },
      status: `${grouped(due)} due, ${grouped(waiting)} new from your games`,
      about: `${TODAY_MS / MINUTE_MS} minutes of what is due, what went wrong in your games, and what is weak.`,
    },
    {
      plan: { type: "course" },
      status: `${done} of ${lessons.length} lessons`,
      about: words.course,
    },
    {
      plan: { type: "rush" },
      status: bestRush === undefined ? "no record yet" : `best ${bestRush}`,
      about: RUSH_RULES,
    },
  ];
}

export function wordForm({ right, tried }: TrainerScene["forms"][number]): string {
  return tried > 0 ? `${right} of the last ${tried} right` : "not tried";
}

export function wordAnalysing({ done, total }: { done: number; total: number }): string {
  return `Analysing your games: ${grouped(done)} of ${grouped(total)}.`;
}
