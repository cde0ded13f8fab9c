import { startHint } from "../../app/advice/start-hint.ts";
import type { Controls } from "../../app/games/kind.ts";
import { playClick } from "../../app/mines/moves.ts";
import type { Session } from "../../app/play/session.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/text.ts";
import { positionOf } from "../../mines/clicks.ts";
import { type Cell, indexOf, neighbours } from "../../mines/grid.ts";
import { isOpen, Mark } from "../../mines/position.ts";
import type { Click, MinesEvent, MinesTypes } from "../../mines/state.ts";
import type { App } from "../screen.ts";
import type { InputEvent, MouseButton, MouseEvent } from "../terminal/events.ts";
import type { Advisor } from "./advice.ts";
import { MinesStage } from "./stage.ts";

const MOVES: Partial<Record<Command, readonly [rows: number, columns: number]>> = {
  "mines.left": [0, -1],
  "mines.right": [0, 1],
  "mines.up": [-1, 0],
  "mines.down": [1, 0],
  "mines.leap_left": [0, -5],
  "mines.leap_right": [0, 5],
  "mines.leap_up": [-5, 0],
  "mines.leap_down": [5, 0],
  "mines.left_edge": [0, -Infinity],
  "mines.right_edge": [0, Infinity],
  "mines.top_edge": [-Infinity, 0],
  "mines.bottom_edge": [Infinity, 0],
};
const WHEEL_CELLS = 3;
/** The solver's thread starts this long after the game: after the first frame, and before the first click. */
const WAKE_MS = 50;

export class MinesControls implements Controls<MinesTypes> {
  readonly stage: MinesStage;
  readonly prompts = ["mines.open", "mines.flag", "advice.hint", "advice.heat_map"] as const;
  readonly #app: App;
  readonly #session: Session<MinesTypes>;
  readonly #down = new Set<MouseButton>();
  /** What letting go of a button will do. Two buttons chord on the first release, and the second does nothing. */
  #armed: "open" | "chord" | undefined;
  /** Moves wait here, in order, while the solver lays the mines for an earlier one. */
  #waiting: (() => void)[] | undefined;
  #advisor: Promise<Advisor> | undefined;

  constructor(app: App, session: Session<MinesTypes>) {
    this.#app = app;
    this.#session = session;
    this.stage = new MinesStage(app);
    const { setup, actions } = session.playthrough;
    if (setup.noGuess || setup.fair) app.host.after(WAKE_MS, () => app.host.work("wake"));
    const last = actions.at(-1)?.action;
    this.#moveTo(last && last.type !== "lay" ? last.cell : (setup.start ?? [setup.height >> 1, setup.width >> 1]));
  }

  offers(): boolean {
    return true;
  }

  notes(): string[] {
    return [
      "Opening a number chords it: if it has that many flags, its other neighbours open.",
      "Mouse: left opens, right flags, and middle or both chord. The wheel scrolls.",
    ];
  }

  letGo(): void {
    this.#down.clear();
    this.#armed = undefined;
    this.stage.pressed = [];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const cursor = this.stage.cursor ?? [0, 0];
    const move = command && MOVES[command];
    if (event.type === "wheel") this.stage.scrollBy(WHEEL_CELLS * event.dy, WHEEL_CELLS * event.dx);
    else if (event.type === "mouse") this.#mouse(event);
    else if (move) this.#moveTo([cursor[0] + move[0], cursor[1] + move[1]]);
    else if (event.type !== "key" || event.phase !== "press") return;
    else if (command === "mines.open") this.#open(cursor);
    else if (command === "mines.flag") this.#flag(cursor);
    else if (command === "mines.chord") this.#click(cursor, () => "chord");
    else if (command === "advice.hint" || command === "advice.heat_map") this.#advise(command);
  }

  #moveTo([row, column]: Cell): void {
    const { width, height } = this.#session.state.setup;
    this.stage.moveCursor([Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, column))]);
  }

  #shownAt(cell: Cell): number {
    const { cells, setup } = this.#session.state;
    return cells[indexOf(setup, cell)];
  }

  /** The kind of click is chosen by what the cell shows when its turn comes. */
  #click(cell: Cell, choose: (shown: number) => Click["type"]): void {
    if (this.#waiting) {
      this.#waiting.push(() => this.#click(cell, choose));
      return;
    }
    const played = playClick(this.#session, this.#app.host, { type: choose(this.#shownAt(cell)), cell });
    if (played instanceof Promise) this.#await(played);
  }

  async #await(played: Promise<MinesEvent | undefined>): Promise<void> {
    const waiting: (() => void)[] = [];
    this.#waiting = waiting;
    const event = await played.catch((error) => {
      if (!(error instanceof InputError)) throw error;
      this.#app.notify(`${capitalise(error.message)}.`);
    });
    this.#waiting = undefined;
    if (event) for (const move of waiting) move();
    this.#app.redraw();
  }

  #open(cell: Cell): void {
    this.#click(cell, (shown) => (isOpen(shown) ? "chord" : "open"));
  }

  #flag(cell: Cell): void {
    const afterFlag = this.#app.settings.get("mines.question_marks") ? "question" : "unflag";
    this.#click(cell, (shown) => (shown === Mark.flag ? afterFlag : shown === Mark.question ? "unflag" : "flag"));
  }

  async #advise(command: Command): Promise<void> {
    const session = this.#session;
    const opening = startHint(session.state);
    if (opening) {
      this.stage.advise = (state) =>
        state.opened === 0 && state.outcome === "unfinished" ? { text: opening, lights: new Map() } : undefined;
      return;
    }
    if (session.isOver) return;
    session.useAid("hint");
    this.#advisor ??= import("./advice.ts").then(({ Advisor }) => new Advisor(this.#app, this.stage));
    const advisor = await this.#advisor;
    this.stage.advise = (state) => (state.outcome === "unfinished" ? advisor.annotate(positionOf(state)) : undefined);
    if (command === "advice.hint") return advisor.hint(positionOf(session.state), session.state.setup.fair);
    advisor.toggleHeat(positionOf(session.state));
  }

  #mouse({ phase, button, x, y }: MouseEvent): void {
    const cell = this.stage.cellUnder(x, y);
    if (phase === "down") {
      this.#down.add(button);
      if (button === "middle" || (this.#down.has("left") && this.#down.has("right"))) this.#armed = "chord";
      else if (button === "left") this.#armed = cell && "open";
      // A right press on a number is only the first half of a chord.
      else if (cell && !isOpen(this.#shownAt(cell))) this.#flag(cell);
    } else if (phase === "up") {
      this.#down.delete(button);
      if (cell && this.#armed === "open") this.#open(cell);
      else if (cell && this.#armed === "chord") this.#click(cell, () => "chord");
      this.#armed = undefined;
    }
    if (cell && this.#down.size > 0) this.stage.cursor = cell;
    this.stage.pressed = cell && this.#armed && !this.#session.isOver ? this.#pressedAround(cell) : [];
  }

  #pressedAround(cell: Cell): number[] {
    const { cells, setup } = this.#session.state;
    const index = indexOf(setup, cell);
    const isChord = this.#armed === "chord" || isOpen(cells[index]);
    return [index, ...(isChord ? neighbours(setup, index) : [])].filter((other) => cells[other] === Mark.hidden);
  }
}
