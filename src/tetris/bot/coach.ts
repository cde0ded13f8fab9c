import type { Replay } from "../../core/replay.ts";
import { plural } from "../../core/text.ts";
import { namesOf } from "../engine/clear.ts";
import { tetris } from "../game.ts";
import { GARBAGE, placed } from "../geometry/field.ts";
import { cellsKey } from "../moves/routes.ts";
import { heightOf, masksOf } from "../moves/rows.ts";
import type { TetrisTypes } from "../state.ts";
import { pieceOf } from "./bot.ts";
import { Evaluator } from "./evaluation.ts";
import { Search } from "./search.ts";
import { type Choice, type Situation, situationOf } from "./situation.ts";
import { ATTACK, DIGGING } from "./weights.ts";

export interface Advice {
  readonly choice: Choice;
  /** A fact about the move or about the line that the bot expects after it, to follow "It". */
  readonly reason: string;
}

const COACH_WIDTH = 200;
/** A clear no more than this many pieces away is one that a move sets up. */
const SOON = 2;
const REVIEW_WIDTH = 16;

function factsOf(field: Situation["field"]): { holes: number; readyRows: number; height: number } {
  const rows = masksOf(field);
  const height = heightOf(rows);
  const evaluator = new Evaluator(DIGGING);
  evaluator.inspect(rows, height);
  return { holes: evaluator.holes, readyRows: evaluator.readyRows, height };
}

export function reasonFor({ field }: Situation, line: Search["line"], digs: boolean): string {
  const nameOf = ({ lines, spin }: Search["line"][number]) =>
    namesOf({ lines, spin, backToBack: false, combo: 0, perfect: false })[0].replace(/^(?!T-|Tetris)./, (letter) =>
      letter.toLowerCase(),
    );
  const [first, ...later] = line;
  const { field: next, cleared } = placed(field, pieceOf(first));
  const [before, after] = [factsOf(field), factsOf(next)];
  const feat = later.find(({ lines, spin }) => lines === 4 || (lines > 0 && spin !== "none"));
  if (after.height === 0) return "clears the whole field";
  if (cleared.some((y) => field[y].includes(GARBAGE))) return "clears a row of garbage";
  if (first.lines > 0 && (digs || first.lines === 4 || first.spin !== "none")) return `scores a ${nameOf(first)}`;
  if (after.holes < before.holes) return "leaves fewer holes";
  if (digs && later.some(({ lines }) => lines > 0))
    return `leads to a clear in ${plural(later.findIndex(({ lines }) => lines > 0) + 1, "more piece")}`;
  if (feat && (feat.spin !== "none" || after.readyRows < 2)) {
    const wait = later.indexOf(feat) + 1;
    return wait <= SOON ? `sets up a ${nameOf(feat)}` : `builds towards a ${nameOf(feat)}, ${wait} pieces on`;
  }
  if (after.readyRows > 0) return "keeps the well open";
  if (first.lines > 0) return `scores a ${nameOf(first)}`;
  return after.holes === before.holes ? "makes no new hole" : "leaves the stack that the bot rates best";
}

export function advise(situation: Situation, digs: boolean): Advice | undefined {
  const { line } = new Search(situation, { weights: digs ? DIGGING : ATTACK, width: COACH_WIDTH }).work();
  return line[0] && { choice: line[0], reason: reasonFor(situation, line, digs) };
}

export interface Verdict extends Advice {
  /** Which piece of the game, from 0. */
  readonly number: number;
  readonly played: Choice;
  /** How much worse the bot rates it than its own choice, in about lines of attack. 0 if it has none better. */
  readonly cost: number;
}

/** Both moves are rated by a search of the same size that has to start with them, so that the two can be compared. */
function judge(situation: Situation, played: Choice, number: number, digs: boolean): Verdict | undefined {
  const beam = { weights: digs ? DIGGING : ATTACK, width: REVIEW_WIDTH };
  const isSame = (a: Choice, b: Choice) =>
    a.piece === b.piece && a.spin === b.spin && cellsKey(pieceOf(a)) === cellsKey(pieceOf(b));
  const rate = (first: Choice) => new Search(situation, { ...beam, allows: (choice) => isSame(choice, first) }).work();
  const [choice] = new Search(situation, beam).work().line;
  if (!choice) return undefined;
  const [best, actual] = [rate(choice), rate(played)];
  // A placement that needs the 180° turn is beyond the bot, and is not judged.
  const cost = actual.line.length > 0 ? Math.max(0, Math.min(99, best.score - actual.score)) : 0;
  return { number, played, choice, cost: Math.round(10 * cost) / 10, reason: reasonFor(situation, best.line, digs) };
}

export function reviewPlacements({ setup, actions, timeMs }: Replay<TetrisTypes>): Verdict[] {
  const verdicts: Verdict[] = [];
  let state = tetris.start(setup);
  let seen = state.piece && situationOf(state);
  const take = (time: number, action?: (typeof actions)[number]["action"]) => {
    const step = tetris.step(state, time, action);
    const lock = step.events.find((event) => event.type === "locked");
    if (lock && seen) {
      const { shape, facing, x, y } = lock.piece;
      const verdict = judge(
        seen,
        { piece: shape.name, facing, x, y, spin: lock.clear.spin },
        state.tally.pieces,
        state.goal.dug !== undefined,
      );
      if (verdict) verdicts.push(verdict);
    }
    state = step.state;
    if (lock || !seen) seen = state.piece && situationOf(state);
  };
  for (const { time, action } of [...actions, { time: timeMs, action: undefined }]) {
    // Time is taken in the game's own steps, so that no two pieces lock in one.
    while (tetris.due(state) <= time) take(tetris.due(state));
    take(time, action);
  }
  return verdicts;
}
