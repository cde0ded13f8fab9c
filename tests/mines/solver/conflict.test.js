import { expect, test } from "vitest";
import { analyse, InputError } from "../../../src/mines/index.ts";
import { canHold, openCells, rulesOf, totalRule } from "../../support/mines-logic.js";
import { position, seeds, smallPosition, textOf } from "../../support/mines-positions.js";

function complaintAbout(given) {
  try {
    analyse(given);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.replace("this position is impossible: ", "");
  }
}

test.each([
  ["4#/##", 3, "the 4 at row 1, column 1 has only 3 hidden neighbours"],
  ["0#1", 1, "the 0 at row 1, column 1 and the 1 at row 1, column 3 cannot both be right"],
  ["2##/###", 1, "the 2 at row 1, column 1 and a total of 1 mine cannot both be right"],
  ["00#/00#", 3, "3 mines cannot fit in 2 hidden cells"],
])("%s with %i mines: %s", (text, mines, message) => {
  expect(complaintAbout(position(text, mines))).toBe(message);
});

test("a spoilt position is refused just when no layout fits, with clues of which none can be spared", () => {
  let named = 0;
  for (const seed of seeds(1000)) {
    const given = smallPosition(seed);
    const open = openCells(given);
    if (seed % 3 === 0 || open.length === 0) given.mines = (given.mines + 2) % given.cells.length;
    else given.cells[open[seed % open.length]] ^= 1;
    const message = complaintAbout(given);
    expect(message === undefined, textOf(given)).toBe(canHold([...rulesOf(given), totalRule(given)]));
    if (!message?.endsWith("be right")) continue;
    named++;
    const clues = [...message.matchAll(/row (\d+), column (\d+)/g)].map(([, r, c]) => (r - 1) * given.width + (c - 1));
    const total = message.includes("a total of") ? [totalRule(given)] : [];
    const hold = (some) => canHold([...rulesOf(given, new Map(), some), ...total]);
    if (message.includes("more number")) continue;
    expect(hold(clues), `${textOf(given)}: ${message}`).toBe(false);
    expect(
      clues.filter((_, at) => !hold(clues.toSpliced(at, 1))),
      textOf(given),
    ).toEqual([]);
  }
  expect(named).toBeGreaterThan(200);
});

test("two clues in conflict are found among hundreds", () => {
  const rows = Array.from({ length: 90 }, (_, row) => (row % 3 === 1 ? "#1#" : "###").repeat(30));
  rows[46] = `${"#1#".repeat(15)}#17${"#1#".repeat(14)}`;
  expect(complaintAbout(position(rows.join("/"), 910))).toMatch(
    /^the . at row 47, column 4[78] and the . at row 47, column (48|50) cannot both be right$/,
  );
});
