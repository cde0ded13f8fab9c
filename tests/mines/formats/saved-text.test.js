import { describe, expect, test } from "vitest";
import { parseMinesFile } from "../../../src/mines/formats/any-file.ts";
import { readName } from "../../../src/mines/formats/names.ts";
import { ROWS, rawvf } from "./samples.js";

const TEXTS = {
  board: `Start at row 2, column 2\n${ROWS.join("\n")}\n`,
  position: "3 mines\nF1.1#\n11.1#\n",
  mine: "5x2x3\nF101H\n1101H\n",
  tatham: "6x5:2,1,u80000308\n",
  rawvf: rawvf({ player: "1" }),
};

const named = async (file) => ({ ...file, player: await readName(file.player) });
const utf16 = (text) => Buffer.from(text, "utf16le");
const WAYS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16, high byte first": (text) => utf16(`\ufeff${text}`).swap16(),
  "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  indentation: (text) => text.replace(/^/gm, "  "),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "a title": (text) => `My game of 3 May, 12:30\n${text}`,
  "a comment": (text) => `# from a friend\n${text}`,
  "a title in Windows-1252": (text) => Buffer.from(`Partie gagnée\n${text}`, "latin1"),
  "a title in Chinese": (text) => `扫雷\n${text}`,
  "an underlined title": (text) => `Notes\n=====\n${text}`,
  "a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
  "an end-of-file mark": (text) => `${text}\x1a`,
  "colour codes": (text) => `\x1b[1;32m${text}\x1b[0m`,
  "lower case": (text) => text.toLowerCase(),
  "upper case": (text) => text.toUpperCase(),
};

describe.each(Object.entries(TEXTS))("a %s file", (format, text) => {
  const clean = parseMinesFile(Buffer.from(text));
  test.each(Object.entries(WAYS))("reads the same with %s", async (_, save) => {
    expect(clean.format).toBe(format);
    const saved = parseMinesFile(Buffer.from(save(text)), `FILE.${format.toUpperCase()}`);
    expect(await named(saved)).toEqual(await named(clean));
  });

  test("in UTF-16 with no mark, it is refused with the cause", () => {
    for (const bytes of [utf16(text), utf16(text).swap16()])
      expect(() => parseMinesFile(bytes)).toThrow("UTF-16 with a byte-order mark");
  });
});

test("RAWVF may have decimal commas, cell numbers, lines about the board and no Events line", () => {
  const text = rawvf()
    .replace("Events:", "0.000 start\nnumber1 2 2")
    .replace(/(\d)\.(\d+ \w+) \(/g, "$1,$2 9 9 (");
  expect(parseMinesFile(Buffer.from(text))).toEqual(parseMinesFile(Buffer.from(rawvf())));
});

test.each([
  ['line 2: found "1"', "*..\n.1.\n..*"],
  ['line 1: found "O"', ".o*\n..."],
  ['line 2: found "9"', "01#\n09#"],
  ["line 1: this says 3 rows of 3 cells", "3x3x1\n01H\n01H"],
])("a slip is named: %s", (message, text) => {
  expect(() => parseMinesFile(Buffer.from(text))).toThrow(message);
});

test.each([
  ["position", "12#"],
  ["position", "12#123"],
  ["board", "Width: 2\nBoard:\n*.\n.."],
])("a %s that looks like something else is not taken for it: %j", (format, text) => {
  expect(parseMinesFile(Buffer.from(text)).format).toBe(format);
});
