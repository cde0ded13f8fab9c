// Puzzles from a player's own games. A move becomes one only if a deeper search agrees that the better move is clear.
import type { Occasion, Problem } from "../../core/training.ts";
import { type Aim, aimOf } from "../advice/aim.ts";
import { adviceOn } from "../advice/coach.ts";
import { isDamage } from "../advice/harm.ts";
import { bestLine, type Line } from "../advice/line.ts";
import { choicesOf, lettersIn } from "../bot/choices.ts";
import { PLAIN_RULES } from "../bot/in-force.ts";
import { type Choice, isSameChoice, type Situation } from "../bot/situation.ts";
import { countsChain } from "../engine/attack.ts";
import { rowsOf } from "../geometry/field.ts";
import { GUIDELINE_PIECES } from "../geometry/srs.ts";
import { judge } from "../review/judge.ts";
import { type AnyReplay, isVersus, type Turn, turnsOf } from "../review/turns.ts";
import { themeOf } from "./digest.ts";
import { solves } from "./proof.ts";
import type { Goal, Task } from "./task.ts";

/** Every move gets the first search, and the most promising few the second. */
const WIDTHS = { sorting: 6, deep: 400 };
const PROMISING = 8;
/** In lines of attack: a move this near the best is right too, and the one that was played has to be further off than that. */
const MARGINS = { right: 1, wrong: 2 };
const MOST_ANSWERS = 4;
/** On a higher stack, the question is only what still fits. */
const HIGHEST = 16;

function movesIn(situation: Situation): Choice[] {
  return lettersIn(situation).flatMap((letter) => choicesOf(situation, letter));
}

/** The best lines of all that begin differently, the best first. */
function rankedLines(situation: Situation, aim: Aim, known: Choice): Line[] {
  const ranked = (moves: readonly Choice[], width: number) =>
    moves.map((move) => bestLine(situation, aim, width, [move])).sort((a, b) => b.worth - a.worth);
  const others = movesIn(situation).filter((move) => !isSameChoice(move, known));
  const promising = ranked(others, WIDTHS.sorting).slice(0, PROMISING);
  return ranked([known, ...promising.map(({ steps }) => steps[0])], WIDTHS.deep);
}

function problemAt(turns: readonly Turn[], aim: Aim): Problem<Task> | undefined {
  const [{ situation, played }] = turns;
  const { field, queue, held, hold, backToBack, streak, pending } = situation;
  // A puzzle has hold and all the time in the world, so it has to be from a game in which the same moves could be made.
  if (hold !== "free" || queue.length < 2 || (aim.type === "score" && aim.isInstant)) return undefined;
  if (rowsOf(field).length > HIGHEST) return undefined;
  const { cost, harm, plan } = judge(turns, aim, WIDTHS.deep);
  if (!harm || cost < MARGINS.wrong || harm.type === "delayedWin") return undefined;
  const lines = rankedLines(situation, aim, plan[0]);
  const answers = lines
    .filter(({ worth }) => worth >= lines[0].worth - MARGINS.right)
    .map(({ steps: [first] }) => first);
  const { plan: solution, reason } = adviceOn(situation, lines[0], aim);
  const isPerfect = lines[0].ending === "perfect";
  const isClear = answers.length <= MOST_ANSWERS && !answers.some((move) => isSameChoice(move, played));
  if (!isPerfect && (!isClear || reason.type === "bestStack")) return undefined;
  const goal: Goal = isPerfect
    ? { type: "perfect", pieces: solution.length }
    : { type: "move", answers: answers.map(({ lines: _, ...choice }) => choice), aim: aim.type, pending };
  const start = { rows: rowsOf(field), queue, held, chain: backToBack, streak };
  const { pieces, attack } = situation.rules ?? PLAIN_RULES;
  const rules = {
    ...(pieces.kicks !== GUIDELINE_PIECES.kicks && { pieces }),
    ...(countsChain(attack) && { chainLength: situation.chainLength }),
  };
  const task = { ...start, ...rules, goal, solution, origin: { played, harm, reason } };
  const grade = isPerfect
    ? solution.length - 1
    : 1 + Number(answers.length < 3) + Number("wait" in reason) + Number(!isDamage(harm));
  return solves(task, solution)
    ? { theme: themeOf({ aim, harm, reason }), grade: Math.max(1, Math.min(5, grade)), body: task }
    : undefined;
}

/** For each occasion, its puzzle if it makes one. */
export function problemsIn(replay: AnyReplay, occasions: readonly Occasion[]): (Problem<Task> | undefined)[] {
  const turns = turnsOf(replay);
  return occasions.map(
    ({ key }) => turns[key] && problemAt(turns.slice(key), aimOf(turns[key].state, { isVersus: isVersus(replay) })),
  );
}
