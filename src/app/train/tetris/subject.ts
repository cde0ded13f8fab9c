// Tetris, as the trainer sees it.
import { InputError } from "../../../core/errors.ts";
import { ratio } from "../../../core/text.ts";
import { validate } from "../../../core/validate.ts";
import { LESSONS } from "../../../tetris/train/lessons.ts";
import { mirroredTask, solves } from "../../../tetris/train/proof.ts";
import { taskSchema } from "../../../tetris/train/schema.ts";
import { type Task, THEMES, type Theme } from "../../../tetris/train/task.ts";
import type { KeyInput } from "../../play/pad.ts";
import type { Skill, Subject } from "../subject.ts";
import { TetrisExercise, type TetrisExerciseScene } from "./exercise.ts";
import { FACETS } from "./facets.ts";

const SKILLS: Record<Theme, Omit<Skill, "theme">> = {
  stacking: { title: "Stacking", usualErrors: 0.04 },
  tspin: { title: "T-spins", usualErrors: 0.15 },
  dig: { title: "Digging", usualErrors: 0.1 },
  "perfect-clear": { title: "Perfect clears", usualErrors: 0.3 },
};

/** The bot cannot judge these, and their pace is not that of a game. */
const EXERCISES = /^(mini|finesse|drill|opener)\b/;

export const tetrisSubject: Subject<KeyInput, TetrisExerciseScene> = {
  game: "tetris",
  label: "Tetris",
  edition: 1,
  skills: THEMES.map((theme) => ({ theme, ...SKILLS[theme] })),
  facets: FACETS,
  rush: [["tspin"], ["tspin", "stacking"], ["tspin", "stacking", "perfect-clear"], THEMES],
  lessons: LESSONS,
  measures: [
    {
      name: "piecesPerSecond",
      title: "Pieces a second",
      of: ({ figures, timeMs }) => figures.piecesPerSecond ?? ratio(figures.pieces, timeMs / 1000),
      format: (rate) => rate.toFixed(2),
    },
    {
      name: "keysPerPiece",
      title: "Keys a piece",
      isLowerBetter: true,
      of: ({ figures }) => figures.keysPerPiece,
      format: (keys) => keys.toFixed(2),
    },
    {
      name: "attackPerMinute",
      title: "Attack a minute",
      of: ({ figures, mode }) => (mode.startsWith("nes") ? undefined : figures.attackPerMinute),
      format: (rate) => rate.toFixed(1),
    },
  ],
  styles: { plain: "" },
  losses: {},
  counts: {
    madeHoles: "holes left",
    cappedWell: "wells capped",
    buriedGarbage: "garbage buried",
    spoiledSlot: "T-slots spoiled",
    madePit: "needless shafts",
    brokeBackToBack: "back-to-backs broken",
    usedUp: "T or I spent on stacking",
    missedPerfectClear: "perfect clears missed",
    letGarbageIn: "garbage let in",
    burned: "needless burns",
  },
  extras: [
    {
      name: "openers",
      title: "Openers",
      about: "TKI, DT Cannon, MKO and more, from real bags, with a guide that fades.",
    },
    {
      name: "finesse",
      title: "Finesse",
      about: "The fewest keys for each place, with more of what your games show to be weak.",
    },
    {
      name: "editor",
      title: "Editor",
      about: "Paint a field, play on it, and ask the bot or the perfect-clear solver.",
    },
  ],
  words: {
    charted: "game",
    skills: "Each kind of move",
    counts: "Mistakes in a game",
    nothing: "Nothing stands out: these games had few mistakes.",
    course: "From the well to the perfect clear, a small puzzle for each idea. Any lesson can be skipped.",
  },
  confirm: "train.next",

  covers: ({ mode }) => !EXERCISES.test(mode),
  // Many modes can only be lost.
  isCharted: ({ outcome }) => outcome !== "unfinished",
  digest: (work, replay) => work.run("digestTetris", replay).result,
  problems: (work, replay, occasions) => work.run("tetrisProblems", replay, occasions).result,
  generate: (work, theme, seed) => work.run("generateTask", theme as Theme, seed).result,
  checkBody: (body) => void validate(taskSchema, body),
  async describe(_, { body }) {
    const task = body as Task;
    if (!solves(task, task.solution)) throw new InputError("its solution does not solve it");
    const { rows, queue, held = null, goal, solution, pieces, chainLength } = task;
    return { rows, queue, held, goal, solution, pieces, chainLength };
  },
  puzzle: (services, { body }, turn) =>
    new TetrisExercise(services, turn % 2 ? mirroredTask(body as Task) : (body as Task)),
  lesson(services, name) {
    const lesson = LESSONS.find((each) => each.name === name) ?? LESSONS[0];
    return new TetrisExercise(services, lesson.task, lesson);
  },
};
