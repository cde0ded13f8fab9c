import { expect, test } from "vitest";
import { KEY_NAMES, parseKey } from "../../../src/app/settings/key-names.ts";
import { detectCapabilities } from "../../../src/tui/terminal/capabilities.ts";
import { CODE_KEYS, LETTER_KEYS, TILDE_KEYS } from "../../../src/tui/terminal/keys.ts";

test.each([
  ["Left", "left"],
  ["ArrowUp", "up"],
  ["Page Up", "pageup"],
  ["Escape", "esc"],
  [" ", "space"],
  ["-", "-"],
  ["Ctrl-X", "ctrl+x"],
  ["ctrl++", "ctrl++"],
  ["Shift + Control + F2", "ctrl+shift+f2"],
  ["shift", "leftshift"],
  ["lefft", undefined],
  ["", undefined],
  ["\x1b", undefined],
  ["constructor", undefined],
])("the key %j is %s", (text, name) => {
  expect(parseKey(text)).toBe(name);
});

test("every named key that the decoder reports can be written in a key map", () => {
  const reported = [...Object.values(LETTER_KEYS), ...TILDE_KEYS.values(), ...CODE_KEYS.values()];
  expect(reported.map(parseKey)).toEqual(reported);
  expect(KEY_NAMES.filter((name) => !reported.includes(name))).toEqual([]);
});

test.each([
  [{ TERM: "xterm" }, "basic"],
  [{ TERM: "tmux-256color", CI: "true", NO_COLOR: "" }, "indexed"],
  [{ TERM: "xterm", COLORTERM: "truecolor" }, "true"],
  [{ TERM: "alacritty" }, "true"],
  [{ TERM: "vt100" }, "none"],
  [{ TERM: "xterm-kitty", NO_COLOR: "0" }, "none"],
  [{ NO_COLOR: "1", FORCE_COLOR: "2" }, "indexed"],
])("the colours of %j are %s", (environment, colours) => {
  expect(detectCapabilities(environment).colours).toBe(colours);
});

test.each([
  [{ LANG: "en_GB.UTF-8" }, true],
  [{ LANG: "C", LC_CTYPE: "C.utf8", LC_ALL: "" }, true],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "C" }, false],
  [{}, false],
])("Unicode under %j is %s", (environment, unicode) => {
  expect(detectCapabilities(environment).unicode).toBe(unicode);
});
