// A TETR.IO game as a replay of ours. The file holds only keys, so the game is run, and must come to the file's own totals.
import { InputError } from "../../core/errors.ts";
import type { Replay, Timed } from "../../core/record/replay.ts";
import { grouped, listOf } from "../../core/text.ts";
import { tetris } from "../game.ts";
import type { TetrisAction, TetrisState, TetrisTypes } from "../state.ts";
import { timeOfFrame } from "../timing/subframes.ts";
import { Crossings } from "./crossings.ts";
import { happeningsIn } from "./events.ts";
import type { TetrioFile } from "./file.ts";
import type { Course, FileGame } from "./layouts.ts";
import { setupIn } from "./options.ts";

function checkTotals({ tally, sent, setup }: TetrisState, { totals }: Course): void {
  const garbage = setup.tetrio?.isVersus ? totals.garbage : undefined;
  const pairs = {
    pieces: [tally.pieces, totals.piecesplaced],
    lines: [tally.lines, totals.lines],
    "lines of attack": [tally.attack, garbage?.attack],
    "lines sent": [sent, garbage?.sent],
    "rows of garbage cleared": [tally.dug, garbage?.cleared],
    // Only where the score is the result: old versions give some drops a row more than they fell.
    points: [tally.score, setup.seconds ? totals.score : undefined],
  };
  const wrong = Object.entries(pairs).flatMap(([what, [ours = 0, stored]]) =>
    stored === undefined || stored === ours ? [] : `${grouped(ours)} ${what} where the file has ${grouped(stored)}`,
  );
  if (wrong.length > 0)
    throw new InputError(`it does not agree with its stored totals: its keys give ${listOf(wrong.slice(0, 2))}`);
}

export interface Converted {
  readonly replay: Replay<TetrisTypes>;
  readonly end: TetrisState;
}

/** Throws an `InputError` for a game that cannot be run, or that does not come out as the file says. */
export function convert(file: TetrioFile, { course: game, hasWon }: FileGame): Converted {
  if (game instanceof InputError) throw game;
  const setup = setupIn(file, game);
  const happenings = happeningsIn(game);
  const confirmed = new Map(
    happenings.flatMap(({ frame, what }) => (what.type === "confirm" ? [[what.key, frame]] : [])),
  );
  const waitFrames = Math.round((60 * (setup.tetrio?.attack.wait ?? 0)) / 1_000_000);
  const crossings = new Crossings();
  const actions: Timed<TetrisAction>[] = [];
  let state = tetris.start(setup);
  let now = 0;
  const run = (action?: TetrisAction) => {
    const step = tetris.step(state, now, action);
    // Time alone may have ended the game, and then the action never happened.
    const isTaken = step.state.outcome === "unfinished" || tetris.step(state, now).state.outcome === "unfinished";
    if (action && isTaken) actions.push({ time: now, action });
    state = step.state;
    for (const event of step.events) if (event.type === "sent") crossings.send(event.lines);
  };
  for (const { frame, what } of happenings) {
    now = Math.max(now, timeOfFrame(frame, what.type === "key" ? what.subframe : 0));
    run(what.type === "key" ? what.input : undefined);
    if (what.type === "targets") crossings.targets = what.targets;
    if (what.type !== "attack") continue;
    const lines = game.options.passthrough === "limited" ? what.lines : crossings.meet(what);
    // An attack that was never confirmed was still waiting when the game ended.
    const waitMs = Math.max(0, timeOfFrame((confirmed.get(what.key) ?? game.frames) + waitFrames) - now);
    if (lines > 0) run({ type: "garbage", lines, waitMs, ...(what.hole !== undefined && { hole: what.hole }) });
  }
  // A game that was lost may have been lost at the very end of the frame of its last event.
  const lastFrame = hasWon ? 0 : (game.events.at(-1)?.frame ?? 0) + 1;
  now = Math.max(now, timeOfFrame(Math.max(game.frames, lastFrame)));
  run({ type: hasWon && state.script.isOpenEnded ? "finish" : "resign" });
  checkTotals(state, game);
  const replay = { rules: tetris.rules, setup, actions, timeMs: Math.ceil(state.now / 1000), practice: [] };
  return { replay, end: state };
}
