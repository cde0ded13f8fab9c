import { positionOf } from "../../mines/clicks.ts";
import { type Cell, indexOf } from "../../mines/grid.ts";
import { isOpen } from "../../mines/position.ts";
import type { Click, MinesState } from "../../mines/state.ts";
import type { Command } from "../settings/bindings.ts";
import type { Settings } from "../settings/settings.ts";
import { type ButtonInput, Buttons, clickFor, INTENTS, type Intent } from "./mines-buttons.ts";
import { movedCursor, movesCursor } from "./mines-cursor.ts";

/** A finger on a cell. Whatever it asks, it chords a number and makes a game's first opening. */
export interface Tap {
  readonly type: "tap";
  readonly cell: Cell;
  readonly intent: "open" | "flag";
}

export type HandMove = Command | ButtonInput | Tap;

export interface HandScene {
  readonly cursor: Cell;
  /** A new value each time that a cell should be brought well into sight. */
  readonly focus: { readonly cell: Cell; readonly isCentred: boolean } | undefined;
  readonly pressed: readonly Cell[];
}

/** Turns one player's keys, buttons and fingers into a cursor and clicks. */
export class MinesHand {
  cursor: Cell = [0, 0];
  #focus: HandScene["focus"];
  readonly #buttons = new Buttons();
  readonly #settings: Settings;
  readonly #state: () => MinesState;
  readonly #click: (choose: () => Click) => void;

  /** A click may have to wait, and its kind is chosen by what the cell shows when its turn comes. */
  constructor(settings: Settings, state: () => MinesState, click: (choose: () => Click) => void) {
    this.#settings = settings;
    this.#state = state;
    this.#click = click;
  }

  get scene(): HandScene {
    const pressed = this.#state().outcome === "unfinished" ? this.#buttons.pressed : [];
    return { cursor: this.cursor, focus: this.#focus, pressed };
  }

  take(move: HandMove): void {
    if (typeof move === "string") this.#obey(move);
    else if (move.type === "tap") this.#click(() => this.#tapped(move));
    else this.#point(move);
  }

  moveTo([row, column]: Cell, isCentred = false): void {
    const { width, height } = this.#state().setup;
    this.cursor = [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, column))];
    this.#focus = { cell: this.cursor, isCentred };
  }

  letGo(): void {
    this.#buttons.letGo();
  }

  #obey(command: Command): void {
    const [intent, cell] = [INTENTS[command], this.cursor];
    if (movesCursor(command)) this.moveTo(movedCursor(this.#state().setup, cell, command));
    else if (intent) this.#click(() => this.#clickOn(cell, intent));
  }

  #point(input: ButtonInput): void {
    const { cell } = input;
    const intent = this.#buttons.follow(input, positionOf(this.#state()));
    if (!cell) return;
    if (intent) this.#click(() => this.#clickOn(cell, intent));
    if (this.#buttons.isDown) this.cursor = cell;
  }

  #tapped({ cell, intent }: Tap): Click {
    const { cells, setup, opened } = this.#state();
    return this.#clickOn(cell, opened === 0 || isOpen(cells[indexOf(setup, cell)]) ? "open" : intent);
  }

  #clickOn(cell: Cell, intent: Intent): Click {
    const { cells, setup } = this.#state();
    return { type: clickFor(intent, cells[indexOf(setup, cell)], this.#settings.get("mines.question_marks")), cell };
  }
}
