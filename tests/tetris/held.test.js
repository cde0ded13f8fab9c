import fc from "fast-check";
import { expect, test } from "vitest";
import { heldButtons } from "../../src/tetris/engine/held.ts";
import { begun } from "../support/tetris.js";

const anyInput = fc.record({
  wait: fc.oneof(fc.nat(2), fc.nat(100)),
  prefix: fc.constantFrom("+", "-", "", "~"),
  button: fc.constantFrom("left", "right", "softDrop", "cw"),
});

test.each(["marathon", "sprint", "nes"])("in %s the held buttons are those last pressed and not released", (mode) => {
  fc.assert(
    fc.property(fc.array(anyInput, { maxLength: 40, size: "max" }), (inputs) => {
      const game = begun({ mode });
      const last = {};
      for (const { wait, prefix, button } of inputs) {
        game.play(`${wait} ${prefix}${button}`);
        if (prefix === "+" || prefix === "-") last[button] = prefix;
        expect(heldButtons(game.state)).toEqual(["left", "right", "softDrop"].filter((held) => last[held] === "+"));
      }
    }),
  );
});

test("mini holds no button", () => {
  expect(heldButtons(begun({ mode: "mini" }).play("+left +softDrop").state)).toEqual([]);
});
