import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { addressAt, LOOPBACK, USUAL_PORT } from "../../app/files/address.ts";
import { InputError } from "../../core/errors.ts";
import { codeOf, reasonOf } from "../files.ts";
import { print, warn, writeAside } from "../output.ts";
import { appFiles } from "../web/files.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** The `open` package needs its own files on disk, which a bundle does not have. */
function openBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => warn("no browser could be started, so open that address yourself"))
    .unref();
}

export async function web({ port = USUAL_PORT, open }: { port?: number; open: boolean }): Promise<void> {
  const server = createServer(appFiles()).listen(port, LOOPBACK);
  await once(server, "listening").catch((error) => {
    if (codeOf(error) !== "EADDRINUSE") throw new InputError(`port ${port}: ${reasonOf(error)}`);
    throw new InputError(
      `port ${port} is in use. If that is Minofield, open ${addressAt(port)}. ` +
        "Otherwise give --port; a browser keeps its games apart for each port",
    );
  });
  const address = addressAt((server.address() as AddressInfo).port);
  await print(address);
  if (process.stderr.isTTY) writeAside("Minofield is served at that address until you press Ctrl-C.\n");
  if (open) openBrowser(address);
}
