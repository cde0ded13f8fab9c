import type { Replay } from "../../core/replay.ts";
import { tetris } from "../game.ts";
import type { PieceLocked, TetrisTypes } from "../state.ts";

/** Every lock of a game, in order. */
export function* placedPieces({ setup, actions, timeMs }: Replay<TetrisTypes>): Generator<PieceLocked> {
  let state = tetris.start(setup);
  for (const { time, action } of [...actions, { time: timeMs, action: undefined }]) {
    const step = tetris.step(state, time, action);
    state = step.state;
    for (const event of step.events) if (event.type === "locked") yield event;
  }
}
