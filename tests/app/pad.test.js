import { expect, test } from "vitest";
import { Pad } from "../../src/app/play/pad.ts";
import { tetris } from "../../src/tetris/game.ts";
import { modern } from "../../src/tetris/rulesets/modern.ts";

/** What a pad sends. Each word is a wait, "lock", or a button with "~" before it if the key repeats. */
function sent(script, { guard = 60, releases = false } = {}) {
  let now = 1000;
  const inputs = [];
  const app = { host: { now: () => now }, settings: new Map([["tetris.drop_guard", guard]]) };
  const pad = new Pad(app, (input) => inputs.push(tetris.formatAction(input)));
  for (const word of script.split(" ")) {
    const button = word.replace("~", "");
    if (word === "lock") pad.noteLock();
    else if (Number(word)) now += Number(word);
    else pad.update({ id: button, isHeld: releases, phase: word === button ? "press" : "repeat" }, button, modern);
  }
  return inputs.join(" ");
}

test.each([
  ["is ignored just after a lock", "lock 59 hardDrop", ""],
  ["counts after 60 ms", "lock 60 hardDrop", "hardDrop"],
  ["counts if another key came between", "lock 5 cw 5 hardDrop", "cw hardDrop"],
  ["counts if it came in the same read", "hardDrop lock hardDrop", "hardDrop hardDrop"],
  ["does not repeat", "hardDrop lock 500 ~hardDrop", "hardDrop"],
])("a hard drop %s", (_, script, inputs) => {
  expect(sent(script)).toBe(inputs);
});

test("the guard can be turned off", () => {
  expect(sent("lock 1 hardDrop", { guard: 0 })).toBe("hardDrop");
});

test("a held direction is a run of repeats without key releases, and one press with them", () => {
  expect(sent("left ~left ~left ~cw")).toBe("left ~left ~left");
  expect(sent("left ~left ~left ~cw", { releases: true })).toBe("+left");
});

test("a direction that was held through a restart is picked up by its repeat", () => {
  expect(sent("~left ~left", { releases: true })).toBe("+left");
});
