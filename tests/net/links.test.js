import { expect, test } from "vitest";
import { formatInvitation, newInvitation, parseInvitation, socketAddress } from "../../src/net/invitation.ts";
import { allowsOrigin } from "../../src/node/rooms/addresses.ts";
import { sample } from "../support/command.js";

const ROOM = { base: "http://192.168.1.5:6463/", code: "0123456789abcdef" };
const LINK = formatInvitation(ROOM);

test("the sample link opens", () => {
  expect(parseInvitation(sample("room.v1.link"))).toEqual(ROOM);
});

test.each([
  ` ${LINK}\r\n`,
  `Join me: <${LINK}>.`,
  `"${LINK}?watch"`,
  LINK.toUpperCase(),
  LINK.replace("http://", ""),
  LINK.replace("/#", "#"),
  LINK.replace("/#", "/index.html?from=mail#"),
  LINK.replace("1.01", "1.Ol"),
])("a link is read as people send it: %s", (text) => {
  expect(parseInvitation(text)).toEqual(ROOM);
});

test.each([
  [LINK.slice(0, -2), "cut off or mistyped"],
  [LINK.replace("/1.", "/2."), "a newer Minofield"],
  [LINK.replace("http", "file"), "is not the address of a server"],
  [ROOM.base, "is not a link to a room"],
])("%s is refused", (text, problem) => {
  expect(() => parseInvitation(text)).toThrow(problem);
});

test("a server under a path, with TLS, has its rooms there", () => {
  const invitation = parseInvitation(`https://example.test/play/#/room/1.${ROOM.code}`);
  expect(socketAddress(invitation)).toBe(`wss://example.test/play/rooms/${ROOM.code}`);
});

test("codes do not repeat, and use all 32 digits in each of their 16 places", () => {
  const codes = Array.from({ length: 3000 }, () => newInvitation("").code);
  expect(new Set(codes).size).toBe(codes.length);
  expect([...codes[0]].map((_, at) => new Set(codes.map((code) => code[at])).size)).toEqual(Array(16).fill(32));
});

test.each([
  [undefined, "127.0.0.1:1", { isPrivate: true }, true],
  ["http://127.0.0.1:1", "127.0.0.1:1", { isPrivate: true }, true],
  ["http://localhost:1", "localhost:1", { isPrivate: true }, true],
  ["http://[::1]:1", "[::1]:1", { isPrivate: true }, true],
  ["http://127.0.0.1:2", "127.0.0.1:1", { isPrivate: true }, false],
  ["null", "127.0.0.1:1", { isPrivate: true }, false],
  ["http://rebound.test:1", "rebound.test:1", { isPrivate: true }, false],
  ["http://attic.lan:1", "attic.lan:1", { isPrivate: false }, true],
  ["http://other.test", "attic.lan:1", { isPrivate: false }, false],
  ["https://play.test", "127.0.0.1:1", { isPrivate: true, behind: "https://play.test/" }, true],
])("a page at %s that asks for %s, of a server with %j, is let in: %s", (origin, host, server, isLetIn) => {
  expect(allowsOrigin({ origin, host }, server)).toBe(isLetIn);
});
