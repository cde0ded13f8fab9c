// Minesweeper, as the trainer sees it.
import * as v from "valibot";
import { clockTime } from "../../../core/text.ts";
import { validate, wholeNumber } from "../../../core/validate.ts";
import { WASTE_NAMES } from "../../../mines/efficiency/words.ts";
import { THEMES, type Theme } from "../../../mines/pattern.ts";
import { LONGEST_SIDE } from "../../../mines/size.ts";
import type { Loss } from "../../../mines/train/digest.ts";
import { LESSONS, questionIn } from "../../../mines/train/lessons.ts";
import { type Question, turned } from "../../../mines/train/question.ts";
import type { Skill, Subject } from "../subject.ts";
import type { MinesExerciseScene, Pointing } from "./exercise.ts";
import { MinesLesson } from "./lesson.ts";
import { MinesPuzzle } from "./puzzle.ts";

const SKILLS: Record<Theme, Omit<Skill, "theme">> = {
  basic: { title: "Single numbers", usualErrors: 0.005 },
  "1-1": { title: "1-1", allowance: 1 },
  "1-2": { title: "1-2", allowance: 1 },
  "1-2-1": { title: "1-2-1", allowance: 1 },
  "1-2-2-1": { title: "1-2-2-1", allowance: 1 },
  hole: { title: "Holes", allowance: 1 },
  reduction: { title: "Reductions", allowance: 1.2 },
  corner: { title: "Corners", allowance: 1.3 },
  counting: { title: "Counting mines", allowance: 1.6 },
  chain: { title: "Chains", allowance: 1.6 },
  guess: { title: "Guessing", usualErrors: 0.15 },
};

const LOSSES: Record<Loss, string> = {
  luck: "Bad luck in a forced guess",
  opening: "Bad luck seeking an opening",
  slip: "A slip by a single number",
  misread: "A misread pattern",
  wrongFlag: "A chord on a wrong flag",
  needless: "A guess beside a safe move",
  speed: "A risk taken for speed",
  poorGuess: "A poor choice of guess",
};

const side = wholeNumber(0, LONGEST_SIDE - 1);
const cell = v.tuple([side, side]);
const questionSchema = v.pipe(
  v.object({
    goal: v.picklist(["safe", "guess"]),
    rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[0-8#F]{1,255}$/))), v.maxLength(LONGEST_SIDE)),
    mines: wholeNumber(0, LONGEST_SIDE ** 2),
    key: cell,
    area: v.optional(v.tuple([cell, cell])),
  }),
  v.check(({ rows, key }) => rows[key[0]]?.[key[1]] === "#" && rows.every(({ length }) => length === rows[0].length)),
);

export const minesSubject: Subject<Pointing, MinesExerciseScene> = {
  game: "mines",
  label: "Minesweeper",
  edition: 1,
  skills: THEMES.map((theme) => ({ theme, ...SKILLS[theme] })),
  rush: [
    ["basic"],
    ["1-1", "1-2"],
    ["1-2-1", "1-2-2-1", "hole"],
    ["1-1", "1-2", "hole", "reduction"],
    ["reduction", "corner"],
    ["reduction", "corner", "counting"],
    ["corner", "counting", "chain"],
  ],
  lessons: LESSONS,
  measures: [
    {
      name: "timeMs",
      title: "Time",
      isLowerBetter: true,
      of: ({ result }) => result,
      format: (ms) => clockTime(ms, 1),
    },
    {
      name: "bbbvPerSecond",
      title: "3BV/s",
      of: ({ figures }) => figures.bbbvPerSecond,
      format: (rate) => rate.toFixed(2),
    },
    {
      name: "efficiency",
      title: "Efficiency",
      of: ({ figures }) => figures.efficiency,
      format: (share) => `${Math.round(100 * share)}%`,
    },
  ],
  styles: { flags: "with flags", "no flags": "without flags" },
  losses: LOSSES,
  counts: WASTE_NAMES,
  words: {
    charted: "win",
    skills: "Each pattern",
    counts: "Wasted in a game",
    nothing: "Nothing stands out: these games seldom needed a pattern. Try a larger board.",
    course: "From the rules to the patterns, on real boards. Any lesson can be skipped.",
  },
  confirm: "mines.open",

  isCharted: ({ outcome }) => outcome === "won",
  digest: (work, replay) => work.run("digestMines", replay).result,
  problems: (work, replay, occasions) => work.run("minesProblems", replay, occasions).result,
  generate: (work, theme, seed) => work.run("generateProblem", theme as Theme, seed).result,
  checkBody: (body) => void validate(questionSchema, body),
  async describe(work, { body }) {
    const { goal, mines, rows } = body as Question;
    const answers = await work.run("answersTo", body as Question).result;
    const flags = rows.flatMap((row, at) => [...row.matchAll(/F/g)].map(({ index }) => [at, index]));
    return { goal, mines, rows: rows.map((row) => row.replaceAll("F", "#")), flags, answers };
  },
  puzzle: ({ host }, { body }, turn) => new MinesPuzzle(host.work, turned(body as Question, turn)),
  lesson({ host }, name) {
    const lesson = LESSONS.find((each) => each.name === name) ?? LESSONS[0];
    const question = questionIn(lesson);
    return question ? new MinesPuzzle(host.work, question, lesson) : new MinesLesson(host.work, lesson);
  },
};
