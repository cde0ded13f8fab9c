// Whole games, played by a program with real keys, for the review to judge.
import { BUTTON_COMMANDS } from "../../src/app/play/pad.ts";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { aimOf } from "../../src/tetris/advice/aim.ts";
import { bestLine, searched } from "../../src/tetris/advice/line.ts";
import { holesIn } from "../../src/tetris/advice/stack.ts";
import { think } from "../../src/tetris/bot/bot.ts";
import { keysTo } from "../../src/tetris/bot/hands.ts";
import { choiceOf, pieceOf, situationOf } from "../../src/tetris/bot/situation.ts";
import { tetris } from "../../src/tetris/game.ts";
import { placed } from "../../src/tetris/geometry/field.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { versus } from "../../src/tetris/versus/game.ts";
import { versusSetup } from "../../src/tetris/versus/setup.ts";

/** The bot that plays versus and autoplay. */
export const bot =
  (width = 60) =>
  (state) =>
    think(situationOf(state), { width, depth: 7, attacks: !state.goal.dug }).choice;

/** A player who does what the coach says. */
export const coached =
  (width = 40) =>
  (state) =>
    bestLine(situationOf(state), aimOf(state), width).steps[0];

/** The same on the NES, but with no tucks. */
export function dropper(state) {
  const isOpen = ([x, y]) => state.field.slice(y).every((row) => row[x] === ".");
  const allows = (choice) => cellsOf(pieceOf(choice)).every(isOpen);
  return searched(situationOf(state), aimOf(state), { width: 40, allows }).steps[0];
}

/** Of the places that the piece in play can drop to, the one that covers most gaps. */
function misdrop({ field, piece, setup }) {
  const holesAfter = (place) => holesIn(placed(field, place.piece).field);
  const places = restingPlaces(field, piece.shape, false);
  const [worst] = places
    .filter((place) => setup.mode !== "nes" || Math.abs(place.piece.x - 5) < 3)
    .sort((a, b) => holesAfter(b) - holesAfter(a));
  return choiceOf(worst.piece, worst.spin);
}

/** From piece `number` on, the first that can cover four gaps does. `planted` is then that piece's number. */
export function withMisdrop(player, number) {
  const careless = (state) => {
    if (careless.planted !== undefined || state.tally.pieces < number) return player(state);
    const choice = misdrop(state);
    if (holesIn(placed(state.field, pieceOf(choice)).field) < holesIn(state.field) + 4) return player(state);
    careless.planted = state.tally.pieces;
    return choice;
  };
  return careless;
}

/** Frame by frame: a tap every six, and then the piece is left to fall. A tuck is beyond these hands. */
function steerNes(game, { facing, x }) {
  const { pieces } = game.state.tally;
  while (game.state.tally.pieces === pieces && game.outcome === "unfinished") {
    const { piece } = game.state;
    const turn = piece.shape.rotations[piece.facing][3].to === facing ? "ccw" : "cw";
    if (piece.x !== x) game.act(game.time, { type: "tap", button: piece.x < x ? "right" : "left" });
    if (piece.facing !== facing) game.act(game.time, { type: "tap", button: turn });
    game.advance(game.time + 100);
  }
}

/** `keyMs` is the time before each key. */
export function played(options, player, pieces, keyMs = () => 40) {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "games", ...options }));
  while (game.outcome === "unfinished" && game.state.tally.pieces < pieces) {
    if (!game.state.piece) {
      game.advance(tetris.due(game.state));
      continue;
    }
    const choice = player(game.state);
    if (options.mode === "nes") steerNes(game, choice ?? game.state.piece);
    else
      for (const [at, button] of (keysTo(game.state, choice) ?? ["hardDrop"]).entries())
        game.act(game.time + keyMs(game.state, at), { type: "tap", button });
  }
  return game;
}

/** The two sides place in turn. */
export function fought(seed, players, pieces, rounds = 1) {
  const game = new Playthrough(
    versus,
    versusSetup({ seed, rounds, players: [{ kind: "human" }, { kind: "bot", level: 4 }] }),
  );
  game.advance(1500);
  for (let turn = 0; turn < 2 * pieces && game.outcome === "unfinished"; turn++) {
    const side = turn % 2;
    game.advance(game.time + 300);
    const state = game.state.sides[side];
    if (!state.piece || game.state.roundEnd !== undefined) continue;
    const choice = players[side](state);
    for (const button of (choice && keysTo(state, choice)) ?? ["hardDrop"])
      game.act(game.time, { side, type: "tap", button });
  }
  return game;
}

/** Taps, and numbers for milliseconds to wait. Time then runs on until a piece has locked. */
export function scripted(options, keys) {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "games", ...options }));
  game.advance(game.state.script.countdownMs ?? 0);
  for (const word of keys.split(" ")) {
    if (Number(word)) game.advance(game.time + Number(word));
    else game.act(game.time, { type: "tap", button: word });
  }
  while (game.state.tally.pieces === 0) game.advance(tetris.due(game.state));
  return game.toReplay();
}

/** A key's press and its release, as a front end hands them over. */
export function tapsOf(button) {
  const key = { type: "key", id: button, isHeld: true };
  return [
    { ...key, phase: "press", command: BUTTON_COMMANDS[button] ?? button },
    { ...key, phase: "release", command: undefined },
  ];
}
