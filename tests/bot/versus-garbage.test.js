import { describe, expect, test } from "vitest";
import { Duel } from "../support/bots/duel.js";
import { SPIN_DOUBLE, SPIN_TRIPLE } from "../support/bots/positions.js";
import { EAST, SOUTH } from "../support/tetris.js";

const spin = (facing, x, kind = "full") => ({ piece: "T", facing, x, y: 1, spin: kind });
const sent = (duel) => duel.incoming(1).reduce((sum, lines) => sum + lines, 0);

describe("the attack table", () => {
  test.each([
    ["a single", 0, 0, (duel) => duel.clear(0, 1)],
    ["a double", 1, 1, (duel) => duel.clear(0, 2)],
    ["a triple", 2, 2, (duel) => duel.clear(0, 3)],
    ["a tetris", 4, 5, (duel) => duel.clear(0, 4)],
    ["a mini T-spin single", 0, 1, (duel) => duel.place(0, [".XXXXXXXXX"], spin(EAST, 0, "mini"))],
    ["a T-spin single", 2, 3, (duel) => duel.place(0, SPIN_DOUBLE.with(2, "XXXX.XXXX."), spin(SOUTH, 4))],
    ["a T-spin double", 4, 5, (duel) => duel.place(0, SPIN_DOUBLE, spin(SOUTH, 4))],
    ["a T-spin triple", 6, 7, (duel) => duel.place(0, SPIN_TRIPLE, spin(EAST, 1))],
    ["a perfect clear", 10, 10, (duel) => duel.clear(0, 4, Array(4).fill("XXXXXXXXX."))],
  ])("%s sends %i, and %i after a hard clear", (_, plain, chained, play) => {
    const duel = play(new Duel());
    expect(duel.state.sides[0].tally.lines).toBeGreaterThan(0);
    expect([sent(duel), duel.state.attack, duel.incoming(0)]).toEqual([plain, [plain, 0], []]);
    expect(sent(play(new Duel().change(0, { chain: true })))).toBe(chained);
  });

  test("a combo of singles sends more as it goes", () => {
    const duel = new Duel();
    const each = Array.from({ length: 14 }, () => -sent(duel) + sent(duel.clear(0, 1)));
    expect(each).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });
});

describe("cancelling", () => {
  test("takes the oldest lines first, and sends nothing while any are left", () => {
    const duel = new Duel().clear(0, 2).clear(0, 4).clear(1, 3);
    expect([duel.incoming(0), duel.incoming(1)]).toEqual([[], [3]]);
  });

  test.each([0, 600])("sends only what is left over, %i ms after the attack", (ms) => {
    const duel = new Duel().clear(0, 2).wait(ms).clear(1, 4);
    expect([duel.incoming(0), duel.incoming(1)]).toEqual([[3], []]);
  });
});

describe("garbage rises", () => {
  test.each([
    [499, 0, [4]],
    [500, 4, []],
  ])("at a lock %i ms after the attack, by %i rows", (ms, rows, left) => {
    const duel = new Duel().clear(0, 4).wait(ms);
    expect(duel.garbage(1)).toEqual([]);
    expect(duel.tap(1, "hardDrop").garbage(1)).toHaveLength(rows);
    expect(duel.incoming(1)).toEqual(left);
  });

  test("only for the attacks that have waited", () => {
    const duel = new Duel().clear(0, 3).wait(300).clear(0, 4).wait(300).tap(1, "hardDrop");
    expect([duel.garbage(1).length, duel.incoming(1)]).toEqual([2, [4]]);
  });

  test("by at most eight rows a lock, under the stack, and the rest at the next", () => {
    const duel = new Duel().clear(0, 4, Array(4).fill("XXXXXXXXX.")).wait(500).tap(1, "hardDrop");
    expect(duel.garbage(1)).toEqual(duel.state.sides[1].field.slice(0, 8));
    expect(duel.state.sides[1].field[8]).toMatch(/[IOTLJSZ]/);
    expect(duel.incoming(1)).toEqual([2]);
    expect(duel.tap(1, "hardDrop").garbage(1)).toHaveLength(10);
  });

  test("not during a combo, even one that cancels nothing, but when it breaks", () => {
    const duel = new Duel().clear(0, 4).wait(500).clear(1, 1).clear(1, 1);
    expect([duel.garbage(1), duel.incoming(1)]).toEqual([[], [4]]);
    expect(duel.tap(1, "hardDrop").garbage(1)).toHaveLength(4);
  });

  test("with holes in every column, which mostly line up", () => {
    const batches = Array.from({ length: 100 }, (_, seed) => {
      const duel = new Duel({ seed: `${seed}` }).change(1, { incoming: [{ lines: 8, readyAt: 0 }] });
      return duel.tap(1, "hardDrop").garbage(1);
    });
    const moves = batches.flatMap((rows) => rows.filter((row, y) => y > 0 && row !== rows[y - 1]));
    expect(new Set(batches.flat()).size).toBe(10);
    // Three holes in ten are drawn afresh, and one in ten of those lands where it was.
    expect(moves.length / 700).toBeCloseTo(0.27, 1);
  });
});
