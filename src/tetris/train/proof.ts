// A puzzle is given only if real keys, pressed in a real game, solve it.
import { keysTo } from "../bot/hands.ts";
import { type Choice, choiceOf, pieceOf } from "../bot/situation.ts";
import { startWith, tetris } from "../game.ts";
import { mirrored, mirroredLetters } from "../geometry/mirror.ts";
import { cellsKey, cellsOf, FACINGS, type Piece } from "../geometry/piece.ts";
import { modeNamed } from "../modes/all.ts";
import { WIDTH } from "../moves/rows.ts";
import { shapeNamed, withGravity } from "../rulesets/modern.ts";
import { tetrisSetup } from "../setup.ts";
import type { PieceLocked } from "../state.ts";
import { isSolved, rulesOfTask, type Task } from "./task.ts";

export function solves(task: Task, moves: readonly Choice[]): boolean {
  const { rows, queue, held } = task;
  const setup = tetrisSetup({ mode: "zen", seed: "proof", start: { rows, queue, held } });
  let state = startWith(withGravity(rulesOfTask(task), 0), {}, setup, modeNamed("zen").script?.(setup));
  const locks: PieceLocked[] = [];
  for (const move of moves) {
    const keys = keysTo(state, move);
    // The pieces after the puzzle's own are random, so a solution cannot rest on one.
    if (!keys || locks.length + Number(!held && (state.held !== undefined || keys[0] === "hold")) >= queue.length)
      return false;
    for (const button of keys) {
      const step = tetris.step(state, 0, { type: "tap", button });
      state = step.state;
      locks.push(...step.events.filter((event) => event.type === "locked"));
    }
    const verdict = isSolved(task, locks);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

function mirroredChoice(choice: Choice): Choice {
  const shape = shapeNamed(mirroredLetters(choice.piece));
  const cells = cellsOf(pieceOf(choice)).map(([x, y]) => [WIDTH - 1 - x, y]);
  const key = cellsKey({ shape: { ...shape, cells: [cells as [number, number][]] }, facing: 0, x: 0, y: 0 });
  const pieces = FACINGS.flatMap((facing) => cells.map(([x, y]): Piece => ({ shape, facing, x, y })));
  return choiceOf(pieces.find((piece) => cellsKey(piece) === key) as Piece, choice.spin);
}

/** The puzzle left for right, or as it is if its solution needs one of the I's kicks, which are not symmetric. */
export function mirroredTask(task: Task): Task {
  const { goal, solution, origin } = task;
  const other: Task = {
    ...task,
    ...mirrored(task),
    goal: goal.type === "move" ? { ...goal, answers: goal.answers.map(mirroredChoice) } : goal,
    solution: solution.map(mirroredChoice),
    origin: origin && { ...origin, played: mirroredChoice(origin.played) },
  };
  return solves(other, other.solution) ? other : task;
}
