// A server's rooms.
import type { Hello, Refusal } from "../frames.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Listener } from "../ports.ts";
import { Connection } from "./connection.ts";
import type { Facilities } from "./facilities.ts";
import type { ServerSocket } from "./guest.ts";
import type { StoredLog } from "./log.ts";
import { ServedRoom } from "./served-room.ts";
import { Table } from "./table.ts";

export class Hall {
  readonly #facilities: Facilities;
  /** By code, with the address of whoever opened each. */
  readonly #rooms = new Map<string, { readonly served: ServedRoom; readonly opener: string | undefined }>();
  /** Rooms that are being taken from the store, which those who come meanwhile wait for. */
  readonly #loading = new Map<string, Promise<unknown>>();

  constructor(facilities: Facilities) {
    this.#facilities = facilities;
  }

  room(code: string): ServedRoom | undefined {
    return this.#rooms.get(code)?.served;
  }

  /** Takes a connection to a room. `address` is left out where its limits are somebody else's business. */
  accept(socket: ServerSocket, code: string, address?: string): Listener {
    return new Connection(this.#facilities, socket, (hello) => this.#find(code, hello, address));
  }

  /** Rooms that other processes can take over are only let go of. */
  close(): void {
    for (const { served } of [...this.#rooms.values()]) served.end(this.#facilities.takeLog ? undefined : "closed");
  }

  async #find(code: string, { charter }: Hello, address: string | undefined): Promise<ServedRoom | Refusal> {
    while (this.#loading.has(code)) await this.#loading.get(code);
    const open = this.room(code);
    if (open) return open;
    if (this.#rooms.size + this.#loading.size >= SERVER_LIMITS.rooms) return "serverFull";
    const taking = this.#facilities.takeLog?.(code) ?? Promise.resolve<StoredLog>({ first: 0, lines: [] });
    this.#loading.set(
      code,
      taking.catch(() => {}),
    );
    let stored: StoredLog;
    try {
      stored = await taking;
    } finally {
      this.#loading.delete(code);
    }
    const opener = stored.lines.length === 0 ? address : undefined;
    if (stored.lines.length === 0 && !charter) return "noRoom";
    if (opener && this.#count((room) => Number(room.opener === opener)) >= SERVER_LIMITS.roomsEach) return "serverFull";
    const spareBots = () => SERVER_LIMITS.bots - this.#count(({ served }) => served.table.bots);
    const table = new Table(this.#facilities, stored, charter, spareBots);
    const served = new ServedRoom(
      this.#facilities,
      table,
      () => this.room(code) === served && this.#rooms.delete(code),
    );
    this.#rooms.set(code, { served, opener });
    return served;
  }

  #count(of: (room: { served: ServedRoom; opener: string | undefined }) => number): number {
    return [...this.#rooms.values()].reduce((sum, room) => sum + of(room), 0);
  }
}
