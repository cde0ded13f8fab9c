// The address bar and the Back button. One page is alive at a time.
import type { ComponentChildren } from "preact";

export interface Page {
  readonly title: string;
  view(): ComponentChildren;
  /** Saves its game, and calls off its work. */
  close?(): void;
}

export interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What a reload or Back needs, and a bookmark should not have. The browser keeps it with the tab's history. */
export interface Memory {
  /** The id of the game that was being played. */
  readonly game?: string;
  readonly file?: DroppedFile;
  /** Where a recorded game was left: a review's move, or a replay's share of the whole. */
  readonly place?: number;
}

/** `#/mines/20x12/40?fair` is the route "mines", the rest "20x12/40", and a query. */
export interface Visit extends Memory {
  readonly route: string;
  readonly rest: string;
  readonly query: URLSearchParams;
}

const MEMORY_VERSION = 1;
/** Browsers limit what an entry may hold. A larger file has to be dropped again after a reload. */
const MOST_FILE_BYTES = 2 ** 21;

function stateOf({ game, file }: Memory): object {
  return { version: MEMORY_VERSION, game, file: file && file.bytes.length <= MOST_FILE_BYTES ? file : undefined };
}

function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? "";
}

export class Router {
  page: Page | undefined;
  /** Rises with each change of page. */
  turn = 0;
  readonly #load: (visit: Visit) => Promise<Page>;
  readonly #changed: () => void;

  constructor(load: (visit: Visit) => Promise<Page>, changed: () => void) {
    this.#load = load;
    this.#changed = changed;
    addEventListener("popstate", () => this.reload());
  }

  get visit(): Visit {
    const [, route = "", rest = "", query = ""] = /^#\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
    const memory: Memory = history.state?.version === MEMORY_VERSION ? history.state : {};
    const { game, file, place } = memory;
    return { route, rest: decoded(rest), query: new URLSearchParams(query), game, file, place };
  }

  /** Shows what the address names. The page before it is closed first, since the next may want the same game. */
  async reload(): Promise<void> {
    const turn = this.#show(undefined);
    const page = await this.#load(this.visit);
    if (turn === this.turn) this.#show(page);
    else page.close?.();
  }

  /** Goes to an address. Its page may have been made already. */
  go(path: string, memory: Memory = {}, page?: Page): void {
    history.pushState(stateOf(memory), "", `#/${path}`);
    if (page) this.#show(page);
    else this.reload();
  }

  /** Changes what a reload of this page brings back and, with a `path`, its address. */
  remember(game: string | undefined, path?: string): void {
    const file = path === undefined ? this.visit.file : undefined;
    history.replaceState(stateOf({ game, file }), "", path === undefined ? undefined : `#/${path}`);
  }

  /** For coming back to. */
  keepPlace(place: number | undefined): void {
    history.replaceState({ ...history.state, version: MEMORY_VERSION, place }, "");
  }

  close(): void {
    this.#show(undefined);
  }

  #show(page: Page | undefined): number {
    this.page?.close?.();
    this.page = page;
    this.turn++;
    if (page) document.title = page.title === "Minofield" ? page.title : `${page.title} · Minofield`;
    this.#changed();
    return this.turn;
  }
}
