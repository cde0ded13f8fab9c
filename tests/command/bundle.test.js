import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN } from "../support/terminal.js";

// Some modules load only well into a game, where no quick test would meet the crash.
test("the program has no import(), which the launcher's plain script cannot run", () => {
  const program = readFileSync(BIN.replace("minofield.cjs", "program.cjs"), "utf8");
  expect(program).toContain('require("node:v8")');
  expect(program).not.toMatch(/\bimport\(/);
});
