import { describe, expect, test } from "vitest";
import { Decoder } from "../../../src/tui/terminal/decoder.ts";

/** In these tests `^` stands for ESC. */
const bytes = (text) => new TextEncoder().encode(text.replaceAll("^", "\x1b"));
const decode = (text) => new Decoder().feed(bytes(text));
const keys = (events) => events.map(({ key, phase }) => (phase === "press" ? key : `${key}:${phase}`)).join(" ");

test.each([
  ["zZ?é字💣", "z shift+z ? é 字 💣"],
  [" \r\n\t\x7f\x08", "space enter enter tab backspace backspace"],
  ["\x03\x1a^x", "ctrl+c ctrl+z alt+x"],
  [" ^[D^[D^[D", "space left left left"],
  ["^[A^[B^[C^OD^[H^OF", "up down right left home end"],
  ["^[1;2D^[1;5C^[1;8A^[Z", "shift+left ctrl+right ctrl+alt+shift+up shift+tab"],
  ["^[3~^[5~^[6;2~^OP^OR^[15~^[24~", "delete pageup shift+pagedown f1 f3 f5 f12"],
  ["^^[A", "esc up"],
])("plain input %j is: %s", (text, expected) => {
  expect(keys(decode(text))).toBe(expected);
});

describe("the kitty protocol", () => {
  test.each([
    ["a held key", "^[D^[1;1:2D^[1;1:3D", "left left:repeat left:release"],
    ["a letter", "^[122u^[122;1:3u", "z z:release"],
    ["named keys", "^[27u^[13u^[32u", "esc enter space"],
    ["Caps Lock and Num Lock", "^[1;65D^[122;129u^[57358u", "left z"],
    ["shifted keys", "^[97:65;2u^[47:63;2u", "shift+a ?"],
    ["the keypad", "^[57399u^[57414u^[57417u", "0 enter left"],
    ["a Cyrillic layout", "^[1103::122u", "z"],
    ["Super, whose releases still count", "^[122;9u^[122;9:3u", "z:release"],
  ])("%s", (_, text, expected) => {
    expect(keys(decode(text))).toBe(expected);
  });

  test("a release has the code of its press, though Ctrl came up first", () => {
    const events = decode("^[57442;5u^[99;5u^[99;1:3u");
    expect(keys(events)).toBe("leftctrl ctrl+c c:release");
    expect(events.map(({ code }) => code)).toEqual(["leftctrl", "c", "c"]);
  });

  test("releases are trusted only if the terminal granted them", () => {
    expect(decode("^[?15u^[?13u")).toEqual([true, false].map((releases) => ({ type: "keyboard", releases })));
  });
});

test.each([
  ["^[<0;1;1M", { type: "mouse", phase: "down", button: "left", x: 0, y: 0 }],
  ["^[<1;300;9m", { type: "mouse", phase: "up", button: "middle", x: 299, y: 8 }],
  ["^[<50;2;3M", { type: "mouse", phase: "drag", button: "right", x: 1, y: 2 }],
  ["^[<64;1;1M", { type: "wheel", dx: 0, dy: -1 }],
  ["^[<69;1;1M", { type: "wheel", dx: 1, dy: 0 }],
  ["^[?62;4c", { type: "present" }],
  ["^[200~q \r\x03^[A^[201x^[201~", { type: "paste", text: "q \r\x03\x1b[A\x1b[201x" }],
  ["^[I", { type: "focus", focused: true }],
  ["^[O", { type: "focus", focused: false }],
])("the report %j", (text, event) => {
  expect(decode(text)).toEqual([event]);
});

test.each([
  ["a mode report", "^[?2026;2$y"],
  ["a cursor report", "^[12;40R"],
  ["a colour reply", "^]11;rgb:0000/0000/0000\x07"],
  ["a version reply", "^P>|term 1.0^\\"],
  ["an old mouse report", "^[M qq"],
  ["a hover", "^[<35;2;3M"],
  ["an overlong sequence", `^[${"1;".repeat(5000)}A`],
])("%s presses nothing, and the next key works", (_, text) => {
  expect(keys(decode(`${text}z`))).toBe("z");
});

test("Ctrl-C cuts a sequence short and still counts", () => {
  expect(keys(decode("^[1;\x03z"))).toBe("ctrl+c z");
});

test.each([
  ["^", "esc z"],
  ["^[1;", "z"],
  ["^[200~a paste with no end", "z"],
])("after %j the decoder asks for a flush, and recovers with it", (text, expected) => {
  const decoder = new Decoder();
  expect(decoder.feed(bytes(text))).toEqual([]);
  expect(decoder.patienceMs).toBeGreaterThan(0);
  expect(keys([...decoder.flush(), ...decoder.feed(bytes("z"))])).toBe(expected);
  expect(decoder.patienceMs).toBeUndefined();
});
