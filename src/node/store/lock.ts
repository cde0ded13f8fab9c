// A lock is a name that a process listens on. The system frees it when the process ends, however it ends, so there is
// no lock file to go stale and no process number to be reused. A process that is only suspended keeps it.
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "../files.ts";

export type Unlock = () => void;

/** Some releases of Node pad an abstract name to the full length and some do not, so it is given that length. */
const ABSTRACT_LENGTH = 108;

/** `undefined` if the address is taken. Where nothing can listen at all, the game is played without a lock. */
function listen(address: string): Promise<Unlock | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on("error", (error) => resolve(codeOf(error) === "EADDRINUSE" ? undefined : () => {}));
    server.listen({ path: address, exclusive: true }, () => resolve(() => server.close()));
  });
}

function isAbandoned(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(false);
    });
    socket.on("error", (error) => resolve(codeOf(error) !== "EAGAIN"));
  });
}

/** `undefined` while another holder has this name. */
export async function lock(name: string, platform = process.platform): Promise<Unlock | undefined> {
  if (platform === "linux") return listen(`\0minofield-${name}`.padEnd(ABSTRACT_LENGTH, "\0"));
  if (platform === "win32") return listen(`\\\\.\\pipe\\minofield-${name}`);
  // Elsewhere the name is a file, which a killed process leaves behind, with nobody answering.
  const path = join(tmpdir(), `minofield-${name}`);
  const unlock = await listen(path);
  if (unlock || !(await isAbandoned(path))) return unlock;
  rmSync(path, { force: true });
  return listen(path);
}
