import type { Replay } from "../../core/record/replay.ts";
import { rulesOf } from "../../core/versions.ts";
import { tetris } from "../game.ts";
import type { PieceLocked, TetrisTypes } from "../state.ts";

/** Every lock of a game, in order. */
export function* placedPieces(replay: Replay<TetrisTypes>): Generator<PieceLocked> {
  const game = rulesOf(tetris, replay);
  let state = game.start(replay.setup);
  for (const { time, action } of [...replay.actions, { time: replay.timeMs, action: undefined }]) {
    const step = game.step(state, time, action);
    state = step.state;
    for (const event of step.events) if (event.type === "locked") yield event;
  }
}
