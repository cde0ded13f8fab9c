// NES games, a frame at a time. The first piece enters on frame 0, and input is read by the frame after it.
import { begun, WEST } from "./tetris.js";

const FRAME_MS = 1000 / 60.0988;

export function nesGame(options) {
  const game = begun({ mode: "nes", ...options });
  return Object.assign(game, {
    frame: 0,
    run(frames) {
      game.frame += frames;
      return game.play(`${Math.ceil(game.frame * FRAME_MS) - game.time}`);
    },
    /** Runs until `test` passes, and returns the frames that it took. */
    until(test) {
      const from = game.frame;
      while (!test(game)) if (game.run(1).frame > from + 3000) throw new Error(`never came to ${test}`);
      return game.frame - from;
    },
    /** Runs some frames, and returns those on which the piece moved along an axis, counted from now. */
    moves(axis, frames) {
      const moved = [];
      for (let frame = 1; frame <= frames; frame++) {
        const before = game.piece[axis];
        if (game.run(1).piece[axis] !== before) moved.push(frame);
      }
      return moved;
    },
    /** Replaces some of the figures. */
    having(tally) {
      game.state = { ...game.state, tally: { ...game.state.tally, ...tally } };
      return game;
    },
  });
}

export const withI = (options) => nesGame({ pieces: "I", ...options });

/** Locks an I by the left wall on the next frame that has a piece. */
export function clear(game, lines) {
  game.until(() => game.piece);
  return game.arrange(Array(lines).fill(".LLLLLLLLL"), [WEST, 0, 1]).play("softDrop").run(1);
}
