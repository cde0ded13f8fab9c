// Tetris games set up from, and read back as, text. Rows are written top first, as they look.
import fc from "fast-check";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { startWith, tetris } from "../../src/tetris/game.ts";
import { emptyField, isEmptyRow } from "../../src/tetris/geometry/field.ts";
import { modeNamed } from "../../src/tetris/modes/all.ts";
import { modern } from "../../src/tetris/rulesets/modern.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { BUTTONS } from "../../src/tetris/state.ts";

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export function fieldOf(rows, { width, height } = modern) {
  return [...rows.toReversed(), ...emptyField(width, height - rows.length)];
}

export function shapeOf(name, rules = modern) {
  return rules.shapes.find((shape) => shape.name === name);
}

/** A game in a chosen position, with a clock of its own. */
class Scene {
  time = 0;
  locks = [];

  constructor(state) {
    this.state = state;
  }

  get piece() {
    return this.state.piece;
  }

  /** The locked blocks, from the highest row that has one. */
  get stack() {
    const { field } = this.state;
    return field.slice(0, field.findLastIndex((row) => !isEmptyRow(row)) + 1).reverse();
  }

  /** Each word is an action as a replay writes it ("left", "+left", "-left") or a wait in milliseconds. */
  play(script) {
    for (const word of script.trim().split(/\s+/)) {
      const action = tetris.parseAction(word);
      if (!action && !/^\d+$/.test(word)) throw new Error(`"${word}" is neither an action nor a wait`);
      if (!action) this.time += Number(word);
      const { state, events } = tetris.step(this.state, this.time, action);
      this.state = state;
      this.locks.push(...events.filter(({ type }) => type === "locked"));
    }
    return this;
  }

  /** Taps each button in turn. */
  tap(buttons) {
    return this.play(buttons.join(" "));
  }

  /** Replaces the stack and, given `[facing, x, y]`, moves the piece. */
  arrange(rows, [facing, x, y] = [this.piece.facing, this.piece.x, this.piece.y]) {
    this.state = { ...this.state, field: fieldOf(rows, this.state.rules), piece: { ...this.piece, facing, x, y } };
    return this;
  }
}

/** A game as its mode starts it. `pieces` are dealt over and over in place of random ones; the rest is the setup. */
export function begun({ pieces, ...options } = {}) {
  const setup = tetrisSetup({ seed: "scene", ...options });
  const mode = modeNamed(setup.mode);
  const rules = mode.rules(setup);
  const randomiser = pieces ? () => [...pieces].map((name) => shapeOf(name, rules)) : rules.randomiser;
  return new Scene(startWith({ ...rules, randomiser }, mode.goal(setup), setup, mode.script?.(setup)));
}

/** The same, on a stack of `rows` and with the piece `at` a place. */
export function scene({ rows = [], at, ...options } = {}) {
  return begun(options).arrange(rows, at);
}

/** Clears one to four lines with an I down the left wall, in a game that deals nothing else. */
export function clearLines(game, count) {
  return game.arrange([...Array(count).fill(".LLLLLLLLL"), "LLLLLLLLL."], [WEST, 0, 2]).play("hardDrop");
}

const anySetup = fc.oneof(
  fc.record({ seed: fc.string(), mode: fc.constant("mini") }),
  fc.record({
    seed: fc.string(),
    level: fc.integer({ min: 1, max: 20 }),
    handling: fc.record({ das: fc.nat(200), arr: fc.nat(40), softDrop: fc.nat(40) }),
  }),
);

const anyInput = fc.record({
  wait: fc.oneof(fc.nat(2), fc.nat(1500)),
  type: fc.constantFrom("press", "release", "tap"),
  button: fc.constantFrom(...BUTTONS),
});

/** A recorded game of random buttons, in either mode, that runs on for a while after the last one. */
export const anyTetrisGame = fc
  .tuple(anySetup, fc.array(anyInput, { maxLength: 80, size: "max" }), fc.nat(30_000))
  .map(([options, inputs, rest]) => {
    const game = new Playthrough(tetris, tetrisSetup(options));
    for (const { wait, type, button } of inputs) game.act(game.time + wait, { type, button });
    game.advance(game.time + rest);
    return game;
  });
