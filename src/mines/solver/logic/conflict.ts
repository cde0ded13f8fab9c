import { InputError } from "../../../core/errors.ts";
import { listOf, plural } from "../../../core/text.ts";
import { cellAt, nameOf } from "../../grid.ts";
import type { Position } from "../../position.ts";
import type { Workspace } from "../workspace.ts";
import { Knowledge } from "./knowledge.ts";

const MOST_NAMED = 12;
/** The most counts to spend on making a set smaller. The set is a true one at every stage. */
const MOST_COUNTS = 600;

/**
 * Cuts a list of clues that cannot all hold down to one from which none can be spared. It drops long runs first, so
 * a few clues among thousands are found in few counts.
 */
export function minimalConflict(knowledge: Knowledge, clues: readonly number[], usesTotal: boolean): number[] {
  const { counter } = knowledge.workspace;
  let kept = [...clues];
  let counts = usesTotal && kept.length > MOST_COUNTS ? MOST_COUNTS : 0;
  for (let run = 2 ** Math.floor(Math.log2(kept.length)); run >= 1; run /= 2) {
    let from = 0;
    while (from < kept.length && counts < MOST_COUNTS) {
      counts++;
      const rest = kept.toSpliced(from, run);
      if (counter.count(knowledge, rest, usesTotal) === "impossible") kept = rest;
      else from += run;
    }
  }
  return kept;
}

/** Says why no layout fits a position. */
export function conflictIn(position: Position, workspace: Workspace): InputError {
  const knowledge = Knowledge.of(position, workspace);
  knowledge.prune();
  const named = (clue: number) => `the ${position.cells[clue]} at ${nameOf(cellAt(position, clue))}`;
  const broken = knowledge.clues.find((clue) => knowledge.isBroken(clue));
  const prefix = "this position is impossible";
  if (broken !== undefined) {
    return new InputError(
      `${prefix}: ${named(broken)} has only ${plural(knowledge.unknownAround[broken], "hidden neighbour")}`,
    );
  }
  if (position.mines > knowledge.unknown) {
    return new InputError(
      `${prefix}: ${plural(position.mines, "mine")} cannot fit in ${plural(knowledge.unknown, "hidden cell")}`,
    );
  }
  const usesTotal = workspace.counter.count(knowledge, knowledge.clues, false) !== "impossible";
  const clues = minimalConflict(knowledge, knowledge.clues, usesTotal);
  if (usesTotal && clues.length > MOST_NAMED) {
    return new InputError(
      `${prefix}: the numbers agree with each other, but not with a total of ${plural(position.mines, "mine")}`,
    );
  }
  const more = clues.length > MOST_NAMED ? [plural(clues.length - MOST_NAMED, "more number")] : [];
  const total = usesTotal ? [`a total of ${plural(position.mines, "mine")}`] : [];
  const parts = [...clues.slice(0, MOST_NAMED).map(named), ...more, ...total];
  return new InputError(`${prefix}: ${listOf(parts)} cannot ${parts.length > 2 ? "all" : "both"} be right`);
}
