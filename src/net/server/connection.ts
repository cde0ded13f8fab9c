// One connection to a server, from before its hello to its end.
import { InputError } from "../../core/errors.ts";
import { type Hello, type Refusal, readUp } from "../frames.ts";
import { SILENCE_MS } from "../limits.ts";
import type { Listener } from "../ports.ts";
import type { Facilities } from "./facilities.ts";
import { type Guest, refuse, type ServerSocket } from "./guest.ts";
import type { ServedRoom } from "./served-room.ts";

type Find = (hello: Hello) => Promise<ServedRoom | Refusal>;

export class Connection implements Listener {
  readonly #facilities: Facilities;
  readonly #socket: ServerSocket;
  readonly #find: Find;
  readonly #stopWaiting: () => void;
  #hasGreeted = false;
  #isOver = false;
  #place: { readonly served: ServedRoom; readonly guest: Guest } | undefined;

  constructor(facilities: Facilities, socket: ServerSocket, find: Find) {
    this.#facilities = facilities;
    this.#socket = socket;
    this.#find = find;
    this.#stopWaiting = facilities.after(SILENCE_MS, () => this.#end());
  }

  heard(text: string): void {
    if (this.#isOver) return;
    try {
      const frame = readUp(text);
      if (frame === "otherVersion") this.#end("version");
      else if (frame.type === "hello" && !this.#hasGreeted) this.#enter(frame);
      else if (frame.type === "say" && this.#place) this.#place.served.hear(this.#place.guest, frame);
      else this.#end("fault");
    } catch (error) {
      this.#fail(error, "fault");
    }
  }

  closed(): void {
    this.#end();
  }

  async #enter(hello: Hello): Promise<void> {
    this.#hasGreeted = true;
    this.#stopWaiting();
    try {
      const served = await this.#find(hello);
      if (typeof served === "string") return this.#end(served);
      if (this.#isOver) return;
      const guest = served.admit(this.#socket, hello);
      if (typeof guest === "string") this.#end(guest);
      else this.#place = { served, guest };
    } catch (error) {
      // With no reason given the client tries again, as it should while the store cannot be reached.
      this.#fail(error);
    }
  }

  #fail(error: unknown, reason?: Refusal): void {
    if (!(error instanceof InputError)) this.#facilities.report(error);
    this.#end(reason);
  }

  #end(reason?: Refusal): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#stopWaiting();
    if (this.#place) this.#place.served.drop(this.#place.guest, reason);
    else if (reason) refuse(this.#socket, reason);
    else this.#socket.close();
  }
}
