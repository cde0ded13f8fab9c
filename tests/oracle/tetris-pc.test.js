import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parsePattern, queuesOf } from "../../src/tetris/perfect/pattern.ts";
import { failuresAmong, usefulLength } from "../../src/tetris/perfect/solver.ts";
import { fieldOf } from "../support/tetris.js";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "tetris-pc.json"), "utf8"));

test.each(cases)("$id", ({ rows, lines, pattern, hold, solved, total }) => {
  const question = { field: fieldOf(rows), lines, hold };
  const queues = [...queuesOf(parsePattern(pattern), usefulLength(question)).queues];
  expect([queues.length - failuresAmong(question, queues).length, queues.length]).toEqual([solved, total]);
});
