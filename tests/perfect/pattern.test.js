import { expect, test } from "vitest";
import { parsePattern, queuesOf } from "../../src/tetris/perfect/pattern.ts";

function expanded(text, length = 99) {
  const { total, queues } = queuesOf(parsePattern(text), length);
  const all = [...queues];
  expect([all.length, new Set(all).size]).toEqual([total, total]);
  return all;
}

test.each([
  ["T", 1],
  ["[SZLJ]", 4],
  ["[^TI]", 5],
  ["*", 7],
  ["[SZLJ]p2", 12],
  ["*p4", 840],
  ["[SZLJ]!", 24],
  ["*!", 5040],
  ["*p2,*p2", 42 * 42],
  ["I*p2", 42],
  ["T,*;*,T", 13],
])("%s has %i queues", (text, count) => {
  expect(expanded(text)).toHaveLength(count);
});

test("queues are cut first, and then counted once each", () => {
  expect(expanded("*p7", 4)).toHaveLength(840);
  expect(expanded("TIO;TIS;TZS", 2)).toEqual(["TI", "TZ"]);
});

test.each([" t , [sz]P2 ", "T[S, Z]!", "# the first\r\nTSZ # and\r\n\r\nTZS;", "#Q=[T](S)Z;#Q=[](T)ZS"])(
  "%j is read as people write it",
  (text) => {
    expect(expanded(text).sort()).toEqual(["TSZ", "TZS"]);
  },
);

test.each([
  ["[TT]", /has T twice/],
  ["[]", /no piece to choose/],
  ["[^TIJLSZO]", /no piece to choose/],
  ["[TI]p3", /from 1 to 2/],
  ["*p0", /from 1 to 7/],
  ["*p", /from 1 to 7/],
  ["* p4", /no space/],
  ["[TI] !", /no space/],
  ["[TI", /has no "\]"/],
  ["TX", /"X" is not a piece/],
  ["TI;T", /one length, not 2 and 1/],
  ["# nothing", /is empty/],
  ["*p7,*p7", /25,401,600 queues, and the most/],
])("%j is refused", (text, complaint) => {
  expect(() => queuesOf(parsePattern(text), 99)).toThrow(complaint);
});
