// Real servers on loopback, and real clients of them in this process. All that a test starts here goes when it ends.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { RoomClient } from "../../../src/net/client/client.ts";
import { socketAddress } from "../../../src/net/invitation.ts";
import { DEFAULT_HANDLING } from "../../../src/tetris/state.ts";
import { eventually, Home } from "../command.js";
import { NGINX, OPENSSL, REDIS } from "../programs.js";

const TIMERS = {
  now: () => performance.now(),
  after(ms, work) {
    const timeout = setTimeout(work, ms);
    return () => clearTimeout(timeout);
  },
};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const answers = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(!!socket.destroy())).on("error", () => resolve(false));
  });

async function started(program, args, port) {
  const child = spawn(program, args, { stdio: "ignore" });
  const exited = once(child, "exit");
  const stop = (signal) => child.kill(signal) && exited;
  onTestFinished(() => stop());
  await eventually(() => answers(port)).toBe(true);
  return { stop };
}

/** Runs `minofield serve`. It has its `address` and its `port`. */
export async function serve(args = [], { port = 0, home = new Home() } = {}) {
  const run = home.start(["serve", "--port", String(port), ...args]);
  await eventually(() => run.stdout + run.stderr).toMatch(/^http.*\n/);
  return Object.assign(run, { address: run.stdout.trim(), port: Number(new URL(run.stdout).port) });
}

/** What it has been told is written to disk, so it can be stopped and started again. */
export async function startRedis() {
  const [home, port] = [new Home(), await freePort()];
  const args = ["--port", port, "--bind", "127.0.0.1", "--dir", home.root, "--save", "", "--appendonly", "yes"];
  const start = () => started(REDIS, args.map(String), port);
  return { url: `redis://127.0.0.1:${port}`, start, ...(await start()) };
}

/** The configuration that is shipped, with only its ports and its certificate changed. */
export async function startNginx(port, upstreams) {
  const home = new Home();
  const [certificate, key] = [home.path("fullchain.pem"), home.path("privkey.pem")];
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const made = ["-newkey", "rsa:2048", "-nodes", "-days", "1", "-out", certificate, "-keyout", key];
  execFileSync(OPENSSL, ["req", "-x509", ...made, ...subject], { stdio: "ignore" });
  const shipped = readFileSync(new URL("../../../docs/nginx.conf", import.meta.url), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/:646([45]) /g, (_, digit) => `:${upstreams[digit - 4]} `)
    .replaceAll("/etc/ssl/minofield", home.root);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${home.root};`);
  const around = `daemon off; worker_processes 2; pid ${home.path("pid")}; events {} http { access_log off; ${folders.join("")}`;
  await started(NGINX, ["-e", home.path("errors"), "-c", home.write("nginx.conf", `${around}\n${shipped}}`)], port);
  return { address: `https://127.0.0.1:${port}/`, certificate, errors: () => home.read("errors") };
}

/** `options` are those of the WebSocket. */
export function realClient(invitation, name, { terms, startsAt, watches = false, ...options } = {}) {
  const dial = (url, hello, listener) => {
    const socket = new WebSocket(url, options);
    socket.on("open", () => socket.send(hello)).on("message", (data) => listener.heard(String(data)));
    socket.on("error", () => {}).on("close", () => listener.closed());
    return { send: (text) => socket.send(text), close: () => socket.close() };
  };
  const client = new RoomClient(TIMERS, dial, {
    invitation,
    profile: { name, handling: DEFAULT_HANDLING, watches },
    charter: terms && { terms, startsAt },
  });
  onTestFinished(() => client.close());
  return client;
}

/** A bare connection. `opened` gives "open" or the status that refused it, and `frames` gathers what it is sent. */
export function bareSocket(invitation, options) {
  const socket = new WebSocket(socketAddress(invitation), options);
  const frames = [];
  onTestFinished(() => socket.terminate());
  socket.on("message", (data) => frames.push(JSON.parse(data))).on("error", () => {});
  const opened = new Promise((resolve) => {
    socket.on("open", () => resolve("open")).on("unexpected-response", (_, { statusCode }) => resolve(statusCode));
  });
  return { socket, frames, opened, closed: new Promise((resolve) => socket.on("close", resolve)) };
}
