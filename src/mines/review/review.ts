import type { Outcome } from "../../core/game.ts";
import type { Replay } from "../../core/replay.ts";
import { positionOf } from "../clicks.ts";
import { openedBy } from "../deal.ts";
import { mines } from "../game.ts";
import { type Cell, nameOf } from "../grid.ts";
import { summarise } from "../metrics.ts";
import { inTurn } from "../solver/dealing/fair.ts";
import type { Hint } from "../solver/hint.ts";
import { elapsed, type MinesState, type MinesTypes } from "../state.ts";
import { Judge, type Judgement } from "./judge.ts";

/** A forced guess is a mistake too when it is this much riskier than the best one. */
const POOR_GUESS = 0.05;
const MOST_HESITATIONS = 5;
const SHORTEST_HESITATION_MS = 500;

/** A click that opened something. */
export type ReviewedMove = Judgement & {
  /** How many of the replay's actions came before it. */
  readonly action: number;
  readonly type: "open" | "chord";
  readonly cell: Cell;
  readonly timeMs: number;
  /** Since the last click that opened something. */
  readonly waitMs: number;
  readonly isMistake: boolean;
};

export interface Review {
  readonly outcome: Outcome;
  readonly timeMs: number;
  /** Why a game was lost; `null` if it was not. */
  readonly cause: "bad luck" | "mistake" | null;
  /** The chance of coming through every guess that was taken. */
  readonly survival: number;
  readonly figures: Readonly<Record<string, number>>;
  readonly moves: readonly ReviewedMove[];
  /** The longest waits, as places in `moves`, in order of play. */
  readonly hesitations: readonly number[];
}

function isMistake(judgement: Judgement): boolean {
  if (judgement.verdict === "forced") return judgement.risk > judgement.bestRisk + POOR_GUESS;
  return judgement.verdict === "needless" || judgement.verdict === "mine";
}

/** The marked start cell is a safe move that the numbers do not show. */
function besideStart(start: Cell, risk: number): Judgement {
  const steps = [
    "There is a safe move.",
    `The cell at ${nameOf(start)} is safe.`,
    "It was marked as the start.",
  ] as const;
  const instead: Hint = { kind: "safe", cell: start, risk: 0, steps, clues: [], mentioned: [], mines: [] };
  return { verdict: "needless", risk, instead };
}

/** A fair game has judged a chord's cells one by one, and the verdict is that of the cell that mattered most. */
function judgeClick(judge: Judge, before: MinesState, after: MinesState, targets: readonly number[]): Judgement {
  const { setup } = before;
  const position = positionOf(before);
  const layout = after.ground?.layout;
  if (setup.start && before.opened === 0) return besideStart(setup.start, judge.judge(position, targets).risk);
  if (!setup.fair || !layout) return judge.judge(position, targets);
  const judgements = Array.from(
    inTurn(position, targets, () => layout),
    ([seen, cell]) => judge.judge(seen, [cell]),
  );
  return judgements.findLast(({ verdict }) => verdict !== "safe") ?? judgements[0];
}

export function reviewGame({ setup, actions, timeMs }: Replay<MinesTypes>): Review {
  const judge = new Judge();
  const moves: ReviewedMove[] = [];
  let state = mines.start(setup);
  for (const [index, { time, action }] of actions.entries()) {
    const before = state;
    state = mines.step(state, time, action).state;
    if (action.type !== "open" && action.type !== "chord") continue;
    const targets = openedBy(before, action);
    if (targets.length === 0) continue;
    // Nearly every program spares the first click, so it counts as a guess only where it lost.
    const isFirst = before.opened === 0 && state.outcome !== "lost";
    const judgement: Judgement = isFirst ? { verdict: "first", risk: 0 } : judgeClick(judge, before, state, targets);
    const waitMs = elapsed(state) - (moves.at(-1)?.timeMs ?? 0);
    moves.push({
      action: index,
      type: action.type,
      cell: action.cell,
      timeMs: elapsed(state),
      waitMs,
      ...judgement,
      isMistake: isMistake(judgement),
    });
  }
  const summary = summarise(mines.step(state, timeMs).state);
  const waits = [...moves.keys()].filter((place) => moves[place].waitMs >= SHORTEST_HESITATION_MS);
  return {
    outcome: summary.outcome,
    timeMs: summary.timeMs,
    cause: summary.outcome === "lost" ? (moves.at(-1)?.isMistake ? "mistake" : "bad luck") : null,
    // In a fair game no guess is left to chance.
    survival: moves.reduce((chance, { risk }) => chance * (risk < 1 && !setup.fair ? 1 - risk : 1), 1),
    figures: summary.figures,
    moves,
    hesitations: waits
      .sort((a, b) => moves[b].waitMs - moves[a].waitMs)
      .slice(0, MOST_HESITATIONS)
      .sort((a, b) => a - b),
  };
}
