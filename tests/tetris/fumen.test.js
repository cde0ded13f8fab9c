import { describe, expect, test } from "vitest";
import { randomStream } from "../../src/core/random.ts";
import { parseFumen, startAt, stepsFrom } from "../../src/tetris/fumen/read.ts";
import { formatFumen } from "../../src/tetris/fumen/write.ts";
import { rowsOf } from "../../src/tetris/geometry/field.ts";
import { cellsKey } from "../../src/tetris/geometry/piece.ts";
import { InputError, Playthrough, tetris, tetrisSetup } from "../../src/tetris/index.ts";
import { placedPieces } from "../../src/tetris/results/placed-pieces.ts";
import { fumenOf, SLOT, TWO_PAGES } from "../support/fumen.js";
import { begun } from "../support/tetris.js";
import { playOut, targetKeys } from "../support/tetris-player.js";

const PAGES = parseFumen(TWO_PAGES);

test("a page holds the field before its piece locks", () => {
  expect(PAGES).toMatchObject([
    { rows: SLOT, comment: "Spin", piece: { shape: { name: "T" }, facing: 2, x: 4, y: 1 } },
    { rows: ["LLLL......"], piece: { shape: { name: "O" } } },
  ]);
});

test.each([
  `https://fumen.zui.jp/?${TWO_PAGES}`,
  `https://harddrop.com/fumen/?${TWO_PAGES.replace("v", "m")}#english.js`,
  `http://fumen.zui.jp/?${TWO_PAGES.replace("v", "d")}`,
  `https://knewjade.github.io/fumen-for-mobile/#?d=${encodeURIComponent(TWO_PAGES)}&lng=en`,
  ` ${TWO_PAGES.slice(0, 12)}?\r\n${TWO_PAGES.slice(12)}\n`,
  `http://fumen.zui.jp/?${TWO_PAGES},O,1,1`,
  `(${TWO_PAGES})`,
  `${TWO_PAGES} TKI3 is next`,
  `_${TWO_PAGES}_`,
  `${TWO_PAGES}。`,
  `<https://fumen.zui.jp/?${TWO_PAGES}>`,
  `Try ${TWO_PAGES} and tell me, it's good!`,
  `Look: "${TWO_PAGES}".\nThanks`,
  `[https://fumen.zui.jp/?${TWO_PAGES}](https://fumen.zui.jp/?${TWO_PAGES})`,
])("%j is read", (text) => {
  expect(parseFumen(text)).toEqual(PAGES);
});

test.each([
  ["hello", 'there is no "v115@"'],
  ["https://example.org/abc", "A short link"],
  ["v100@vhAAgH", "version 100"],
  ["v115@", "nothing after"],
  ["v115@vh!AgH", 'character 3 after the "@" is "!"'],
  ["v115@vhAAg", "cut off"],
  ["v115@PLAgH", "damaged"],
])("%j is refused: %s", (text, message) => {
  expect(() => parseFumen(text)).toThrow(message);
});

test("an oversized one is refused", () => {
  expect(() => parseFumen(`v115@${"A".repeat(200_000)}`)).toThrow("at most 200,000");
});

test("a spoilt fumen gives a game or a message, and nothing else", () => {
  const random = randomStream("fuzz", "fumen");
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const sources = [TWO_PAGES, fumenOf({ comment: "#Q=[L](T)IO", piece: "T spawn 4 0" }, { piece: "I left 0 1" })];
  const ends = { played: 0, refused: 0 };
  for (let round = 0; round < 1500; round++) {
    const text = [...sources[round % 2]];
    for (let left = random.below(3); left >= 0; left--)
      text.splice(5 + random.below(text.length - 5), Number(round % 5 > 0), letters[random.below(64)]);
    try {
      const pages = parseFumen(text.join(""));
      for (const { rows } of pages) for (const row of rows) expect(row).toMatch(/^[.XIOTLJSZ]{10}$/);
      begun({ start: startAt(pages, 1) }).play("hardDrop");
      begun({ mode: "drill", steps: stepsFrom(pages, 1) }).play("hardDrop");
      ends.played++;
    } catch (error) {
      expect(error, text.join("")).toBeInstanceOf(InputError);
      ends.refused++;
    }
  }
  expect(Math.min(ends.played, ends.refused)).toBeGreaterThan(50);
});

describe("playing on from a page", () => {
  test("a quiz gives the held piece and the queue, and each page takes from it", () => {
    const pages = parseFumen(fumenOf({ rows: SLOT, comment: "#Q=[L](O)TIS", piece: "O spawn 8 2" }, {}));
    const game = begun({ start: startAt(pages, 1) });
    expect([game.stack, game.state.held.name]).toEqual([SLOT, "L"]);
    expect(game.play("hardDrop ".repeat(4)).locks.map(({ piece }) => piece.shape.name)).toEqual([..."OTIS"]);
    expect(startAt(pages, 2)).toMatchObject({ queue: "TIS", held: "L" });
  });

  test("a quiz that is used up gives way to the next", () => {
    expect(startAt([{ rows: [], comment: "#Q=[]();#Q=[](S)ZT" }], 1).queue).toBe("SZT");
    expect(startAt([{ rows: [], comment: "#Q=[L](I)O;#Q=[](S)Z;the end" }], 1)).toMatchObject({
      queue: "IOSZ",
      held: "L",
    });
  });

  test("without one the queue is what the pages place", () => {
    expect([1, 2].map((page) => startAt(PAGES, page).queue)).toEqual(["TO", "O"]);
    expect(() => startAt(PAGES, 3)).toThrow("has 2 pages, so there is no page 3");
  });
});

describe("a drill", () => {
  test("it follows the pages, also where one redraws the field, and skips a piece that does not lock", () => {
    const fumen = fumenOf(
      { rows: SLOT, piece: "T spawn 4 10", flags: { lock: false } },
      { piece: "T reverse 4 1" },
      { piece: "O spawn 8 0" },
      { rows: ["XXXXXX...."], piece: "I spawn 7 0" },
    );
    const game = begun({ mode: "drill", steps: stepsFrom(parseFumen(fumen), 1) });
    playOut(game, targetKeys);
    expect(game.locks.map(({ clear }) => clear)).toMatchObject([{ spin: "full" }, { lines: 0 }, { perfect: true }]);
  });

  test.each([
    [[{ rows: SLOT }], "nothing to drill"],
    [[{ piece: "O spawn 0 0" }, { piece: "T spawn 4 9" }], "page 2: no keys can bring the T"],
    [[{ rows: ["XXXXXXXXX.", "....XXXXXX"], piece: "I spawn 1 0" }], "page 1: no keys"],
    [Array(151).fill({ rows: [], piece: "O spawn 0 0" }), "at most 150"],
  ])("one that cannot be built is refused (%#)", (pages, message) => {
    expect(() => stepsFrom(parseFumen(fumenOf(...pages)), 1)).toThrow(message);
  });
});

describe("export", () => {
  function recorded(options, script) {
    const game = new Playthrough(tetris, tetrisSetup({ seed: "a", ...options }));
    for (const word of script.split(" ")) game.act(game.time + 400, tetris.parseAction(word));
    game.advance(game.time + 20_000);
    return game.toReplay();
  }

  test.each([{ mode: "sprint" }, { mode: "dig" }, { mode: "nes", level: 19 }])("%j reads back", (options) => {
    const replay = recorded(options, "cw left hardDrop wallLeft hardDrop flip right hardDrop ccw wallRight hardDrop");
    const locks = [...placedPieces(replay)].map(({ field, piece }) => [rowsOf(field), cellsKey(piece)]);
    expect(locks.length).toBeGreaterThan(3);
    expect(parseFumen(formatFumen(replay)).map(({ rows, piece }) => [rows, cellsKey(piece)])).toEqual(locks);
  });

  test("a page names its clear", () => {
    const replay = recorded({ start: { rows: SLOT, queue: "T" } }, "cw floor cw hardDrop hardDrop");
    expect(parseFumen(formatFumen(replay)).map(({ comment }) => comment)).toEqual(["T-spin double", "", ""]);
  });

  test("a game of another width, or with no piece placed, is refused", () => {
    expect(() => formatFumen(recorded({ mode: "custom", width: 6 }, "hardDrop"))).toThrow("this game is 6");
    expect(() => formatFumen(recorded({ mode: "zen", gravity: 0 }, "left"))).toThrow("no piece");
  });
});
