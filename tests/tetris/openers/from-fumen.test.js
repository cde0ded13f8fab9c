import { expect, test } from "vitest";
import { encodePages } from "../../../src/tetris/fumen/write.ts";
import { bookOpener } from "../../../src/tetris/openers/book.ts";
import { deal } from "../../../src/tetris/openers/dealer.ts";
import { openerFrom } from "../../../src/tetris/openers/from-fumen.ts";
import { pictureOf } from "../../../src/tetris/openers/picture.ts";
import { onSide } from "../../../src/tetris/openers/variants.ts";
import { fumenOf, TWO_PAGES } from "../../support/fumen.js";
import { gameOf, guidedKeys, TKI_FUMEN, TKI_PICTURE } from "../../support/openers.js";
import { playOut } from "../../support/tetris-player.js";

const dealOf = (fumen, side) => deal(onSide(openerFrom("mine", fumen), side), "a", "shape");

function played(dealt) {
  const game = gameOf(dealt);
  playOut(game, guidedKeys);
  expect([game.state.outcome, game.state.tally.faults]).toEqual(["won", 0]);
  return game;
}

const clearsOf = ({ locks }) => locks.flatMap(({ clear }) => (clear.lines > 0 ? `${clear.lines} ${clear.spin}` : []));

test("a picture in a link is built whole, and its T is spun in", () => {
  const link = `see https://fumen.zui.jp/?${TKI_FUMEN} for it`;
  expect(pictureOf(openerFrom("mine", link))).toEqual(TKI_PICTURE);
  const game = played(dealOf(link, "left"));
  expect([game.stack, clearsOf(game)]).toEqual([[".......J..", "L..ZZ.SJJJ"], ["2 full"]]);
});

test("pages of placements keep their T-spins, through a clear", () => {
  const { locks } = played(deal(onSide(bookOpener("dt-cannon"), "left"), "b", "shape"));
  const game = played(dealOf(encodePages(locks.map(({ field, piece }) => ({ field, piece })))));
  expect([game.locks.length, clearsOf(game)]).toEqual([locks.length, ["2 full", "3 full"]]);
});

test("a picture whose pieces are parted by full lines is a perfect clear", () => {
  const rows = ["LLLZZTTTSS", "LOOJZZTSST", "JOOJJJZZTT", "JJJIIIIZZT"];
  expect(played(dealOf(fumenOf({ rows }))).stack).toEqual([]);
  const parted = ["XXXXXXXXSS", "XXXXXXIIII", "XXXXXXXSSX"].map((row, y) => (y === 0 ? ".XXXXXXXSS" : row));
  expect(played(dealOf(fumenOf({ rows: parted }))).stack).toEqual([".XXXXXXXSS"]);
});

test("grey blocks are there from the start, and the mirror turns them too", () => {
  expect(gameOf(dealOf(TWO_PAGES, "mirror")).stack).toEqual(["......XXXX", "XXXX...XXX", "XXXXX.XXXX"]);
  expect(clearsOf(played(dealOf(TWO_PAGES)))).toEqual(["2 full"]);
});

test("a page that goes back to an earlier one is a variant", () => {
  const pages = [["IIII......"], ["OO........", "OO........", "XXXX......"], ["....OO....", "XXXXOO...."]];
  const { parts, variants } = openerFrom("mine", fumenOf(...pages.map((rows) => ({ rows }))));
  expect(variants.map((variant) => variant.map((part) => `${parts[part].piece}${parts[part].cells[0]}`))).toEqual([
    ["I0,0", "O0,1"],
    ["I0,0", "O4,0"],
  ]);
});

test("one that few bags build is still dealt", () => {
  // Each piece stands on the last, so they have to come in almost this order.
  const tower = [
    "IIII",
    "OO..",
    "OO..",
    "J...",
    "JJJ.",
    "..L.",
    "LLL.",
    "TTT.",
    ".T..",
    ".SS.",
    "SS..",
    "ZZ..",
    ".ZZ.",
  ];
  const rows = tower.map((row, y) => `${row}..${tower[y]}`);
  expect(played(dealOf(fumenOf({ rows }))).locks).toHaveLength(14);
});

test.each([
  ["no bags can build this opener, in any order and with hold", [{ rows: ["OOOOOO....", "OOOOOO...."] }]],
  ["no bags can build this opener, in any order and with hold", [{ rows: ["IIII......", ".........."] }]],
  ["the colours on page 1 are not whole pieces", [{ rows: ["III......."] }]],
  ["this fumen has no coloured piece, so there is nothing to build", [{ rows: ["XXXX......"] }]],
  ["page 2 does not go on from any page before it", [{ rows: ["IIII......"] }, { rows: ["OO....XXXX"] }]],
  ["the piece on page 1 overlaps other blocks", [{ rows: ["XXXX......"], piece: "O spawn 0 0" }]],
  ["page 1 starts with a full line of blocks", [{ rows: ["IIII......", "XXXXXXXXXX"] }]],
  ["an opener has at most 28 pieces", [{ rows: Array(22).fill("IIII.IIII.") }]],
])("%s", (message, pages) => {
  expect(() => dealOf(fumenOf(...pages))).toThrow(message);
});
