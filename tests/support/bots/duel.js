// Versus games, set up by hand or played by bots.
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { think } from "../../../src/tetris/bot/bot.ts";
import { keysTo } from "../../../src/tetris/bot/hands.ts";
import { situationOf } from "../../../src/tetris/bot/situation.ts";
import { spawned } from "../../../src/tetris/geometry/field.ts";
import { COUNTDOWN_MS } from "../../../src/tetris/modes/mode.ts";
import { DEFAULT_HANDLING } from "../../../src/tetris/state.ts";
import { versus } from "../../../src/tetris/versus/game.ts";
import { EAST, fieldOf, shapeOf } from "../tetris.js";
import { HASTY, well } from "./positions.js";

export const HUMAN = { kind: "human" };

export function versusSetup(options) {
  return { seed: "duel", rounds: 2, players: [HUMAN, HUMAN], handling: DEFAULT_HANDLING, ...options };
}

/** A game just after its countdown. */
export class Duel {
  constructor(options) {
    this.state = versus.step(versus.start(versusSetup(options)), COUNTDOWN_MS).state;
  }

  wait(ms, action) {
    this.state = versus.step(this.state, this.state.time + ms, action).state;
    return this;
  }

  tap(side, ...buttons) {
    for (const button of buttons) this.wait(0, { side, type: "tap", button });
    return this;
  }

  change(side, changes) {
    this.state = { ...this.state, sides: this.state.sides.with(side, { ...this.state.sides[side], ...changes }) };
    return this;
  }

  /** Gives a side these rows and the choice's piece, and plays the choice. */
  place(side, rows, choice) {
    const field = fieldOf(rows);
    this.change(side, { field, piece: spawned(field, shapeOf(choice.piece)) });
    return this.tap(side, ...keysTo(this.state.sides[side], choice));
  }

  /** Clears lines with an upright I. */
  clear(side, lines, rows = well(lines)) {
    return this.place(side, rows, { piece: "I", facing: EAST, x: 9, y: 2, spin: "none" });
  }

  topOut(side) {
    for (let pieces = 0; pieces < 40 && this.state.roundEnd === undefined; pieces++) this.tap(side, "hardDrop");
    return this;
  }

  /** The lines of each attack that is on its way to a side. */
  incoming(side) {
    return this.state.sides[side].incoming.map(({ lines }) => lines);
  }

  garbage(side) {
    return this.state.sides[side].field.filter((row) => /^X*\.X*$/.test(row));
  }
}

/** A recorded game in which two bots take turns, a piece every `turnMs`. */
export function botGame(options, { untilMs, turnMs, levels = [HASTY, HASTY] }) {
  const game = new Playthrough(versus, versusSetup(options));
  for (let turn = 0; game.time < untilMs && game.outcome === "unfinished"; turn++) {
    const side = turn % 2;
    game.advance(game.time + turnMs);
    const own = game.state.sides[side];
    if (!own.piece || game.state.roundEnd !== undefined) continue;
    const { choice } = think(situationOf(own), levels[side]);
    for (const button of (choice && keysTo(own, choice)) ?? ["hardDrop"])
      game.act(game.time, { side, type: "tap", button });
  }
  return game;
}
