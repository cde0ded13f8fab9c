// A server of rooms, and a way to it that is slow.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { BIN } from "../../tests/support/terminal.js";
import { scratch } from "./programs.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

export const BARE_RELAY = [beside("relay.cjs")];

/** Calls `work` with a running server, which `usageOf` can ask. */
export async function serving(work, command = [BIN, "serve", "--port", "0"]) {
  const home = scratch();
  const child = spawn(process.execPath, ["--require", beside("probe.cjs"), ...command], {
    env: { HOME: home, MINOFIELD_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    return await work({ child, home, address: String((await once(child.stdout, "data"))[0]).trim() });
  } finally {
    child.kill("SIGKILL");
  }
}

/** Calls `work` with the address of a relay to the server, which adds this much to a round trip. */
export function withLag(lagMs, work) {
  return serving(async ({ address }) => {
    const sockets = [];
    const relay = createServer({ noDelay: true }, (near) => {
      const far = connect({ port: new URL(address).port, host: "127.0.0.1", noDelay: true });
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        sockets.push(from);
        from.on("data", (bytes) => setTimeout(() => to.write(bytes), lagMs / 2)).on("error", () => {});
        from.on("close", () => setTimeout(() => to.destroy(), lagMs));
      }
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    try {
      return await work(`http://127.0.0.1:${relay.address().port}/`);
    } finally {
      relay.close();
      for (const socket of sockets) socket.destroy();
    }
  });
}
