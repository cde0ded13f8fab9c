// Seeded fuzzing of all that reads from the network.
import fc from "fast-check";
import { expect, test } from "vitest";
import { RoomPlay } from "../../src/app/room/room.ts";
import { checkEntry } from "../../src/app/store/entry-reader.ts";
import { InputError } from "../../src/core/errors.ts";
import { pick, randomStream } from "../../src/core/random.ts";
import { readDown, readUp } from "../../src/net/frames.ts";
import { newInvitation } from "../../src/net/invitation.ts";
import { RoomScreen } from "../../src/tui/room/screen.ts";
import { Frame } from "../../src/tui/terminal/frame.ts";
import { startApp } from "../support/app.js";
import { bare, RACE, VERSUS, World } from "../support/net/world.js";

const ODD = [
  null,
  -1,
  0,
  1,
  7,
  8,
  1.5,
  1e9,
  2 ** 53 - 1,
  "",
  "\x1b]0;x\x07",
  "__proto__",
  "round",
  "h leave",
  "end",
  "close",
  "x".repeat(999),
  [],
  {},
  true,
  "move",
  "room",
  "join",
  "botMove",
  "call",
  "gone",
  "mines",
  "garbage 99",
  "open 999 -1",
];

/** The frame with one value, at any depth, changed or taken out. */
function mutated(text, random) {
  const root = { frame: JSON.parse(text) };
  const places = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      places.push([holder, key]);
      if (value && typeof value === "object") visit(value);
    }
  };
  visit(root);
  const [holder, key] = pick(places, random);
  holder[key] = random.below(8) === 0 ? undefined : pick(ODD, random);
  return JSON.stringify(root.frame) ?? "";
}

/** All that one player sent and was sent in a short match. */
async function traffic(terms) {
  const world = new World();
  const [a, b] = await world.start(terms);
  a.say({ type: "chat", text: "hello" });
  for (let step = 0; step < 12; step++) {
    const cell = [step % 9, (step * 5) % 9];
    a.own?.act(
      terms.game === "mines" ? { type: step % 3 ? "flag" : "open", cell } : { type: "tap", button: "hardDrop" },
    );
    await world.wait(50);
  }
  b.say({ type: "giveUp" });
  a.say({ type: "giveUp" });
  await world.wait(200);
  a.say({ type: "terms", terms });
  await world.wait(200);
  return a.link;
}

test("the readers take any text, and either read it or refuse it", () => {
  const frames = fc.record({
    type: fc.constantFrom("hello", "say", "log", "welcome", "bye"),
    from: fc.jsonValue(),
    entries: fc.jsonValue(),
    messages: fc.jsonValue(),
    protocol: fc.jsonValue(),
  });
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.json(), frames.map(JSON.stringify));
  const copes = (read, text) => {
    try {
      return read(text) !== undefined;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(
    fc.property(texts, (text) => copes(readUp, text) && copes(readDown, text)),
    { seed: 15, numRuns: 2000 },
  );
  expect(() => readDown(`${"[".repeat(100_000)}${"]".repeat(100_000)}`)).toThrow(InputError);
});

test.each([VERSUS, RACE, { ...RACE, together: true }])(
  "no damaged frame harms a server or the other player: %j",
  async (terms) => {
    const { up } = await traffic(terms);
    const random = randomStream("fuzz", "up");
    const outcomes = new Set();
    for (let run = 0; run < 150; run++) {
      const world = new World();
      const honest = world.client("b", { terms, startsAt: 2 });
      await world.wait(100);
      const at = random.below(up.length);
      const [first, ...rest] = up.with(at, mutated(up[at], random));
      const peer = bare(world, first);
      for (const text of rest) {
        await world.wait(300);
        peer.send(text);
      }
      await world.wait(500);
      expect({ run, reports: world.reports, parting: honest.parting }).toEqual({
        run,
        reports: [],
        parting: undefined,
      });
      outcomes.add(peer.bye());
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["fault", undefined]));
  },
);

test.each([VERSUS, RACE, { ...RACE, together: true }])(
  "a client shows and files what a damaged frame says, or blames the server: %j",
  async (terms) => {
    const down = (await traffic(terms)).down.filter((text) => !text.endsWith("[]}"));
    const random = randomStream("fuzz", "down");
    const outcomes = new Set();
    for (let run = 0; run < 250; run++) {
      let [server, room] = [];
      const dial = (_url, _hello, listener) => {
        server = listener;
        return { send() {}, close() {} };
      };
      const app = await startApp((shell) => {
        room = new RoomPlay(shell, dial, { invitation: newInvitation("http://server.test/") });
        return new RoomScreen(shell, room);
      });
      const at = random.below(down.length);
      for (const text of down.with(at, mutated(down[at], random))) {
        server.heard(text);
        const frame = new Frame({ width: 80, height: 24 });
        app.shell.handle([]);
        app.shell.draw(frame);
        expect(frame.points.filter((point) => point > 0 && point < 32)).toHaveLength(0);
      }
      outcomes.add(room.scene.parting?.type);
      await app.shell.close();
      await app.host.store.history((entry) => checkEntry(JSON.parse(JSON.stringify(entry))));
    }
    expect([...outcomes].sort()).toEqual(["badServer", undefined]);
  },
);
