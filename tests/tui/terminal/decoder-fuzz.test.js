import fc from "fast-check";
import { expect, test } from "vitest";
import { Decoder } from "../../../src/tui/terminal/decoder.ts";

const encode = (text) => [...new TextEncoder().encode(text.replaceAll("^", "\x1b"))];

const number = fc.oneof(fc.nat(130), fc.constantFrom("", 0xd800, 57441, 0x10ffff, 0x110000, "9".repeat(30)));
const sequence = fc
  .tuple(
    fc.constantFrom("", "", "<", "?"),
    fc.array(fc.tuple(number, fc.constantFrom(";", ":")), { maxLength: 4 }),
    number,
    fc.constantFrom(..."uuuMm~ADIOZc"),
  )
  .map((parts) => `^[${parts.flat(2).join("")}`);
const fragment = fc.constantFrom(..."^ ^[ ^O ^] ^P ^\\ ^[M ^[200~ ^[201~ ^[<0;5;5M z é 字 💣 \x03".split(" "));
const anyBytes = fc
  .array(fc.oneof(sequence.map(encode), fragment.map(encode), fc.array(fc.nat(255), { maxLength: 4 })), {
    maxLength: 40,
    size: "max",
  })
  .map((parts) => Uint8Array.from(parts.flat()));

function decode(chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
}

test("the events are the same however the bytes are cut into reads", () => {
  const same = fc.property(anyBytes, fc.array(fc.nat(200)), (bytes, offsets) => {
    const cuts = [0, ...offsets.toSorted((a, b) => a - b)];
    const whole = decode([bytes]);
    expect(decode(cuts.map((from, n) => bytes.subarray(from, cuts[n + 1])))).toEqual(whole);
    expect(decode(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(whole);
  });
  fc.assert(same, { seed: 10, numRuns: 300 });
});

test("any bytes give only well-formed events, and a flush always brings the keyboard back", () => {
  const types = new Set();
  const sound = fc.property(anyBytes, (bytes) => {
    const decoder = new Decoder();
    for (const event of decoder.feed(bytes)) {
      types.add(event.type);
      if (event.type === "key") expect(`${event.phase} ${event.key}`).toMatch(/^(press|repeat|release) \P{Cc}+$/u);
      if (event.type === "mouse") expect([event.x, event.y].every(Number.isInteger)).toBe(true);
    }
    decoder.flush();
    expect(decoder.feed(Uint8Array.from(encode("z"))).at(-1).key).toBe("z");
  });
  fc.assert(sound, { seed: 11, numRuns: 1000 });
  expect([...types].sort()).toEqual(["focus", "key", "keyboard", "mouse", "paste", "present", "wheel"]);
});

test("nothing inside a paste ever plays", () => {
  const silent = fc.property(anyBytes, (bytes) => {
    fc.pre(!Buffer.from(bytes).includes("\x1b[201~"));
    const events = decode([encode("^[200~"), bytes, encode("^[201~z")].map((part) => Uint8Array.from(part)));
    expect(events.map(({ key, type }) => key ?? type)).toEqual(["paste", "z"]);
  });
  fc.assert(silent, { seed: 12, numRuns: 200 });
});
