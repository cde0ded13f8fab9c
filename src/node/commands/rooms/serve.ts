import { USUAL_PORT } from "../../../app/files/address.ts";
import { within } from "../../../core/errors.ts";
import { isLocal, parseAddress } from "../../../net/invitation.ts";
import { closeOnEnding } from "../../endings.ts";
import { print, warn, writeAside } from "../../output.ts";
import { RoomServer } from "../../rooms/server.ts";
import { checkUsage } from "../../usage.ts";

interface ServeOptions {
  readonly host?: string;
  readonly port?: number;
  readonly redis?: string;
  readonly behind?: string;
}

export async function serve({ host, port = USUAL_PORT, redis, behind: given }: ServeOptions): Promise<void> {
  const behind = given === undefined ? undefined : checkUsage(() => within("--behind", () => parseAddress(given)));
  const takeLog = redis === undefined ? undefined : await (await import("../../rooms/redis.ts")).openRedis(redis, warn);
  const server = await RoomServer.start({ host, port, behind, takeLog, warn });
  closeOnEnding(() => server.close());
  await print(server.address);
  if (!process.stderr.isTTY) return;
  const reach =
    isLocal(server.address) && !behind ? ' Only this machine can reach it; "--host 0.0.0.0" lets in its network.' : "";
  writeAside(`Rooms are served at that address until you press Ctrl-C.${reach}\n`);
}
