import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { fits } from "../../src/tetris/geometry/field.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { anyTetrisGame, NORTH, scene } from "../support/tetris.js";

const names = (shapes) => shapes.map((shape) => shape?.name ?? "-").join("");

/** The held piece, the falling one and the previews. */
function showing(game) {
  const { held, piece, next } = tetris.view(game.state);
  return `${names([held])} ${piece.shape.name} ${names(next)}`;
}

const tower = (height) => Array(height).fill("...XXXX...");

test("every seven pieces are one of each, and the five previews tell the truth", () => {
  const bags = fc.property(fc.string(), (seed) => {
    const game = scene({ seed });
    const previews = Array.from({ length: 28 }, () => {
      const { next } = tetris.view(game.state);
      game.arrange([]).play("hardDrop");
      return names(next);
    });
    const dealt = names(game.locks.map(({ piece }) => piece.shape));
    expect(dealt.match(/.{7}/g).map((bag) => [...bag].sort().join(""))).toEqual(Array(4).fill("IJLOSTZ"));
    expect(previews.slice(0, 23)).toEqual(Array.from({ length: 23 }, (_, n) => dealt.slice(n + 1, n + 6)));
  });
  fc.assert(bags, { seed: 8, numRuns: 30 });
});

describe("hold", () => {
  test("takes the next piece at first, swaps after that, and works once a piece", () => {
    const game = scene({ pieces: "IOTLJSZ" });
    const showingAfter = (script) => [showing(game.play(script)), tetris.view(game.state).canHold];
    expect(showingAfter("0")).toEqual(["- I OTLJS", true]);
    expect(showingAfter("hold")).toEqual(["I O TLJSZ", false]);
    expect(showingAfter("hold")).toEqual(["I O TLJSZ", false]);
    expect(showingAfter("hardDrop")).toEqual(["I T LJSZI", true]);
    expect(showingAfter("hold")).toEqual(["T I LJSZI", false]);
  });

  test("gives a piece back at the top, facing north", () => {
    const { piece } = scene({ pieces: "TO" }).play("cw wallLeft floor hold hardDrop hold");
    expect(piece).toMatchObject({ shape: { name: "T" }, facing: NORTH, x: 4, y: 19 });
  });

  test("can end the game, when the incoming piece has no room", () => {
    expect(scene({ rows: tower(21), at: [NORTH, 1, 5] }).play("hold").state.outcome).toBe("lost");
  });
});

describe("the top", () => {
  const dropBeside = (height) => scene({ pieces: "O", rows: tower(height), at: [NORTH, 0, 0] }).play("hardDrop");

  test("a blocked piece appears a row higher, and if that is blocked too the game is lost", () => {
    expect([dropBeside(19).piece.y, dropBeside(20).piece.y]).toEqual([19, 20]);
    expect([dropBeside(20).state.outcome, dropBeside(21).state.outcome]).toEqual(["unfinished", "lost"]);
  });

  test("locking wholly above the field loses, and partly above keeps the blocks", () => {
    const lockOn = (height) =>
      scene({ pieces: "O", rows: Array(height).fill("XX........"), at: [NORTH, 0, height] }).play("hardDrop");
    expect([lockOn(19).state.outcome, lockOn(19).state.field[20]]).toEqual(["unfinished", "OO........"]);
    expect(lockOn(20).state.outcome).toBe("lost");
  });

  test("a lost game ignores buttons and time", () => {
    const game = dropBeside(21);
    const { state } = game;
    expect(game.play("left hold hardDrop 5000").state).toEqual(state);
  });
});

test("the ghost is where a hard drop lands", () => {
  const game = scene({ pieces: "S", rows: ["....X.....", "...XX....."] }).play("cw");
  const { ghost } = tetris.view(game.state);
  expect(game.play("hardDrop").locks[0].piece).toEqual(ghost);
});

test("a new game shares nothing with one that was played", () => {
  const fresh = structuredClone({ ...scene().state, rules: undefined });
  scene().play(`${"hardDrop ".repeat(5)} hold +left`);
  expect({ ...scene().state, rules: undefined }).toEqual(fresh);
});

test("in any game no block is made or lost, no full line stays, and a live piece overlaps nothing", () => {
  const sound = fc.property(anyTetrisGame, ({ setup, actions, time, state }) => {
    let [now, blocks] = [tetris.start(setup), 0];
    for (const timed of [...actions, { time }]) {
      const step = tetris.step(now, timed.time, timed.action);
      now = step.state;
      for (const event of step.events) if (event.type === "locked") blocks += cellsOf(event.piece).length;
      if (now.outcome === "unfinished") expect(fits(now.field, now.piece)).toBe(true);
    }
    expect(state.field.join("").replaceAll(".", "")).toHaveLength(blocks - state.tally.lines * state.rules.width);
    expect(state.field.filter((row) => !row.includes("."))).toEqual([]);
  });
  fc.assert(sound, { seed: 9, numRuns: 60 });
});
