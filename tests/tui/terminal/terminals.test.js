// The keys of the common terminals, as they send them and as this machine's terminfo, if it has them, says they do.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Decoder } from "../../../src/tui/terminal/decoder.ts";

function keysOf(text) {
  const events = new Decoder().feed(Buffer.from(text.replaceAll("␛", "\x1b")));
  return events.map(({ key }) => key).join(" ");
}

test.each([
  ["the Linux console", "␛[[A␛[[B␛[[C␛[[D␛[[E␛[17~", "f1 f2 f3 f4 f5 f6"],
  ["rxvt's shifted arrows", "␛[a␛[b␛[c␛[d", "shift+up shift+down shift+right shift+left"],
  ["rxvt's arrows with Ctrl", "␛Oa␛Od", "ctrl+up ctrl+left"],
  ["rxvt's other keys", "␛[7$z␛[8^␛[3@␛[11~", "shift+home z ctrl+end ctrl+shift+delete f1"],
  ["function keys with a modifier", "␛O2P␛O1;5Q␛[1;2R", "shift+f1 ctrl+f2 shift+f3"],
  ["the keypad in its application mode", "␛OM␛Ok␛Op␛Oy", "enter + 0 9"],
  ["xterm's other keys", "␛[27;5;99~␛[27;2;13~", "ctrl+c shift+enter"],
])("%s", (_, text, keys) => {
  expect(keysOf(text)).toBe(keys);
});

test.each(["␛[[Z", "␛[[z", "␛Oz", "␛O5z", "␛[99$", "␛[e", "␛[1;2;3x", "␛^a message␛\\"])(
  "the unknown %s plays no letter, and swallows no key",
  (text) => expect(keysOf(`${text}k`)).toBe("k"),
);

test("under the kitty protocol, the rest of a sequence is waited for longer than a lone Esc", () => {
  const [plain, kitty] = ["\x1b", "\x1b[?15u\x1b"].map((text) => {
    const decoder = new Decoder();
    decoder.feed(Buffer.from(text));
    return decoder.patienceMs;
  });
  expect(kitty).toBeGreaterThan(10 * plain);
});

const CAPABILITIES = {
  ...{ kcuu1: "up", kcud1: "down", kcub1: "left", kcuf1: "right", khome: "home", kend: "end", kpp: "pageup" },
  ...{ knp: "pagedown", kich1: "insert", kdch1: "delete", kbs: "backspace", kent: "enter", kLFT: "shift+left" },
  ...{ kRIT: "shift+right", kUP: "shift+up", kDN: "shift+down", kHOM: "shift+home", kEND: "shift+end" },
  ...{ kDC: "shift+delete", kLFT5: "ctrl+left", kRIT5: "ctrl+right", kUP5: "ctrl+up", kDN5: "ctrl+down" },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`kf${at + 1}`, `f${at + 1}`])),
};
const TERMINALS = `xterm-256color linux rxvt rxvt-unicode screen tmux-256color vte konsole alacritty kitty foot
  iTerm2.app nsterm ms-terminal wezterm mintty`.split(/\s+/);

describe.each(TERMINALS)("terminfo's %s", (name) => {
  const { status, stdout } = spawnSync("infocmp", ["-1", "-x", name], { encoding: "utf8" });
  test.runIf(status === 0)("has no key that is misread", () => {
    const entries = [...stdout.matchAll(/^\t(\w+)=(.*),$/gm)].filter(([, capability]) => capability in CAPABILITIES);
    const bytesOf = (value) =>
      value
        .replaceAll("\\E", "␛")
        .replaceAll("\\^", "^")
        .replace(/^\^\?$|\\177/, "\x7f")
        .replace(/^\^H$/, "\b");
    const read = entries.map(([, capability, value]) => [capability, keysOf(bytesOf(value))]);
    expect(read).toEqual(entries.map(([, capability]) => [capability, CAPABILITIES[capability]]));
    expect(read.length).toBeGreaterThan(10);
  });
});
