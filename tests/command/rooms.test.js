// `serve`, `host` and `join`, and the commands that read a match.
import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../../src/net/frames.ts";
import { formatInvitation, newInvitation, parseInvitation } from "../../src/net/invitation.ts";
import { FRAME_LIMITS } from "../../src/net/limits.ts";
import { eventually, Home, headerOf, jsonLines, samplePath } from "../support/command.js";
import { bareSocket, freePort, realClient, serve } from "../support/net/servers.js";
import { VERSUS } from "../support/net/world.js";
import { KEYS } from "../support/terminal.js";

const LINK = /http:\/\/127\.0\.0\.1:\d+\/#\/room\/1\.\w{16}/;
const MATCH = samplePath("match-versus.v1.replay");

describe("with no screen", () => {
  test("a host with its own server, a guest and a spectator print one ranking, and keep one replay", async () => {
    const homes = [new Home(), new Home(), new Home()];
    const player = (name) => ["--name", name, "--autoplay", "6", "--json"];
    const host = homes[0].start(["host", "mines", "beginner", "--port", "0", "--players", "2", ...player("a")]);
    await eventually(() => host.stdout).toMatch(LINK);
    const { link } = JSON.parse(host.stdout);
    const watcher = homes[1].start(["join", link, "--watch", "--json"]);
    const onlooker = realClient(parseInvitation(link), "w", { watches: true });
    await eventually(() => onlooker.room?.present.length).toBe(3);
    onlooker.say({ type: "quit" });
    const endings = await Promise.all(
      [host, watcher, homes[2].start(["join", link, ...player("b")])].map((run) => run.exited),
    );
    const { ranking } = jsonLines(host.stdout)[1];
    expect(ranking.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual(
      ["a", "b"].map((name) => ({ name, left: false })),
    );
    for (const { code, stdout, stderr } of endings)
      expect([code, jsonLines(stdout).at(-1), stderr]).toEqual([0, { ranking }, ""]);
    const replays = await Promise.all(homes.map((home) => home.run(["export", "last", "--to", "replay"])));
    expect(new Set(replays.map(({ stdout }) => stdout)).size).toBe(1);
    expect(await homes[1].json("replay", "last")).toMatchObject({ mode: "online beginner", ranking });
    expect((await homes[2].run(["review", "last", "--plain"])).stdout).toMatch(/^A win with no mistake/);
  });

  test("without --json it prints the link, a QR code and the result", async () => {
    const args = [
      "host",
      "mines",
      "beginner",
      "--port",
      "0",
      "--together",
      "--bots",
      "1",
      "--level",
      "6",
      "--autoplay",
      "6",
    ];
    const { code, stdout } = await new Home().run(args);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      new RegExp(`^${LINK.source}\\n([ ▄▀█]{33}\\n){17}Minesweeper together, beginner: Cleared together in `),
    );
  });

  test("when the host is stopped, a guest is told so", async () => {
    const host = new Home().start(["host", "tetris", "--port", "0", "--players", "3", "--json"]);
    await eventually(() => host.stdout).toMatch(LINK);
    const { link } = JSON.parse(host.stdout);
    const guest = new Home().start(["join", link, "--json"]);
    const watcher = realClient(parseInvitation(link), "w", { watches: true });
    await eventually(() => watcher.room?.present.length).toBe(3);
    host.child.kill("SIGTERM");
    expect(await guest.exited).toMatchObject({
      code: 1,
      stderr: "minofield: the room has ended, because its server was stopped\n",
    });
  });

  test.each([
    ["host tetris nes --json", 2, "is not one of versus, sprint, dig or ultra"],
    ["host tetris --together --json", 2, "--together is for mines"],
    ["host mines 200x200/10 --json", 2, "a room's board has 8 to 50 columns and rows"],
    ["host mines --players 9 --json", 2, "--players"],
    ["host mines --players 1 --json", 2, "a match takes two"],
    ["host mines --server ftp://x --json", 2, "is not the address of a server"],
    ["host mines --name aaaaaaaaaaaaaaaaa --json", 2, "longer than 16 characters"],
    ["host mines", 1, "needs a full-screen terminal"],
    ["join nonsense", 2, "is not a link to a room"],
    ["serve --redis nonsense", 2, "redis://"],
  ])("`%s` gets one message", async (line, code, problem) => {
    const ending = await new Home().run(line.split(" "));
    expect(ending).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(/^minofield: .*\n$/) });
    expect(ending.stderr).toContain(problem);
  });

  test("a link that leads nowhere says why", async () => {
    const [{ address }, home] = [await serve(), new Home()];
    const closed = `http://127.0.0.1:${await freePort()}/`;
    const join = async (base) => (await home.run(["join", formatInvitation(newInvitation(base)), "--json"])).stderr;
    expect(await join(address)).toMatch(/^minofield: there is no such room\./);
    expect(await join(closed)).toBe(`minofield: no room can be reached at ${closed}: nothing listens there\n`);
  });
});

describe("the server", () => {
  test("serves the browser app on loopback, and refuses a port that is in use", async () => {
    const { address, port } = await serve();
    expect([address, (await fetch(address)).status]).toEqual([`http://127.0.0.1:${port}/`, 200]);
    expect(await new Home().run(["serve", "--port", String(port)])).toMatchObject({
      code: 1,
      stderr: `minofield: port ${port}: it is in use\n`,
    });
  });

  test("turns away another site's page, a short code, a large frame, silence and another version", async () => {
    const { address } = await serve();
    const invitation = newInvitation(address);
    const honest = realClient(invitation, "a", { terms: VERSUS });
    expect(await bareSocket(invitation, { origin: "https://elsewhere.test" }).opened).toBe(403);
    expect(await bareSocket({ ...invitation, code: "abc" }).opened).toBe(404);
    const [large, silent, newer] = [1, 2, 3].map(() => bareSocket(invitation));
    await Promise.all([large, silent, newer].map(({ opened }) => opened));
    large.socket.send("x".repeat(FRAME_LIMITS.upBytes + 1));
    newer.socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL + 1 }));
    await Promise.all([large, silent, newer].map(({ closed }) => closed));
    expect([newer.frames, honest.isCurrent]).toEqual([[{ type: "bye", reason: "version", protocol: PROTOCOL }], true]);
  });
});

describe("on a terminal", () => {
  test("two host and join from the menu, chat, play a match, and review it", async () => {
    const homes = [new Home(), new Home()];
    const [a, b] = await Promise.all(homes.map((home) => home.open([], { settings: { "tetris.rounds": 1 } })));
    for (const terminal of [a, b]) {
      await terminal.press(KEYS.down.repeat(5), "► Play with friends");
      await terminal.press(KEYS.enter, "Host Tetris");
    }
    const [link] = LINK.exec(await a.press(KEYS.enter, "Waiting for a friend"));
    expect(a.text()).toMatch(/only on this machine.*▀.*Let in others on my network/s);
    await b.press(KEYS.down.repeat(2) + KEYS.enter, "Paste the room's link");
    await b.press(`\x1b[200~${link}\x1b[201~${KEYS.enter}`, "Player 2");
    b.send(`tGood luck, é!${KEYS.enter}`);
    await a.waitFor("Player 2: Good luck, é!");
    await a.press("r", "Waiting for Player 2");
    await a.press("?", "any key closes");
    await b.press("r", "Get ready");
    await a.waitFor((text) => text.includes("give up") && !text.includes("any key closes"));
    await b.press("q", "Press q again to give the match up");
    await eventually(() => b.send(" ") ?? b.text()).toContain("Player 1 wins");
    await a.waitFor("Last match: You win");
    await b.waitFor("Rematch");
    await b.press("v", /► +1 +2 +Player 2 +out/);
    await b.press(KEYS.enter, "lines of attack");
    await a.press("q", "Press q again to end the room for everybody");
    await a.press("q", "Host Tetris");
    await b.press("q", "Result");
    await b.press("q", "The room has ended");
    expect(homes.map((home) => home.history().map(({ outcome }) => outcome))).toEqual([["won"], ["lost"]]);
  });

  test("a Minesweeper race is played with the keys, beside the rivals' progress", async () => {
    const terminal = await new Home().open([
      "host",
      "mines",
      "expert",
      "--port",
      "0",
      "--players",
      "1",
      "--bots",
      "7",
      "--level",
      "1",
    ]);
    await terminal.waitFor("0:01");
    expect(terminal.text().match(/Bot [A-G]|\d+%/g)).toHaveLength(15);
    await terminal.press("\x1b[H\x1b[5~", "1,1");
    await terminal.press("\x07", "Press ctrl+g again");
    await terminal.press("\x1b[H\x07", /Bot . wins.*8 Player 1 +left/s);
  });
});

describe("a match's replay", () => {
  test("is run again to its ranking, and each of its games is an ordinary one", async () => {
    const home = new Home();
    const { ranking, rounds } = await home.json("replay", MATCH);
    expect([ranking.map(({ name, left }) => `${name} ${left}`), rounds]).toEqual([
      ["Ada false", "Bot A false", "Bo true"],
      2,
    ]);
    const choice = ["--round", "1", "--player", "bo"];
    const { stdout } = await home.run(["export", MATCH, "--to", "replay", ...choice]);
    expect(headerOf(stdout)).toMatchObject({ game: "tetris", setup: { mode: "battle" } });
    expect(stdout).toMatch(/ garbage \d+\n/);
    expect(await home.json("replay", home.write("bo.replay", stdout))).toEqual(
      await home.json("replay", MATCH, ...choice),
    );
    expect((await home.run(["review", MATCH, "--plain", ...choice])).stdout).toContain("attack");
    expect((await home.run(["export", MATCH, "--to", "fumen", ...choice])).stdout).toMatch(/^v115@/);
  });

  test("goes whole into a link, a cast and the history", async () => {
    const home = new Home();
    const link = (await home.run(["export", MATCH, "--to", "link"])).stdout.trim();
    expect(await home.json("replay", link)).toEqual(await home.json("replay", MATCH));
    const cast = jsonLines((await home.run(["export", MATCH, "--to", "cast"])).stdout);
    expect(cast.at(-2)[2]).toMatch(/Ada.*wins/);
    expect(await home.json("import", MATCH, MATCH)).toMatchObject({ added: 1, duplicates: 1, failed: [] });
    expect(await home.run(["insights", "tetris"])).toMatchObject({ code: 0, stderr: "" });
  });

  test.each([
    [["review", MATCH, "--json"], 'this is a whole match: give --player "Ada", "Bo" or "Bot A"'],
    [["replay", MATCH, "--player", "Cy"], 'nobody in this match is named "Cy"'],
    [["replay", MATCH, "--player", "Ada", "--round", "3"], '"Ada" had 2 rounds, so there is no round 3'],
    [["export", MATCH, "--to", "link", "--as", "position"], "Choose one of its games with --round and --player"],
    [["replay", samplePath("mines.v1.replay"), "--round", "1"], "--round and --player choose a game of a match"],
  ])("%j gets one message", async (args, problem) => {
    const { code, stderr } = await new Home().run(args);
    expect([code, stderr]).toEqual([1, expect.stringContaining(problem)]);
  });

  test("is watched on screen, where it cannot be taken over", async () => {
    const terminal = await new Home().open(["replay", MATCH]);
    expect(await terminal.press("t\x1b[F", "Ada wins")).not.toContain("take over");
    await terminal.press("v", /Round +Place +Player/);
  });
});
