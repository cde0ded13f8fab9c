import { describe, expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { cellsKey } from "../../src/tetris/geometry/piece.ts";
import { OPENER_NAMES, openerSteps } from "../../src/tetris/modes/openers.ts";
import { summarise } from "../../src/tetris/results/summary.ts";
import { begun } from "../support/tetris.js";
import { playOut, targetKeys } from "../support/tetris-player.js";

describe("the finesse trainer", () => {
  const trainer = (options) => begun({ mode: "finesse", ...options });

  test("fifty pieces with the fewest keys win with full marks, each on an empty field", () => {
    const game = trainer();
    playOut(game, targetKeys);
    expect(summarise(game.state)).toMatchObject({ outcome: "won", result: 50, figures: { pieces: 50, faults: 0 } });
    expect(game.locks.filter(({ field }) => /\w/.test(field.join("")))).toEqual([]);
  });

  test.each([
    ["a wrong place", () => ["cw", "wallLeft", "hardDrop"]],
    ["too many keys", (keys) => ["left", "right", ...keys]],
  ])("after %s it shows the keys and offers the piece again, for no mark", (_, spoil) => {
    const game = trainer();
    const { piece, target } = game.state;
    const keys = targetKeys(game.state);
    expect(game.tap(spoil(keys)).state).toMatchObject({ piece, target, tally: { pieces: 0, faults: 1 } });
    expect([game.stack, [...game.state.correction, "hardDrop"]]).toEqual([[], keys]);
    expect(game.tap(keys).state).toMatchObject({ correction: undefined, tally: { pieces: 1, faults: 1, score: 0 } });
    expect(game.tap(targetKeys(game.state)).state.tally.score).toBe(1);
  });

  test("a held key on a terminal with no releases is as good as a wall key", () => {
    const held = (side) => [side, side, ...Array(6).fill(`~${side}`)];
    const instead = { wallLeft: held("left"), wallRight: held("right") };
    const game = trainer();
    expect(playOut(game, (state) => targetKeys(state).flatMap((key) => instead[key] ?? key))).toContain("~left");
    expect(game.state.tally).toMatchObject({ score: 50, faults: 0 });
  });

  test("it waits for the player, and has no hold", () => {
    const game = trainer();
    const { piece } = game;
    expect(game.play("hold 600000").piece).toEqual(piece);
  });

  test("every place for a piece comes up", () => {
    const targets = Array.from({ length: 200 }, (_, seed) => trainer({ seed: `${seed}`, pieces: "S" }).state.target);
    expect(new Set(targets.map(cellsKey)).size).toBe(17);
  });
});

describe("drills", () => {
  const ENDINGS = {
    "tspin-double": { lines: 2, spin: "full" },
    "tspin-triple": { lines: 3, spin: "full" },
    "perfect-clear": { perfect: true },
  };
  const drill = (title) => begun({ mode: "drill", title, steps: openerSteps(title) });

  test.each(OPENER_NAMES)("%s can be played, and ends as its name says", (name) => {
    const game = drill(name);
    playOut(game, targetKeys, 100);
    expect(summarise(game.state)).toMatchObject({ mode: `drill ${name}`, outcome: "won", figures: { faults: 0 } });
    expect(game.locks.at(-1).clear).toMatchObject(ENDINGS[name]);
  });

  test.each(OPENER_NAMES)("%s comes in an order that bags can deal", (name) => {
    const pieces = openerSteps(name).map(({ piece }) => piece);
    for (const bag of [pieces.slice(0, 7), pieces.slice(7)]) expect([...new Set(bag)]).toEqual(bag);
  });

  test.each(OPENER_NAMES)("in %s, the keys shown after a miss at each step build it too", (name) => {
    const game = drill(name);
    playOut(game, ({ target }) => {
      game.tap(["cw", target.x < 5 ? "wallRight" : "wallLeft", "hardDrop"]);
      return [...game.state.correction, "hardDrop"];
    });
    expect(game.state.tally.faults).toBe(openerSteps(name).length);
    expect(game.locks.at(-1).clear).toMatchObject(ENDINGS[name]);
  });

  test("the previews stop at the last step", () => {
    const shown = [];
    playOut(drill("tspin-double"), (state) => shown.push(tetris.view(state).next.length) && targetKeys(state));
    expect(shown).toEqual([5, 5, 4, 3, 2, 1, 0]);
  });
});
