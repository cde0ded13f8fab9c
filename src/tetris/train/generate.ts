// Puzzles that are made from a seed. Each is cut from a line that the bot or the solver has played, and then proven.
import { pick, type Random, randomStream } from "../../core/random.ts";
import type { Problem } from "../../core/training.ts";
import { choicesFor } from "../advice/line.ts";
import { holesIn, stackOf } from "../advice/stack.ts";
import { byWeights } from "../bot/by-weights.ts";
import { Search } from "../bot/search.ts";
import { afterMove, type Choice, type Situation } from "../bot/situation.ts";
import { ATTACK, CLASSIC, DIGGING, type Weights } from "../bot/weights.ts";
import { garbageRow } from "../engine/garbage.ts";
import { bag } from "../engine/randomisers.ts";
import { fieldFromRows, GARBAGE, rowsOf } from "../geometry/field.ts";
import { findClear } from "../perfect/solver.ts";
import { modern } from "../rulesets/modern.ts";
import { solves } from "./proof.ts";
import type { Goal, Task, Theme } from "./task.ts";

const IN_SIGHT = 1 + modern.previews;
const BAGS = 6;
const WIDTHS = { playing: 8, solving: 50 };
const TETRISES: Weights = { ...CLASSIC, edgeWell: 1, heldI: 0.3 };

function startOf(rows: readonly string[], random: Random): Situation {
  const queue = Array.from({ length: BAGS }, () => bag(modern.shapes, random, undefined))
    .flat()
    .map(({ name }) => name)
    .join("");
  const field = fieldFromRows(rows, modern);
  return { field, queue, held: undefined, hold: "free", streak: 0, backToBack: false, bag: undefined, pending: 0 };
}

const inSight = (situation: Situation): Situation => ({ ...situation, queue: situation.queue.slice(0, IN_SIGHT) });

function taskAt({ field, queue, held }: Situation, goal: Goal, solution: readonly Choice[]): Task {
  const moves = solution.map(({ piece, facing, x, y, spin }) => ({ piece, facing, x, y, spin }));
  return { rows: rowsOf(field), queue: queue.slice(0, IN_SIGHT), held, goal, solution: moves };
}

/** The bot's moves, each with the position before it. */
function* playedOut(start: Situation, weights: Weights): Generator<[Situation, Search["line"][number]]> {
  for (let situation = start; situation.queue.length > IN_SIGHT; ) {
    const [move] = new Search(inSight(situation), { ...byWeights(weights), width: WIDTHS.playing }).work().line;
    if (!move) return;
    yield [situation, move];
    situation = afterMove(situation, move);
  }
}

/** The last few pieces before a T-spin or a Tetris, from a clean stack that is not yet ready for it. */
function featTask(type: "tspin" | "tetris", pieces: number, random: Random): Task | undefined {
  const turns: [Situation, Choice][] = [];
  for (const [situation, move] of playedOut(startOf([], random), type === "tspin" ? ATTACK : TETRISES)) {
    turns.push([situation, move]);
    const isFeat = type === "tspin" ? move.spin === "full" && move.lines >= 2 : move.lines === 4;
    if (!isFeat || turns.length < pieces + 3) continue;
    const last = turns.slice(-pieces);
    const [first, beforeLastButOne] = [last[0][0], last[pieces - 2][0]].map(({ field }) => stackOf(field));
    // Every piece has to have had a part in it.
    if (first.holes > 0 || beforeLastButOne.slot >= move.lines || beforeLastButOne.readyRows >= 4) continue;
    const solution = last.map(([, choice]) => choice);
    return taskAt(last[0][0], { type, pieces, ...(type === "tspin" && { lines: move.lines }) } as Goal, solution);
  }
  return undefined;
}

/** The end of a four-line perfect clear. */
function perfectTask(pieces: number, random: Random): Task | undefined {
  let situation = startOf([], random);
  // The solver's first answer begins with whatever fits, so a player's first few pieces come before it.
  for (const [before, move] of playedOut(situation, DIGGING)) {
    if (rowsOf(before.field).join("").replaceAll(".", "").length >= 4 * 3) break;
    situation = afterMove(before, move);
  }
  const { field, queue, held = "" } = situation;
  const line = findClear(field, queue[0] + held + queue.slice(1, 8), { steps: 20_000 });
  if (typeof line === "string" || line.length < pieces) return undefined;
  const moves = choicesFor(field, line);
  const start = moves.slice(0, -pieces).reduce(afterMove, situation);
  return holesIn(start.field) > 0 ? undefined : taskAt(start, { type: "perfect", pieces }, moves.slice(-pieces));
}

/** Garbage with some blocks on it, and the most rows that a wide search gets through with so many pieces. */
function digTask(pieces: number, random: Random): Task | undefined {
  let hole = random.below(modern.width);
  const rows = Array.from({ length: 6 }, () => {
    hole = (hole + 1 + random.below(modern.width - 1)) % modern.width;
    return garbageRow(modern.width, hole);
  });
  const [start] = [...playedOut(startOf(rows, random), DIGGING)][2 + random.below(3)];
  for (let lines = pieces - 1; lines >= 2; lines--) {
    const race = { ...byWeights(DIGGING), race: { lines, digs: true }, width: WIDTHS.solving, depth: pieces };
    const { line: steps, wins } = new Search(inSight(start), race).work();
    const isThere = start.field.filter((row) => row.includes(GARBAGE)).length >= lines;
    if (wins && isThere)
      return steps.length === pieces ? taskAt(start, { type: "dig", pieces, lines }, steps) : undefined;
  }
  return undefined;
}

const MAKERS: Record<Theme, { pieces: readonly number[]; make(pieces: number, random: Random): Task | undefined }> = {
  stacking: { pieces: [3, 4, 5], make: (pieces, random) => featTask("tetris", pieces, random) },
  tspin: { pieces: [2, 3, 3, 4], make: (pieces, random) => featTask("tspin", pieces, random) },
  dig: { pieces: [3, 4, 5], make: digTask },
  "perfect-clear": { pieces: [3, 4, 4, 5], make: perfectTask },
};

export function generateTask(theme: Theme, seed: string): Problem<Task> {
  const random = randomStream(seed, `puzzle/${theme}`);
  const pieces = pick(MAKERS[theme].pieces, random);
  for (;;) {
    const task = MAKERS[theme].make(pieces, random);
    if (task && solves(task, task.solution) && !solves(task, task.solution.slice(0, -1)))
      return { theme, grade: pieces - 1, body: task };
  }
}
