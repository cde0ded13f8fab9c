// Rooms' logs in Redis Streams: a stream for each room, and an item for each write.
//
// A writer numbers its items itself, and Redis refuses a number that is not past the last. So when two processes have a
// room, only one can write next, and the other lets go. That needs no lease, and no clock.
import { createClient } from "@redis/client";
import { InputError, messageOf } from "../../core/errors.ts";
import { ROOM_LIMITS, SILENCE_MS } from "../../net/limits.ts";
import type { LogWriter, StoredLog } from "../../net/server/log.ts";

type Send = <Reply>(...command: (string | number)[]) => Promise<Reply>;
type Item = [id: string, fields: [from: "from", number: string, lines: "lines", text: string]];

const LOG_VERSION = 1;
/** How often a process tries to get its write in between those of a room's last process. */
const TRIES = 20;
const RETRY_MS = 250;
/** Even a quiet room is written to every two seconds, so its stream is renewed well before it expires. */
const WRITES_A_RENEWAL = 30;

/** `last` is the number of the stream's last item, or 0 if there is no stream. */
function writerOf(send: Send, key: string, last: number): LogWriter {
  let number = last;
  return {
    async append(from, lines, beginAfresh) {
      const id = `${++number}-0`;
      const options = number === 1 ? [] : ["NOMKSTREAM", ...(beginAfresh ? ["MINID", id] : [])];
      const [added] = await Promise.all([
        send("XADD", key, ...options, id, "from", from, "lines", lines.join("\n")),
        number % WRITES_A_RENEWAL === 1 && send("PEXPIRE", key, ROOM_LIMITS.emptyMs),
      ]);
      if (added === null) throw new Error("the room has expired");
    },
    remove: () => void send("DEL", key).catch(() => {}),
  };
}

/** Reads a log, and claims it with an empty write. */
async function take(send: Send, code: string): Promise<StoredLog> {
  const key = `minofield:${LOG_VERSION}:room:${code}`;
  const items: Item[] = [];
  for (let tries = 1; ; tries++) {
    const newer = await send<Item[]>("XRANGE", key, items.length > 0 ? `(${items.at(-1)?.[0]}` : "-", "+");
    const numberOf = (item: Item | undefined) => Number.parseInt(item?.[0] ?? "0", 10);
    // The log may have begun afresh since the last look.
    if (newer.length > 0 && numberOf(newer[0]) > numberOf(items.at(-1)) + 1) items.length = 0;
    for (const item of newer) items.push(item);
    const writer = writerOf(send, key, numberOf(items.at(-1)));
    if (items.length === 0) return { first: 0, lines: [], writer };
    try {
      await writer.append(0, [], false);
      const lines = items.flatMap(([, [, , , text]]) => (text ? text.split("\n") : []));
      return { first: Number(items[0][1][1]), lines, writer };
    } catch (error) {
      if (tries === TRIES) throw error;
    }
  }
}

/** While Redis cannot be reached, rooms are let go and their clients keep trying, so they go on when it is back. */
export async function openRedis(
  url: string,
  warn: (message: string) => void,
): Promise<(code: string) => Promise<StoredLog>> {
  let state: "new" | "up" | "down" = "new";
  const client = createClient({
    url,
    RESP: 2,
    disableOfflineQueue: true,
    socket: { connectTimeout: SILENCE_MS, reconnectStrategy: () => state !== "new" && RETRY_MS },
  });
  client.on("error", (error) => {
    if (state === "up") warn(`Redis cannot be reached (${messageOf(error)}), so rooms wait for it`);
    if (state === "up") state = "down";
  });
  client.on("ready", () => {
    if (state === "down") warn("Redis is back");
    state = "up";
  });
  // The address is left out of the message, since it may hold a password.
  await client.connect().catch((error) => {
    throw new InputError(`Redis cannot be reached: ${messageOf(error) || error.code}`);
  });
  const send: Send = (...command) => client.sendCommand(command.map(String));
  return (code) =>
    take(send, code).catch((error) => {
      throw state === "up" ? error : new InputError("Redis cannot be reached");
    });
}
