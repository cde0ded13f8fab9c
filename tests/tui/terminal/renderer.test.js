import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTINUED, Frame, SPACE } from "../../../src/tui/terminal/frame.ts";
import { ENTER, LEAVE } from "../../../src/tui/terminal/modes.ts";
import { Renderer } from "../../../src/tui/terminal/renderer.ts";
import { BOLD, on, REVERSE } from "../../../src/tui/terminal/style.ts";

const SIZE = { width: 12, height: 4 };
const PALETTE = [
  [0, 0],
  [0xff0000, 9],
  [0x005f87, 4],
  [0x808080, 8],
];
/** What the emulator should report for each colour of the palette; -1 is its default. */
const REPORTED = {
  true: [-1, 0xff0000, 0x005f87, 0x808080],
  indexed: [-1, 196, 24, 244],
  basic: [-1, 9, 4, 8],
  none: [-1, -1, -1, -1],
};

const rendererFor = (colours = "true", unicode = true) => new Renderer(PALETTE, { colours, unicode });
const emulator = () => new xterm.Terminal({ cols: SIZE.width, rows: SIZE.height, allowProposedApi: true });
const write = (terminal, text) => new Promise((resolve) => terminal.write(text, resolve));

/** A cell as far as it can be seen: a plain space has only its background. */
function look(text, foreground, background, bold, reverse) {
  return text === " " && !reverse ? `on ${background}` : [text, foreground, background, !!bold, !!reverse].join(" ");
}

function wanted({ points, styles }, colours) {
  return Array.from(points, (point, index) => {
    const style = styles[index];
    const [foreground, background] = [style & 255, (style >> 8) & 255].map((colour) => REPORTED[colours][colour]);
    if (point === CONTINUED) return "continued";
    return look(String.fromCodePoint(point), foreground, background, style & BOLD, style & REVERSE);
  });
}

function shown({ buffer, cols, rows }) {
  return Array.from({ length: cols * rows }, (_, index) => {
    const cell = buffer.active.getLine(Math.floor(index / cols)).getCell(index % cols);
    if (cell.getWidth() === 0) return "continued";
    return look(cell.getChars() || " ", cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isInverse());
  });
}

const anyStyle = fc
  .tuple(fc.nat(3), fc.nat(3), fc.constantFrom(0, 0, BOLD, REVERSE, BOLD | REVERSE))
  .map(([foreground, background, attributes]) => foreground | on(background) | attributes);
const anyStroke = fc.record({
  kind: fc.constantFrom("text", "text", "text", "fill", "fill", "clear"),
  area: fc.record({ x: fc.integer({ min: -2, max: 12 }), y: fc.nat(4), width: fc.nat(9), height: fc.nat(3) }),
  text: fc.string({ unit: fc.constantFrom(..."ab  █─字界\x1b") }),
  style: anyStyle,
});

test.each(Object.keys(REPORTED))("with %s colours, a terminal shows exactly each of any frames", async (colours) => {
  const faithful = fc.asyncProperty(fc.array(fc.array(anyStroke), { minLength: 3 }), async (pictures) => {
    const [terminal, renderer, frame] = [emulator(), rendererFor(colours), new Frame(SIZE)];
    await write(terminal, `${ENTER}\x1b[45mleft over`);
    for (const strokes of pictures) {
      for (const { kind, area, text, style } of strokes) {
        if (kind === "text") frame.text(area.x, area.y, text, style);
        else if (kind === "fill") frame.fill(area, text.length % 2 ? "#" : " ", style);
        else frame.clear();
      }
      await write(terminal, renderer.render(frame));
      expect(shown(terminal)).toEqual(wanted(frame, colours));
      expect(renderer.render(frame)).toBe("");
    }
    terminal.dispose();
  });
  await fc.assert(faithful, { seed: 13, numRuns: 25 });
});

test("one changed cell costs one move and one character", () => {
  const [renderer, frame] = [rendererFor(), new Frame(SIZE)];
  frame.text(0, 1, "score 10", 1);
  renderer.render(frame);
  frame.text(0, 1, "score 20", 1);
  expect(renderer.render(frame)).toBe("\x1b[2;7H2");
  frame.put(0, 0, SPACE, 2 | BOLD);
  expect(renderer.render(frame)).toBe("");
});

test("a frame of a new size leaves nothing of the old one", async () => {
  const [terminal, renderer, large] = [emulator(), rendererFor(), new Frame(SIZE)];
  large.fill({ x: 0, y: 0, ...SIZE }, "#", on(1));
  await write(terminal, renderer.render(large) + renderer.render(new Frame({ width: 3, height: 2 })));
  expect(new Set(shown(terminal))).toEqual(new Set(["on -1"]));
});

test("a long frame is sent as one synchronised update", () => {
  const frame = new Frame({ width: 80, height: 24 });
  frame.fill({ x: 0, y: 0, width: 80, height: 24 }, "#");
  const output = rendererFor().render(frame);
  expect([output.slice(0, 8), output.slice(-8)]).toEqual(["\x1b[?2026h", "\x1b[?2026l"]);
});

test("without Unicode, ASCII stands in and the columns stay in place", async () => {
  const [terminal, frame] = [emulator(), new Frame(SIZE)];
  frame.text(0, 0, "╭─█→é字x");
  await write(terminal, rendererFor("none", false).render(frame));
  expect(terminal.buffer.active.getLine(0).translateToString(true)).toBe("+-#>???x");
});

test("leaving undoes all that entering did", async () => {
  const terminal = emulator();
  const look = () => ({ ...terminal.modes, screen: terminal.buffer.active.type, cells: shown(terminal) });
  await write(terminal, "$ prompt");
  const before = look();
  await write(terminal, `${ENTER}playing`);
  expect(look()).toMatchObject({ screen: "alternate", mouseTrackingMode: "drag", bracketedPasteMode: true });
  await write(terminal, LEAVE);
  expect(look()).toEqual(before);
  // The emulator has no keyboard stack, so this one is read from the bytes.
  expect(LEAVE.split("\x1b[?1049l")[0]).toContain("\x1b[<u");
});
