import type { Game, GameTypes } from "./game.ts";
import { jsonLine } from "./text.ts";

export const REPLAY_FORMAT = "minofield-replay";
export const REPLAY_VERSION = 1;

/** The help a game had. Any of these makes it practice, which sets no record. */
export const AIDS = ["undo", "hint", "takeover", "retry", "board"] as const;
export type Aid = (typeof AIDS)[number];

export interface Timed<Action> {
  readonly time: number;
  readonly action: Action;
}

/** All that is needed to play a game again. A saved game is a replay that has not ended. */
export interface Replay<P extends GameTypes> {
  /** The version of the rules that it was played under; 1 if left out. */
  readonly rules?: number;
  readonly setup: P["setup"];
  readonly actions: readonly Timed<P["action"]>[];
  /** How far time ran, which may be later than the last action. */
  readonly timeMs: number;
  readonly practice: readonly Aid[];
}

/** Turns a growing replay into text, encoding each action once, so that saving an hour's game stays cheap. */
export class ReplayWriter<P extends GameTypes> {
  readonly #game: Game<P>;
  #body = "";
  #count = 0;
  #last: Timed<P["action"]> | undefined;

  constructor(game: Game<P>) {
    this.#game = game;
  }

  write({ setup, actions, timeMs, practice }: Replay<P>): string {
    if (actions[this.#count - 1] !== this.#last) [this.#body, this.#count] = ["", 0];
    const lines = actions.slice(this.#count).map(({ time, action }, offset) => {
      const wait = time - (actions[this.#count + offset - 1]?.time ?? 0);
      return `${wait} ${this.#game.formatAction(action)}\n`;
    });
    this.#body += lines.join("");
    this.#count = actions.length;
    this.#last = actions.at(-1);
    const { name: game, rules } = this.#game;
    const header = { format: REPLAY_FORMAT, version: REPLAY_VERSION, game, rules, setup, timeMs, practice };
    return jsonLine({ ...header, actions: actions.length }) + this.#body;
  }
}

export function formatReplay<P extends GameTypes>(game: Game<P>, replay: Replay<P>): string {
  return new ReplayWriter(game).write(replay);
}
