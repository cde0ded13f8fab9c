import { BOOK_NAMES, bookOpener } from "../../tetris/openers/book.ts";
import type { Opener, Side } from "../../tetris/openers/opener.ts";
import { pictureOf } from "../../tetris/openers/picture.ts";
import { onSide } from "../../tetris/openers/variants.ts";
import { Controller, type PlayOpening } from "../controller.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import { stepsOf } from "./fading.ts";
import { addOpener, ownOpeners, removeOpener } from "./own.ts";
import { newOpenerGame } from "./start.ts";

export interface ListedOpener {
  readonly name: string;
  readonly isOwn: boolean;
  readonly opener: Opener;
  /** Its picture, on the side that is chosen: the lowest rows, top first. */
  readonly rows: readonly string[];
  readonly step: number;
}

export interface ListScene {
  readonly openers: readonly ListedOpener[];
  /** `undefined` for whichever side the bags suit. */
  readonly side: Side | undefined;
}

/** The openers that there are to learn, and how far each has come. What can be refused is a call that rejects. */
export class OpenerList extends Controller<{ readonly side: Side | undefined }, ListScene> {
  readonly #services: Services;
  #scene: ListScene = { openers: [], side: undefined };

  private constructor(services: Services) {
    super();
    this.#services = services;
  }

  static async open(services: Services): Promise<OpenerList> {
    const list = new OpenerList(services);
    await list.refresh();
    return list;
  }

  get scene(): ListScene {
    return this.#scene;
  }

  perform({ side }: { readonly side: Side | undefined }): void {
    this.#show(this.#scene.openers, side);
  }

  async refresh(): Promise<void> {
    const book = BOOK_NAMES.map((name) => ({ name, opener: bookOpener(name) }));
    const all = [...book, ...(await ownOpeners(this.#services))];
    const steps = await stepsOf(this.#services, all);
    const openers = all.map(({ name, opener }, at) => ({ name, opener, isOwn: at >= book.length, step: steps[at] }));
    this.#show(openers, this.#scene.side);
  }

  async add(name: string, fumen: string): Promise<void> {
    await addOpener(this.#services, name, fumen);
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    await removeOpener(this.#services, name);
    await this.refresh();
  }

  async play(name: string, seed?: string): Promise<PlayOpening> {
    const game = await newOpenerGame(this.#services, { name, side: this.#scene.side, seed });
    return { to: "play", session: Session.begin(this.#services, game) };
  }

  #show(listed: readonly Omit<ListedOpener, "rows">[], side: Side | undefined): void {
    const openers = listed.map((each) => ({ ...each, rows: pictureOf(onSide(each.opener, side)) }));
    this.#scene = { openers, side };
    this.tell();
  }
}
