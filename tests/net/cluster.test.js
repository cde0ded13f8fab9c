// Several processes, with real Redis and the nginx configuration that is shipped.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { formatReplay } from "../../src/core/record/replay.ts";
import { newInvitation } from "../../src/net/invitation.ts";
import { match } from "../../src/net/match/game.ts";
import { rankingOf } from "../../src/net/match/ranking.ts";
import { eventually, Home, jsonLines } from "../support/command.js";
import { bareSocket, freePort, realClient, serve, startNginx, startRedis } from "../support/net/servers.js";
import { VERSUS } from "../support/net/world.js";
import { NGINX, OPENSSL, REDIS } from "../support/programs.js";

const withRedis = test.skipIf(!REDIS);
const withNginx = test.skipIf(!REDIS || !NGINX || !OPENSSL);

/** Two players who steer their pieces about. Each keeps the keys that it pressed. */
async function duel(address, options) {
  const invitation = newInvitation(address);
  const players = [];
  for (const name of ["a", "b"]) {
    const client = Object.assign(realClient(invitation, name, { terms: VERSUS, startsAt: 2, ...options }), {
      keys: [],
    });
    client.press = (button) =>
      client.own?.isLive && client.keys.push(button) && client.own.act({ type: "tap", button });
    const timer = setInterval(() => client.press(client.keys.length % 2 ? "left" : "right"), 40);
    onTestFinished(() => clearInterval(timer));
    players.push(client);
    await eventually(() => client.isCurrent).toBe(true);
  }
  return players;
}

const movesOf = (client, seat) =>
  client.room.match.toReplay().actions.flatMap(({ action }) => (action.seat === seat && action.move) || []);

/** Waits until each player has heard twenty more of the other's keys. */
async function goOn(duels) {
  const heard = () =>
    duels.flatMap(([a, b]) => (a.room.match && b.room.match ? [movesOf(a, 1), movesOf(b, 0)] : [[], []]));
  const pressed = duels.flatMap(([a, b]) => [b.keys.length, a.keys.length]);
  await eventually(() => heard().every(({ length }, at) => length >= pressed[at] + 20)).toBe(true);
}

/** The second player tops out. All of their keys have to be in the match, once each, and in order. */
async function expectWhole([a, b]) {
  await eventually(() => {
    b.press("hardDrop");
    return [a, b].every(({ room }) => room.match.state.isClosed);
  }).toBe(true);
  const [ours, theirs] = [a, b].map(({ room }) => formatReplay(match, room.match.toReplay()));
  expect(ours).toBe(theirs);
  expect(movesOf(a, 1)).toEqual(b.keys);
  expect(movesOf(b, 0)).toEqual(a.keys.slice(0, movesOf(b, 0).length));
  expect(rankingOf(a.room.match.state)).toEqual(["a", "b"].map((name) => ({ name, left: false })));
}

async function startCluster() {
  const [redis, port] = [await startRedis(), await freePort()];
  const args = ["--redis", redis.url, "--behind", `https://127.0.0.1:${port}`];
  const servers = [await serve(args), await serve(args)];
  const nginx = await startNginx(
    port,
    servers.map((server) => server.port),
  );
  return { ...nginx, servers, args, tls: { ca: readFileSync(nginx.certificate) } };
}

withRedis("a process that is killed in mid-match and started again loses no key and no result", async () => {
  const args = ["--redis", (await startRedis()).url];
  const first = await serve(args);
  const players = await duel(first.address);
  await goOn([players]);
  first.child.kill("SIGKILL");
  await first.exited;
  await serve(args, { port: first.port });
  await goOn([players]);
  await expectWhole(players);
});

withRedis("a match waits while Redis is down, and the server says so once", async () => {
  const redis = await startRedis();
  const server = await serve(["--redis", redis.url]);
  const players = await duel(server.address);
  await goOn([players]);
  await redis.stop();
  await eventually(() => players.some(({ isCurrent }) => isCurrent)).toBe(false);
  await redis.start();
  await goOn([players]);
  await expectWhole(players);
  expect(server.stderr).toMatch(
    /^minofield: Redis cannot be reached \(.*\), so rooms wait for it\nminofield: Redis is back\n$/,
  );
});

withRedis("of two processes that have one room, the later keeps it, with all that was said", async () => {
  const args = ["--redis", (await startRedis()).url];
  const [first, second] = [await serve(args), await serve(args)];
  const invitation = newInvitation(first.address);
  const early = realClient(invitation, "early", { terms: VERSUS });
  await eventually(() => early.isCurrent).toBe(true);
  early.say({ type: "chat", text: "before" });
  await eventually(() => early.room.chat).toHaveLength(1);
  const dropped = new Promise((resolve) => {
    early.onChange = () => early.isCurrent || resolve();
  });
  const late = realClient({ ...invitation, base: second.address }, "late");
  await dropped;
  await eventually(() => late.room?.chat).toEqual([{ name: "early", text: "before" }]);
  await eventually(() => early.room.members.map(({ name }) => name)).toEqual(["early", "late"]);
});

test("a Redis that does not answer is named without its password", async () => {
  const { code, stdout, stderr } = await new Home().run([
    "serve",
    "--redis",
    `redis://:hush@127.0.0.1:${await freePort()}`,
  ]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^minofield: Redis cannot be reached: .*ECONNREFUSED.*\n$/);
  expect(stderr).not.toContain("hush");
});

withNginx("behind nginx, matches go on when each process is killed in turn, and when one hangs", async () => {
  const { address, servers, args, tls } = await startCluster();
  const duels = await Promise.all([1, 2, 3, 4].map(() => duel(address, tls)));
  await goOn(duels);
  servers[0].child.kill("SIGKILL");
  await goOn(duels);
  const back = await serve(args, { port: servers[0].port });
  servers[1].child.kill("SIGKILL");
  await goOn(duels);
  await serve(args, { port: servers[1].port });
  back.child.kill("SIGSTOP");
  await goOn(duels);
  back.child.kill("SIGCONT");
  await goOn(duels);
  await Promise.all(duels.map(expectWhole));
});

withNginx("the command plays through nginx over TLS, and only the public address's pages may connect", async () => {
  const { address, certificate, tls } = await startCluster();
  const env = { NODE_EXTRA_CA_CERTS: certificate };
  const race = ["mines", "beginner", "--players", "1", "--bots", "1", "--level", "1", "--name", "a", "--autoplay", "6"];
  const { stdout, stderr } = await new Home().run(["host", ...race, "--server", address, "--json"], { env });
  expect(stderr).toBe("");
  expect(
    jsonLines(stdout)
      .at(-1)
      .ranking.map(({ name }) => name)
      .sort(),
  ).toEqual(["Bot A", "a"]);
  const from = (origin) => bareSocket(newInvitation(address), { ...tls, origin }).opened;
  expect([await from(address.slice(0, -1)), await from("https://elsewhere.test")]).toEqual(["open", 403]);
});
