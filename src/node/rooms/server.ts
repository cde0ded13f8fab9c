// The browser app and the rooms, on one port.
import { once } from "node:events";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { LOOPBACK, USUAL_PORT } from "../../app/files/address.ts";
import type { OwnServer } from "../../app/host.ts";
import { InputError } from "../../core/errors.ts";
import { printable } from "../../core/text.ts";
import { Bucket } from "../../net/bucket.ts";
import { isCode } from "../../net/invitation.ts";
import { CLOSE_MS, FRAME_LIMITS, SERVER_LIMITS } from "../../net/limits.ts";
import type { Facilities } from "../../net/server/facilities.ts";
import { Hall } from "../../net/server/hall.ts";
import { codeOf, reasonOf } from "../files.ts";
import { appFiles } from "../web/files.ts";
import { allowsOrigin, EVERYWHERE, isLoopback, networkAddress } from "./addresses.ts";
import { createFacilities } from "./facilities.ts";

export interface ServerOptions {
  readonly host?: string;
  /** By default the usual one or, if that is in use, any. */
  readonly port?: number;
  /** The public address of a proxy in front, which then has to limit each visitor. */
  readonly behind?: string;
  readonly takeLog?: Facilities["takeLog"];
  warn?(message: string): void;
}

const REQUEST_MS = 10_000;

export class RoomServer implements OwnServer {
  readonly #hall: Hall;
  readonly #behind: string | undefined;
  readonly #http = createServer({ headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS }, appFiles());
  readonly #sockets;
  /** By address, the connections that are open. */
  readonly #visitors = new Map<string, number>();
  #bound: AddressInfo = { address: LOOPBACK, port: 0, family: "IPv4" };

  private constructor({ behind, takeLog, warn = () => {} }: ServerOptions) {
    // With one message handled at each turn, a connection that floods gets no more turns than any other.
    const options = { noServer: true, allowSynchronousEvents: false, closeTimeout: CLOSE_MS };
    this.#sockets = new WebSocketServer({ ...options, maxPayload: FRAME_LIMITS.upBytes });
    this.#hall = new Hall({ ...createFacilities(warn), takeLog });
    this.#behind = behind;
    this.#http.maxConnections = SERVER_LIMITS.connections;
    this.#http.on("connection", (socket) => this.#count(socket));
    this.#http.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
  }

  /** A failure to listen is an `InputError`, whose cause is the system's. */
  static async start(options: ServerOptions): Promise<RoomServer> {
    const { host = LOOPBACK, port } = options;
    const server = new RoomServer(options);
    await server.#listen(host, port ?? USUAL_PORT).catch((error) => {
      if (port !== undefined || codeOf(error.cause) !== "EADDRINUSE") throw error;
      return server.#listen(host, 0);
    });
    return server;
  }

  get address(): string {
    const { address, port } = this.#bound;
    const host = address === EVERYWHERE || address === "::" ? (networkAddress() ?? LOOPBACK) : address;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  }

  /** The connections that are open stay so. */
  async letIn(): Promise<void> {
    if (!networkAddress()) throw new InputError("This machine is on no network.");
    const { address, port } = this.#bound;
    this.#http.close();
    await this.#listen(EVERYWHERE, port).catch(async (error) => {
      await this.#listen(address, port);
      throw error;
    });
  }

  async close(): Promise<void> {
    this.#http.close();
    this.#http.closeAllConnections();
    this.#hall.close();
    const closing = [...this.#sockets.clients].map((socket) => once(socket, "close"));
    await Promise.race([Promise.allSettled(closing), sleep(CLOSE_MS, undefined, { ref: false })]);
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  async #listen(host: string, port: number): Promise<void> {
    await once(this.#http.listen(port, host), "listening").catch((cause) => {
      const isAboutPort = codeOf(cause) === "EADDRINUSE" || codeOf(cause) === "EACCES";
      const reason = /^(ENOTFOUND|EAI_)/.test(codeOf(cause) ?? "") ? "no such name is known" : reasonOf(cause);
      throw new InputError(`${isAboutPort ? `port ${port}` : printable(host)}: ${reason}`, { cause });
    });
    this.#bound = this.#http.address() as AddressInfo;
  }

  /** `undefined` for one that the limits on each address do not apply to. */
  #visitorOn({ remoteAddress }: Socket): string | undefined {
    return this.#behind || isLoopback(remoteAddress ?? "") ? undefined : remoteAddress;
  }

  #count(socket: Socket): void {
    const visitor = this.#visitorOn(socket);
    if (!visitor) return;
    const change = (by: number) => {
      const open = (this.#visitors.get(visitor) ?? 0) + by;
      if (open > 0) this.#visitors.set(visitor, open);
      else this.#visitors.delete(visitor);
      return open;
    };
    socket.once("close", () => change(-1));
    if (change(1) > SERVER_LIMITS.connectionsEach) socket.destroy();
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const [, code = ""] = /\/rooms\/(\w+)$/.exec(request.url ?? "") ?? [];
    const isAllowed = allowsOrigin(request.headers, {
      isPrivate: isLoopback(this.#bound.address),
      behind: this.#behind,
    });
    if (isAllowed && isCode(code)) {
      const visitor = this.#visitorOn(request.socket);
      this.#sockets.handleUpgrade(request, socket, head, (opened) => this.#accept(opened, code, visitor));
    } else {
      const status = isAllowed ? 404 : 403;
      socket.on("error", () => {});
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    }
  }

  #accept(socket: WebSocket, code: string, visitor: string | undefined): void {
    const ours = {
      send: (text: string) => socket.send(text),
      close: () => socket.close(),
      get backlog() {
        return socket.bufferedAmount;
      },
    };
    const listener = this.#hall.accept(ours, code, visitor);
    // These never reach a room, so they have an allowance of their own.
    const pings = new Bucket(20, 1);
    const count = () => pings.take(Date.now()) || socket.terminate();
    socket.on("ping", count).on("pong", count);
    // One that goes on sending after it has been closed is read no further.
    socket.on("message", (data) => (socket.readyState === socket.OPEN ? listener.heard(String(data)) : socket.pause()));
    socket.on("error", () => listener.closed()).on("close", () => listener.closed());
  }
}
