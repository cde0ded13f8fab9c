import { expect, test } from "vitest";
import { CONTINUED, Frame, textWidth } from "../../../src/tui/terminal/frame.ts";

/** The rows after `draw`, joined by "/", with `_` for the second cell of a wide character. */
function drawn(draw, background = ".") {
  const frame = new Frame({ width: 6, height: 2 });
  for (const y of [0, 1]) frame.text(0, y, background.repeat(6));
  draw(frame);
  const cells = Array.from(frame.points, (point) => (point === CONTINUED ? "_" : String.fromCodePoint(point)));
  return `${cells.slice(0, 6).join("")}/${cells.slice(6).join("")}`;
}

test("drawing is cut at every edge, and never wraps", () => {
  expect(drawn((frame) => frame.text(-2, 1, "abcd"))).toBe("....../cd....");
  expect(drawn((frame) => frame.text(4, 0, "abcd"))).toBe("....ab/......");
  expect(drawn((frame) => frame.text(3, 0, "字字"))).toBe("...字_./......");
  expect(drawn((frame) => frame.fill({ x: 3, y: -4, width: 99, height: 5 }, "#"))).toBe("...###/......");
});

test("no control code gets into a frame", () => {
  expect(drawn((frame) => frame.text(0, 0, "\x1b[\x9b\n\u202e\0\u2028"))).toBe("?[????/......");
});

test("covering half of a wide character blanks the other half", () => {
  expect(drawn((frame) => frame.text(1, 0, "ab"), "字")).toBe(" ab 字_/字_字_字_");
  expect(drawn((frame) => frame.fill({ x: 1, y: 1, width: 4, height: 1 }, "#"), "字")).toBe("字_字_字_/ #### ");
});

test("widths are in columns", () => {
  expect(["abc", "█─", "字💣", "e\u0301"].map(textWidth)).toEqual([3, 2, 4, 1]);
});
