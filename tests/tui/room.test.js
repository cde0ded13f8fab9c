// A room's screen in small and large windows, with real clicks.
import { expect, test } from "vitest";
import { qrCode } from "../../src/app/room/qr.ts";
import { RoomPlay } from "../../src/app/room/room.ts";
import { formatInvitation } from "../../src/net/invitation.ts";
import { RoomScreen } from "../../src/tui/room/screen.ts";
import { Ink } from "../../src/tui/ui/theme.ts";
import { startApp } from "../support/app.js";
import { connect, worldWithBots } from "../support/net/players.js";
import { RACE, VERSUS } from "../support/net/world.js";

const SIZES = [
  { width: 80, height: 24 },
  { width: 200, height: 60 },
];

async function open(terms, { startsAt, base, ...window } = {}) {
  const world = worldWithBots();
  if (base) world.invitation = { ...world.invitation, base };
  let room;
  const app = await startApp((shell) => {
    const { dial } = connect(world, shell.host);
    room = new RoomPlay(shell, dial, { invitation: world.invitation, charter: { terms, startsAt }, name: "Ada" });
    return new RoomScreen(shell, room);
  }, window);
  const after = (ms, bytes) => app.send(bytes).then(() => world.wait(ms).then(() => app.send()));
  await after(startsAt ? 3200 : 100);
  return { world, app, room, after };
}

const clickAt = (x, y, button = 0) => `\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`;

function clickOn(app, text, row = text) {
  const y = app.lines().findIndex((line) => line.includes(row));
  return clickAt(app.lines()[y].indexOf(text), y);
}

/** The modules of the code that is on screen, read from the colours of its half characters. */
function codeOn({ frame: { width, points, styles } }, size) {
  const corner = styles.findIndex((style) => style >> 8 === Ink.lightText);
  return Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => {
      const at = corner + (y >> 1) * width + x;
      const isBackground = y % 2 === 1 || String.fromCodePoint(points[at]) !== "▀";
      return ((isBackground ? styles[at] >> 8 : styles[at]) & 255) === Ink.darkText;
    }),
  );
}

test.each(SIZES)("the lobby's rows answer clicks, beside the link's QR code, at %j", async (size) => {
  const { world, app, after } = await open(VERSUS, size);
  const code = qrCode(formatInvitation(world.invitation));
  expect(codeOn(app, code.length)).toEqual(code);
  expect(await after(100, clickOn(app, "›", "Game"))).toContain("Tetris sprint");
  expect(await after(100, clickOn(app, "›", "Bots"))).toContain("Bot level");
  expect(await after(100, clickOn(app, "Ready"))).toContain("Get ready");
});

test("a long link's code has a screen of its own", async () => {
  const { world, app, after } = await open(VERSUS, { base: "https://a-rather-long-name.example.test/play/" });
  await after(0, clickOn(app, "Show the QR code"));
  const code = qrCode(formatInvitation(world.invitation));
  expect(codeOn(app, code.length)).toEqual(code);
});

test.each(SIZES)("every corner of a race's board takes a click at %j", async (size) => {
  const { app, room, after } = await open(
    { ...RACE, bots: 1, size: { width: 30, height: 16, mines: 99 } },
    { ...size, startsAt: 1 },
  );
  const lines = app.lines();
  const [top, bottom] = ["╭", "╰"].map((mark) => lines.findIndex((line) => line.includes(mark)));
  const [left, right] = ["╭", "╮"].map((mark) => lines[top].indexOf(mark));
  const reached = [];
  for (const y of [top + 1, bottom - 1]) {
    for (const x of [left + 2, right - 2]) {
      await after(0, clickAt(x, y, 2));
      reached.push(room.scene.match.hand.cursor);
    }
  }
  expect(reached.join(" ")).toBe("0,0 0,29 15,0 15,29");
});

test.each([
  [{ width: 80, height: 24 }, 6],
  [{ width: 80, height: 24, colours: "none", settings: { theme: "ascii" } }, 6],
  [{ width: 100, height: 30 }, 7],
  [{ width: 200, height: 60 }, 7],
])("at %j, %i of seven rivals are in sight", async (window, count) => {
  const { app } = await open({ ...VERSUS, bots: 7 }, { ...window, startsAt: 1 });
  expect(app.text().match(/Bot [A-G]/g)).toHaveLength(count);
});

test("keys that are typed into the chat do not play, and Esc does not leave", async () => {
  const { app, room, after } = await open({ ...VERSUS, bots: 1 }, { startsAt: 1 });
  expect(await after(100, "tq x\x7fZ!")).toContain("Say: q Z!");
  expect(await after(100, "\r")).toContain("Ada: q Z!");
  await after(100, "\x1b");
  expect([room.scene.match.state.boards[0].tally.keys, app.signals]).toEqual([0, []]);
});

test("a line that is being typed when a round begins stays open, and none of it is played", async () => {
  const { app, room, after } = await open({ ...VERSUS, bots: 1 });
  await after(4000, "rtgo ");
  expect(await after(100, "again, quick")).toContain("Say: go again, quick");
  expect([room.scene.match.state.boards[0].tally.keys, room.hasStake, app.signals]).toEqual([0, true, []]);
});

test("a window that is too low for Tetris is told so in the lobby", async () => {
  expect((await open(VERSUS, { width: 60, height: 20 })).app.text()).toContain("Tetris needs a window of 24 rows.");
});
