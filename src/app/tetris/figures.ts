import { clockTime, grouped, ratio } from "../../core/text.ts";
import { elapsed, type TetrisState } from "../../tetris/state.ts";

type Figure = [label: string, value: string];

/** The figures that a game's rules give meaning to. */
export function figuresOf(state: TetrisState): Figure[] {
  const { rules, tally, goal, outcome } = state;
  const time = elapsed(state);
  const figures: (Figure | undefined)[] = [
    rules.points && ["Score", grouped(tally.score)],
    rules.levelAt && ["Level", String(tally.level)],
    ["Lines", goal.lines ? `${tally.lines}/${goal.lines}` : String(tally.lines)],
    ["Time", clockTime(time, outcome === "unfinished" ? 0 : 3)],
    ["Pieces", grouped(tally.pieces)],
    outcome === "unfinished" ? undefined : ["Pieces/s", ratio(tally.pieces, time / 1000).toFixed(2)],
  ];
  return figures.filter((figure) => figure !== undefined);
}
