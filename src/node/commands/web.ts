import { spawn } from "node:child_process";
import { addressAt, USUAL_PORT } from "../../app/files/address.ts";
import { InputError } from "../../core/errors.ts";
import { closeOnEnding } from "../endings.ts";
import { codeOf } from "../files.ts";
import { print, warn, writeAside } from "../output.ts";
import { RoomServer } from "../rooms/server.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** The `open` package needs its own files on disk, which a bundle does not have. */
function openBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => warn("no browser could be started, so open that address yourself"))
    .unref();
}

export async function web({ port = USUAL_PORT, open }: { port?: number; open: boolean }): Promise<void> {
  const server = await RoomServer.start({ port, warn }).catch((error) => {
    if (codeOf(error.cause) !== "EADDRINUSE") throw error;
    throw new InputError(
      `port ${port} is in use. If that is Minofield, open ${addressAt(port)}. ` +
        "Otherwise give --port; a browser keeps its games apart for each port",
    );
  });
  const { address } = server;
  closeOnEnding(() => server.close());
  await print(address);
  if (process.stderr.isTTY) writeAside("Minofield is served at that address until you press Ctrl-C.\n");
  if (open) openBrowser(address);
}
