import type { Settings } from "../../app/settings/settings.ts";

/** The setting's value for "as large as fits". */
const FIT = 0;

/** Which of a game's sizes of tile or block to draw, counted from 1. The player's choice is kept as a setting. */
export class Zoom {
  readonly #settings: Settings;
  readonly #name: "mines.zoom" | "tetris.zoom";
  #range = { fitting: 1, most: 1 };
  #shown = 1;
  /** Only a player who zooms in this very game makes a board scroll that could be shown whole. */
  #wasAsked = false;

  constructor(settings: Settings, name: "mines.zoom" | "tetris.zoom") {
    this.#settings = settings;
    this.#name = name;
  }

  /**
   * `fitting` is the largest size that shows the whole game, or 0 if none does. `most` is the largest that can be
   * played.
   */
  choose(fitting: number, most = fitting): number {
    this.#range = { fitting: Math.max(1, fitting), most: Math.max(1, most) };
    const limit = this.#wasAsked || fitting === 0 ? this.#range.most : fitting;
    this.#shown = Math.min(limit, this.#settings.get(this.#name) || this.#range.fitting);
    return this.#shown;
  }

  /** The size that the player has set. */
  get choice(): number {
    return this.#settings.get(this.#name);
  }

  /** For another game. */
  forget(): void {
    this.#wasAsked = false;
  }

  /** Returns a sentence about what it did, unless the game now simply fills the window. */
  step(by: number): string {
    const { fitting, most } = this.#range;
    const size = this.#shown + by;
    if (size < 1) return "This is the smallest size.";
    if (size > most) return "This window has no room for a larger size.";
    this.#shown = size;
    this.#wasAsked = true;
    this.#settings.change(this.#name, size === fitting ? FIT : size);
    return size < fitting ? "Later games will be this small too, until you zoom back in." : "";
  }
}
