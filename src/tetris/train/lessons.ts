// The course: one small puzzle for each idea.
import type { Choice } from "../bot/situation.ts";
import type { Facing } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import type { Task } from "./task.ts";

export interface Lesson {
  readonly name: string;
  readonly title: string;
  /** What is said before it is tried, and after. */
  readonly before: string;
  readonly after: string;
  readonly task: Task;
}

const at = (piece: string, facing: Facing, x: number, y: number, spin: Spin = "none"): Choice => ({
  piece,
  facing,
  x,
  y,
  spin,
});

export const LESSONS: readonly Lesson[] = [
  {
    name: "well",
    title: "Keep a well",
    before: "Four lines at once score most. Fill the gap on the left, and leave the last column open for the I.",
    after: "Stack nine columns flat and keep the tenth open, and every I is a Tetris.",
    task: {
      rows: ["X..XXXXXX.", "X..XXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXX.XXXXX"],
      queue: "OILJSZ",
      goal: { type: "tetris", pieces: 2 },
      solution: [at("O", 0, 1, 3), at("I", 1, 9, 3)],
    },
  },
  {
    name: "hold",
    title: "Use hold",
    before: "The I has come a piece too soon. Hold it, fill the gap with the L, and then take the I back.",
    after: "Hold keeps a piece for when it is needed, or puts off one that has no place.",
    task: {
      rows: ["...XXXXXX.", ".XXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXX.XXXXX"],
      queue: "ILSZOT",
      goal: { type: "tetris", pieces: 2 },
      solution: [at("L", 2, 1, 4), at("I", 1, 9, 3)],
    },
  },
  {
    name: "spin",
    title: "Spin a T",
    before:
      "Turn the T to point right, and soft drop it beside the overhang. Turn it right once more, and then drop it.",
    after:
      "A T that turns into a slot with three corners filled is a T-spin. A double sends as much as a Tetris, for half the lines.",
    task: {
      rows: ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"],
      queue: "TOLJSZ",
      goal: { type: "tspin", pieces: 1, lines: 2 },
      solution: [at("T", 2, 4, 1, "full")],
    },
  },
  {
    name: "slot",
    title: "Build a slot",
    before: "The T fits this gap, but a spin needs a roof over one side of it. Make one with the L, and spin the T in.",
    after: "Look for the T-shaped gap first, and add the roof last, when the T is near.",
    task: {
      rows: ["XXX...XXXX", "XXXX.XXXXX"],
      queue: "LTJSZO",
      goal: { type: "tspin", pieces: 2, lines: 2 },
      solution: [at("L", 0, 2, 2), at("T", 2, 4, 1, "full")],
    },
  },
  {
    name: "triple",
    title: "The T-spin triple",
    before: "Soft drop the T flat, slide it left under the roof, and turn it right. It is kicked down into the shaft.",
    after: "The triple sends most of all, but its roof stays, so plan what goes under it next.",
    task: {
      rows: ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"],
      queue: "TOLJSZ",
      goal: { type: "tspin", pieces: 1, lines: 3 },
      solution: [at("T", 1, 1, 1, "full")],
    },
  },
  {
    name: "dig",
    title: "Dig",
    before:
      "Each row of garbage opens the one below. Fill the top gap so that nothing of the piece stays over the next.",
    after: "Look two gaps down before you place: a block over a gap has to be cleared before that row can be.",
    task: {
      rows: ["XXXX.XXXXX", "XXXXX.XXXX", "X.XXXXXXXX"],
      queue: "LIOSZT",
      goal: { type: "dig", pieces: 2, lines: 2 },
      solution: [at("L", 3, 4, 3), at("I", 1, 5, 3)],
    },
  },
  {
    name: "perfect",
    title: "A perfect clear",
    before:
      "Twelve empty cells take three pieces. A line that clears lets the rows around it meet, so the O can lie on both sides of one.",
    after: "An empty field sends ten lines. The perfect-clear opener builds a shape that most second bags can finish.",
    task: {
      rows: ["XXXXX.....", "XXXXXX....", "XXXXXXX..."],
      queue: "LTOSZJ",
      goal: { type: "perfect", pieces: 3 },
      solution: [at("L", 2, 8, 1), at("T", 2, 6, 2), at("O", 0, 8, 0)],
    },
  },
];
