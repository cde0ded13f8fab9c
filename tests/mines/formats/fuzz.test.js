import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { formatReplay } from "../../../src/core/record/replay.ts";
import { printable } from "../../../src/core/text.ts";
import { parseMinesFile } from "../../../src/mines/formats/any-file.ts";
import { mines } from "../../../src/mines/game.ts";
import { parseMinesReplay } from "../../../src/mines/replay.ts";
import { mbf, REPLAYS, ROWS, resultOf, WON } from "./samples.js";

const FILES = [
  ...REPLAYS,
  ["mbf", "", mbf()],
  ["tatham", "", Buffer.from("6x5n4:2,1,u80000308\n")],
  ["board", "", Buffer.from(`Start at row 2, column 2\n${ROWS.join("\n")}`)],
  ["mine", "", Buffer.from("5x2x3\nF101H\n1101H\n")],
  ["position", "", Buffer.from("    1 2 3\n1 |   1 # |\n2 |   1 # |\nMines left: 1\n")],
];

/** The file's content, or nothing if it is refused in a proper way. Any other fault fails the test. */
function readOrRefuse(bytes, name) {
  try {
    return parseMinesFile(bytes, name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toBe(printable(error.message));
    expect(error.message).not.toMatch(/NaN|undefined/);
    return undefined;
  }
}

const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 255, ...Buffer.from("\n 09-:*")));
const anyEdit = fc.record({
  at: fc.nat(),
  removed: fc.constantFrom(0, 1, 1, 1, 8),
  added: fc.array(anyByte, { maxLength: 2 }),
});

test.each(FILES)("damaged %s (%s) is refused, or gives something sound", (format, _, bytes) => {
  const survives = fc.property(fc.array(anyEdit, { minLength: 1, maxLength: 4 }), fc.boolean(), (edits, isNamed) => {
    const damaged = [...bytes];
    for (const { at, removed, added } of edits) damaged.splice(at % (damaged.length + 1), removed, ...added);
    const { replay } = readOrRefuse(Uint8Array.from(damaged), isNamed ? `file.${format}` : "") ?? {};
    if (replay) Playthrough.from(mines, parseMinesReplay(formatReplay(mines, replay)));
  });
  fc.assert(survives, { seed: 7, numRuns: 600 });
});

test.each(REPLAYS)("%s (%s), cut off anywhere, never gives another result", (format, _, bytes) => {
  for (let length = 0; length < bytes.length; length++) {
    const { replay } = readOrRefuse(bytes.subarray(0, length), `file.${format}`) ?? {};
    if (replay) expect(resultOf(Playthrough.from(mines, replay)), `${length} bytes`).toEqual(WON);
  }
});

test("random bytes under any name are refused or read", () => {
  const names = fc.constantFrom(...FILES.map(([format]) => `file.${format}`));
  const survives = fc.property(fc.array(anyByte, { maxLength: 200, size: "max" }), names, (bytes, name) => {
    readOrRefuse(Uint8Array.from(bytes), name);
  });
  fc.assert(survives, { seed: 8, numRuns: 3000 });
});

// No time is measured: a pattern that backtracks over this would outlast the limit on any test.
test("a title of a million digits does not stall the search for a mine total", () => {
  expect(readOrRefuse(Buffer.from(`Title ${"1".repeat(1e6)}\n01#\n`)).format).toBe("position");
});
