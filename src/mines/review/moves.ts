import type { Replay } from "../../core/record/replay.ts";
import { rulesOf } from "../../core/versions.ts";
import { positionOf } from "../clicks.ts";
import { openedBy } from "../deal.ts";
import { mines } from "../game.ts";
import type { Cell } from "../grid.ts";
import { inTurn } from "../solver/dealing/fair.ts";
import type { Advice } from "../solver/hint.ts";
import { elapsed, type MinesState, type MinesTypes } from "../state.ts";
import { Judge, type Judgement } from "./judge.ts";

/** A forced guess is a mistake too when it is this much riskier than the best one. */
const POOR_GUESS = 0.05;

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

function isMistake(judgement: Judgement): boolean {
  if (judgement.verdict === "forced") return judgement.risk > judgement.bestRisk + POOR_GUESS;
  return judgement.verdict === "needless" || judgement.verdict === "mine";
}

/** The marked start cell is a safe move that the numbers do not show. */
function besideStart(start: Cell, risk: number): Judgement {
  const why = { reason: "markedStart" } as const;
  const instead: Advice = { kind: "safe", cell: start, risk: 0, why, clues: [], mentioned: [], mines: [] };
  return { verdict: "needless", risk, instead };
}

function judgeClick(judge: Judge, before: MinesState, after: MinesState, targets: readonly number[]): Judgement {
  const { setup } = before;
  const position = positionOf(before);
  const layout = after.ground?.layout;
  if (before.opened === 0) {
    // Nearly every program spares the first click, so it counts as a guess only where it lost.
    if (after.outcome !== "lost") return { verdict: "first", risk: 0 };
    if (setup.start) return besideStart(setup.start, judge.judge(position, targets).risk);
  }
  if (!setup.fair || !layout) return judge.judge(position, targets);
  // A fair game has judged a chord's cells one by one, and the verdict is that of the cell that mattered most.
  const turns = inTurn(position, targets, () => layout);
  const judgements = Array.from(turns, ([seen, cell]) => judge.judge(seen, [cell]));
  return judgements.findLast(({ verdict }) => verdict !== "safe") ?? judgements[0];
}

/** Judges each move when it is asked for, so that a review can fill in as it goes. Returns the game's last state. */
export function* judgeMoves(replay: Replay<MinesTypes>): Generator<ReviewedMove, MinesState> {
  const rules = rulesOf(mines, replay);
  let state = rules.start(replay.setup);
  const judge = new Judge(replay.setup);
  let lastMoveMs = 0;
  for (const [index, { time, action }] of replay.actions.entries()) {
    const before = state;
    state = rules.step(state, time, action).state;
    if (action.type !== "open" && action.type !== "chord") continue;
    const targets = openedBy(before, action);
    if (targets.length === 0) continue;
    const judgement = judgeClick(judge, before, state, targets);
    const timeMs = elapsed(state);
    yield {
      action: index,
      type: action.type,
      cell: action.cell,
      timeMs,
      waitMs: timeMs - lastMoveMs,
      ...judgement,
      isMistake: isMistake(judgement),
    };
    lastMoveMs = timeMs;
  }
  return rules.step(state, replay.timeMs).state;
}
