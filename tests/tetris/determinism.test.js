import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatReplay, Playthrough, parseTetrisReplay, tetris, tetrisSetup } from "../../src/tetris/index.ts";
import { MODES } from "../../src/tetris/modes/all.ts";
import { openerSteps } from "../../src/tetris/modes/openers.ts";
import { BUTTONS } from "../../src/tetris/state.ts";
import { dealOn } from "../support/openers.js";

const NEEDS = {
  drill: { steps: openerSteps("tspin-triple"), title: "a" },
  opener: { deal: dealOn("tki", "ILOZSJT") },
};

const GAMES = [
  ...MODES.map(({ name }) => [name, NEEDS[name] ?? {}]),
  ["finesse", { focus: { pieces: "TL", columns: [0, 7] } }],
  ["nes", { level: 19, type: "b", garbage: 6 }],
  ["ultra", { seconds: 5 }],
  ["zen", { gravity: 0, start: { rows: ["XXX...XXXX"], queue: "TI", held: "O" } }],
  ["custom", { width: 5, height: 8, randomiser: "nes", previews: 0, hold: false, gravity: 40, seconds: 9 }],
];

const anyPlay = fc.record({
  seed: fc.string(),
  handling: fc.record({ das: fc.nat(200), arr: fc.nat(40), softDrop: fc.nat(40) }),
  inputs: fc.array(
    fc.record({
      wait: fc.oneof(fc.nat(20), fc.nat(700)),
      type: fc.constantFrom("press", "release", "tap", "repeat"),
      button: fc.constantFrom(...BUTTONS),
    }),
    { maxLength: 70, size: "max" },
  ),
});

/** What the mode supplies is made afresh for each game, and holds functions. */
const dataOf = ({ rules, script, piece, target, queue, held, lastDealt, ...data }) => ({
  ...data,
  pieces: [piece, target].map((one) => one && { ...one, shape: one.shape.name }),
  shapes: [...queue, held, lastDealt].map((shape) => shape?.name),
});

describe.each(GAMES)("%s", (mode, options) => {
  function play({ seed, handling, inputs }, stepMs) {
    const game = new Playthrough(tetris, tetrisSetup({ mode, seed, handling, ...options }));
    const events = [];
    let time = 0;
    const wait = (ms) => {
      for (const end = time + ms; time < end; ) {
        time = Math.min(end, time + stepMs);
        events.push(...game.advance(time));
      }
    };
    for (const { wait: ms, type, button } of inputs) {
      wait(ms);
      events.push(...game.act(time, { type, button }));
    }
    wait(4000);
    return { game, events: events.map((event) => [event.type, event.timeMs, event.piece.x]) };
  }
  const always = (check) => fc.assert(fc.property(anyPlay, check), { seed: 6, numRuns: 12 });

  test("one long step equals many short ones", () => {
    always((given) => {
      const [long, short] = [play(given, Infinity), play(given, 13)];
      expect([dataOf(short.game.state), short.events]).toEqual([dataOf(long.game.state), long.events]);
    });
  });

  test("a replay reads back as the same game, and seeks both ways agree with it", () => {
    always((given) => {
      const { game } = play(given, Infinity);
      const text = formatReplay(tetris, game.toReplay());
      const again = Playthrough.from(tetris, parseTetrisReplay(text));
      const seek = (watched) =>
        [1, 0.3, 0.8, 0, 1].map((part) => dataOf(watched.at(Math.floor(part * game.time)).state));
      expect(parseTetrisReplay(text)).toEqual(game.toReplay());
      expect(seek(again)).toEqual(seek(game));
      expect(seek(again).at(-1)).toEqual(dataOf(game.state));
    });
  });
});
