// Games in play on a fake host.
import { parseRecording } from "../../src/app/games/all.ts";
import { minesKind } from "../../src/app/games/mines.ts";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { MinesPlay } from "../../src/app/play/mines.ts";
import { Session } from "../../src/app/play/session.ts";
import { TetrisPlay } from "../../src/app/play/tetris.ts";
import { mines } from "../../src/mines/game.ts";
import { played } from "./mines.js";

/** Opening 0 4 leaves only 4 4 to open. */
export const BOARD = "*..../...../...../...**/...*.";

export function started(Play, services, session) {
  const play = new Play(services, { session });
  play.perform("continue");
  play.tick();
  return play;
}

/** It is not practice, though its board is known. */
export function minesPlay(services, { board = BOARD, ...options } = {}) {
  return started(
    MinesPlay,
    services,
    Session.begin(services, { kind: minesKind, playthrough: played(board, [], options) }),
  );
}

export function tetrisPlay(services, choice = {}) {
  return started(
    TetrisPlay,
    services,
    Session.begin(services, newTetrisGame(services.settings, { seed: "a", ...choice })),
  );
}

/** Clicks such as "open 0 4". */
export function click(play, ...clicks) {
  for (const text of clicks) play.perform({ type: "click", click: mines.parseAction(text) });
}

export function key(play, name, phase = "press") {
  const command = phase === "release" ? undefined : name.includes(".") ? name : `tetris.${name}`;
  play.perform({ type: "key", id: name, phase, command, isHeld: true });
}

export function tap(play, ...names) {
  for (const name of names) for (const phase of ["press", "release"]) key(play, name, phase);
}

export const wordsOf = ({ game, actions }) =>
  actions.filter(({ action }) => action.type !== "lay").map(({ action }) => game.formatAction(action));

/** The unfinished games in a memory store, as they would be opened. */
export const storedGames = ({ host }) => [...host.store.games.values()].map(({ text }) => parseRecording(text));
