import fc from "fast-check";
import { expect, test } from "vitest";
import { isEmptyRow, placed } from "../../src/tetris/geometry/field.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { DROPS, Routes, STEERING } from "../../src/tetris/moves/routes.ts";
import { parsePattern, queuesOf } from "../../src/tetris/perfect/pattern.ts";
import { checkQuestion, usualHeight } from "../../src/tetris/perfect/question.ts";
import { failuresAmong, findClear, pictureKey, solutionsOf, usefulLength } from "../../src/tetris/perfect/solver.ts";
import { fieldOf, shapeOf } from "../support/tetris.js";

const OPENER = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];
const box = (width, height) => Array(height).fill("X".repeat(10 - width).padEnd(10, "."));
const questionOf = (rows, hold = true) => ({ field: fieldOf(rows), lines: rows.length, hold });
const queuesFor = (question, text) => [...queuesOf(parsePattern(text), usefulLength(question)).queues];

/** The rules as they are written, on the engine's own moves and with no cleverness. */
function clearsByTrial(field, lines, queue, hold) {
  if (lines === 0) return true;
  return [...queue.slice(0, hold ? 2 : 1)].some((letter, at) =>
    new Routes(field, shapeOf(letter), [...STEERING, ...DROPS]).all().some(({ piece }) => {
      if (cellsOf(piece).some(([, y]) => y >= lines)) return false;
      const after = placed(field, piece);
      return clearsByTrial(after.field, lines - after.cleared.length, queue.slice(0, at) + queue.slice(at + 1), hold);
    }),
  );
}

test("the usual opener succeeds in 711 of 840 with the I in hold", () => {
  const question = questionOf(OPENER);
  const queues = queuesFor(question, "I,*p4");
  expect([queues.length - failuresAmong(question, queues).length, queues.length]).toEqual([711, 840]);
});

test("it agrees with trying everything", () => {
  const fields = [
    box(3, 4),
    box(4, 3),
    box(2, 6),
    ["XXXXX.....", "XXXXXX....", "XXXXXXX..."],
    ["XX....XXXX", "XXX...XXXX", "XXX..XXXXX", "XX...XXXXX"],
  ];
  const answers = new Set();
  const queues = fc
    .array(fc.constantFrom(..."IOTLJSZ"), { minLength: 3, maxLength: 4 })
    .map((letters) => letters.join(""));
  fc.assert(
    fc.property(fc.constantFrom(...fields), queues, fc.boolean(), (rows, queue, hold) => {
      const expected = clearsByTrial(fieldOf(rows), rows.length, queue, hold);
      answers.add(expected);
      expect(failuresAmong(questionOf(rows, hold), [queue]).length === 0).toBe(expected);
    }),
    { seed: 14, numRuns: 60 },
  );
  expect(answers.size).toBe(2);
});

test.each([
  [4, 4, "*p7", true, 135],
  [2, 8, "*,*p4", true, 298],
])("a box %i by %i has as many solutions for %s as solution-finder lists", (width, height, text, hold, count) => {
  const question = questionOf(box(width, height), hold);
  const lines = queuesFor(question, text).flatMap((queue) => [...solutionsOf(question, queue)]);
  expect(new Set(lines.map((line) => pictureKey(question.field, line))).size).toBe(count);
});

test("each solution for one queue is listed once, and clears the field", () => {
  const question = questionOf(box(10, 4));
  const lines = [...solutionsOf(question, "JZOSLIIJSOZ")];
  expect(lines).toHaveLength(71);
  for (const line of lines)
    expect(line.reduce((field, piece) => placed(field, piece).field, question.field).every(isEmptyRow)).toBe(true);
});

test("a clear of two lines does not answer a question about four, and full rows count", () => {
  const rows = ["..........", "..........", "XXXXXXXX..", "XXXXXXXX.."];
  expect(failuresAmong(questionOf(rows), ["OSSSSS", "OOOOOO"])).toEqual(["OSSSSS"]);
  expect(failuresAmong(questionOf(["XXXXXX....", "XXXXXXXXXX"]), ["I", "O"])).toEqual(["O"]);
});

test("in play it takes the fewest pieces, minds a hold that is spent, and says when it has given up", () => {
  const field = fieldOf(["XXXXXX...."]);
  const letters = (line) => line.map(({ shape }) => shape.name).join("");
  expect(letters(findClear(field, "SIOOOOO"))).toBe("I");
  expect(findClear(field, "SIOOOOO", { mayHoldFirst: false })).toBe("none");
  expect(findClear(field, "SIOOOOO", { hold: false })).toBe("none");
  expect(findClear(fieldOf([]), "TILJSZOTIL", { steps: 3 })).toBe("unknown");
});

test.each([
  [[], 11, 4],
  [[], 5, 2],
  [["XXXXXX...."], 2, 1],
  [["XXXXXX...."], 7, 3],
  [box(4, 6), 7, 6],
])("on %j with %i pieces the usual height is %i", (rows, length, lines) => {
  expect(usualHeight(fieldOf(rows), length)).toBe(lines);
});

test.each([
  [OPENER, 3, 7, /4 rows high/],
  [OPENER, 5, 9, /26 empty cells, which no number/],
  [OPENER, 4, 3, /takes 4 pieces, and the queue has 3/],
  [[], 8, 21, /too large/],
  [box(2, 12), 13, 21, /1 to 12 lines/],
])("a question that cannot be asked says why: %#", (rows, lines, length, complaint) => {
  expect(() => checkQuestion({ field: fieldOf(rows), lines, hold: true }, length)).toThrow(complaint);
});
