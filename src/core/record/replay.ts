import type { Game, GameTypes } from "../game.ts";
import { jsonLine } from "../text.ts";

export const REPLAY_FORMAT = "minofield-replay";
export const REPLAY_VERSION = 1;

/** The help a game had. Any of these makes it practice, which sets no record. */
export const AIDS = ["undo", "hint", "takeover", "retry", "board"] as const;
export type Aid = (typeof AIDS)[number];

export interface Timed<Action> {
  readonly time: number;
  readonly action: Action;
}

/** All that is needed to play a game again. */
export interface Replay<P extends GameTypes> {
  /** The version of the rules that it was played under; 1 if left out. */
  readonly rules?: number;
  readonly setup: P["setup"];
  readonly actions: readonly Timed<P["action"]>[];
  /** How far time ran, which may be later than the last action. */
  readonly timeMs: number;
  readonly practice: readonly Aid[];
}

/** The actions from number `from` on, each as the milliseconds since the one before, and what was done. */
export function actionLines<P extends GameTypes>(game: Game<P>, actions: Replay<P>["actions"], from = 0): string[] {
  return actions.slice(from).map(({ time, action }, offset) => {
    const wait = time - (actions[from + offset - 1]?.time ?? 0);
    return `${wait} ${game.formatAction(action)}`;
  });
}

export function formatReplay<P extends GameTypes>(game: Game<P>, replay: Replay<P>): string {
  const { rules = 1, setup, actions, timeMs, practice } = replay;
  const header = { format: REPLAY_FORMAT, version: REPLAY_VERSION, game: game.name, rules, setup, timeMs, practice };
  return jsonLine({ ...header, actions: actions.length }) + [...actionLines(game, actions), ""].join("\n");
}

/** Whether `read` has what was `given`. Bytes may have been padded, and fields that mean nothing dropped. */
function agrees(given: unknown, read: unknown): boolean {
  if (given === read) return true;
  if (typeof given !== "object" || typeof read !== "object" || !given || !read) return false;
  if (read instanceof Uint8Array) return Array.from(given as Uint8Array).every((byte, at) => byte === read[at]);
  return Object.entries(read).every(([key, value]) => agrees(Reflect.get(given, key), value));
}

/** Whether an action comes back the same from a replay file. One from untyped code may be anything at all. */
export function canReadBack<P extends GameTypes>(game: Game<P>, action: P["action"]): boolean {
  // A caller's own game may have no replay files at all.
  if (!game.parseAction) return true;
  try {
    const read = game.parseAction(game.formatAction(action));
    return read !== undefined && agrees(action, read);
  } catch {
    return false;
  }
}
