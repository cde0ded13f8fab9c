// Seeded noise through the whole command: the readers, and every screen that is handed what they let through.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Home, sample } from "../support/command.js";
import { choose } from "../support/screens.js";

const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });

test("mangled replays are each listed or reported", async () => {
  const texts = ["mines", "save", "tetris-modern", "tetris-mini"].map((name) => sample(`${name}.v1.replay`));
  const scraps = fc.constantFrom("", "0", "9", "-1", "1e99", "null", "[]", "{}", '"', "\n", "\0", " ", "99999999");
  const cuts = draw(fc.tuple(fc.constantFrom(...texts), fc.noBias(fc.nat()), fc.nat(4), scraps), 300);
  const home = new Home();
  for (const [number, [text, place, length, scrap]] of cuts.entries()) {
    const at = place % text.length;
    home.write(`saves/${number}.replay`, text.slice(0, at) + scrap + text.slice(at + length));
  }
  const terminal = await home.open([]);
  await choose(terminal, "Unfinished games", / unfinished +\d/);
  expect((await terminal.quit("qq")).exitCode).toBe(0);
  expect(terminal.output).toMatch(/minofield: .*\.replay: line \d+: /);
});

test.each(["mines", "tetris"])("noise from the terminal neither crashes nor hangs %s", async (game) => {
  const pieces = ["\x1b", "\x1b[", "\x1b[<", "\x1bO", "\x1b]", "\x1b[200~", "\x1b[201~", "\x1b[201~", "\x1b[?15u"];
  const piece = fc
    .constantFrom(...pieces, ..."0129;;:uMm~ABCD \r", "9".repeat(70))
    .map((text) => [...Buffer.from(text)]);
  // Ctrl-C and Ctrl-Z would end the noise early, as would a key for leaving.
  const byte = fc.nat(255).map((value) => (value === 3 || value === 26 ? [] : [value]));
  const terminal = new Home({ "config.toml": "keys.app.quit = []" }).launch([game]);
  await terminal.waitFor("? help");
  terminal.send(Buffer.from(draw(fc.noBias(fc.oneof(piece, byte)), 10_000).flat()));
  expect((await terminal.quit("\x1b[201~\x03")).exitCode).toBe(130);
});
