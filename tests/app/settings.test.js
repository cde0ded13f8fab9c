import { expect, test } from "vitest";
import { defaultKeys } from "../../src/app/settings/bindings.ts";
import { Keymap } from "../../src/app/settings/keymap.ts";
import { USUAL_MODES } from "../../src/app/settings/options.ts";
import { MODES } from "../../src/tetris/modes/all.ts";

test("the default keys never clash, which is why a key map with none chosen does not look", () => {
  expect(new Keymap(defaultKeys).conflicts).toEqual([]);
  expect(new Keymap((command) => (command === "tetris.hold" ? ["z"] : undefined)).conflicts).toHaveLength(1);
});

test("the settings name every mode that needs no options", () => {
  expect(USUAL_MODES).toEqual(
    MODES.filter(({ options }) => !options.includes("steps") && !options.includes("deal")).map(({ name }) => name),
  );
});
