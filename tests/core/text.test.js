import { expect, test } from "vitest";
import { decodeText } from "../../src/core/decode.ts";
import { InputError, within } from "../../src/core/errors.ts";
import { didYouMean } from "../../src/core/suggest.ts";
import { beats, formatResult } from "../../src/core/summary.ts";
import { clockTime, grouped, listOf, printable, quote, splitLines } from "../../src/core/text.ts";

test("UTF-8 is decoded with a mark or without, and both orders of UTF-16 with theirs", () => {
  const wide = () => Buffer.from("\ufeffa é\n", "utf16le");
  const decoded = [Buffer.from("a é\n"), Buffer.from("\ufeffa é\n"), wide(), wide().swap16()].map(decodeText);
  expect(decoded).toEqual(Array(4).fill("a é\n"));
});

test("lines end at LF, CRLF or CR", () => {
  expect(splitLines("\ufeffa\r\nb\rc\n\nd")).toEqual(["a", "b", "c", "", "d"]);
});

test("text from outside loses its control codes and direction overrides, and is quoted briefly", () => {
  expect(printable("é\x1b[2J\x9b\x07\u202e字")).toBe("é?[2J???字");
  expect(quote(`\x1b${"x".repeat(99)}`)).toBe(`"?${"x".repeat(36)}..."`);
});

test.each([
  [0, 0, "0:00"],
  [59_999, 1, "0:59.9"],
  [65_007, 3, "1:05.007"],
  [3_600_000, 0, "1:00:00"],
])("%i ms with %i decimals reads %s", (ms, decimals, text) => {
  expect(clockTime(ms, decimals)).toBe(text);
});

test("numbers and lists read as prose", () => {
  expect([999, 1000, -1234567].map(grouped)).toEqual(["999", "1,000", "-1,234,567"]);
  expect([listOf(["a"]), listOf(["a", "b", "c"], "or")]).toEqual(["a", "a, b or c"]);
  expect([formatResult("lines", 1), formatResult("score", 1200)]).toEqual(["1 line", "1,200"]);
});

test("a lower time and a higher score are better, and a tie is not", () => {
  const verdicts = (unit) => [1, 2, 3].map((result) => beats(unit, result, 2));
  expect(verdicts("time")).toEqual([true, false, false]);
  expect(verdicts("score")).toEqual([false, false, true]);
});

test.each([
  ["exprot", ' Did you mean "export"?'],
  ["EXPETR", ' Did you mean "expert"?'],
  ["beg", ' Did you mean "beginner"?'],
  ["zebra", ""],
  ["", ""],
])("the suggestion for %j is %j", (word, suggestion) => {
  expect(didYouMean(word, ["beginner", "expert", "export"])).toBe(suggestion);
});

test("a place is put before complaints about input, and before no other error", () => {
  const failing = (error) => () =>
    within("line 3", () => {
      throw error;
    });
  expect(failing(new InputError("bad"))).toThrow(/^line 3: bad$/);
  expect(failing(new TypeError("bad"))).toThrow(/^bad$/);
});
