import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { perft } from "../../src/tetris/index.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "tetris-perft.json"), "utf8"));

// Each further piece takes some thirty times as long.
test.each(cases.filter(({ queue }) => queue.length <= 5))("$queue", ({ queue, nodes }) => {
  expect(perft(queue)).toBe(nodes);
});
