import { InputError, messageOf } from "../../../core/errors.ts";
import { positionOf, targetsOf } from "../../../mines/clicks.ts";
import { type Cell, cellAt, indexOf } from "../../../mines/grid.ts";
import { isOpen } from "../../../mines/position.ts";
import type { Advice } from "../../../mines/solver/hint.ts";
import type { Click, MinesState } from "../../../mines/state.ts";
import type { Finding, Marking } from "../../../mines/train/answers.ts";
import type { Lesson } from "../../../mines/train/lessons.ts";
import { type Area, boundsOf, type Question } from "../../../mines/train/question.ts";
import { Hints } from "../../advice/hints.ts";
import { type Marked, marksOf, Step } from "../../advice/marks.ts";
import { Controller } from "../../controller.ts";
import type { MinesScene } from "../../play/mines.ts";
import { type ButtonInput, Buttons, clickFor, INTENTS, type Intent } from "../../play/mines-buttons.ts";
import { movedCursor } from "../../play/mines-cursor.ts";
import type { Tap } from "../../play/mines-hand.ts";
import type { Command } from "../../settings/bindings.ts";
import type { Work } from "../../work/work.ts";
import type { Result } from "../subject.ts";

export type Pointing = ButtonInput | Tap;

/** What a lesson has to say of a cell: that it is where to play, or why the player's click on it was not made. */
export type Remark =
  | { readonly type: "hint" | "open" | "flag"; readonly finding: Finding }
  | { readonly type: "chord" | "flagsFirst" | "flagsOnly" };

/** What is asked, or what came of it. `words/mines-training.ts` has the sentences. */
export type Task =
  | { readonly type: "asked"; readonly goal: Question["goal"]; readonly lead?: Advice; readonly lesson?: Lesson }
  | { readonly type: "marked"; readonly marking: Marking; readonly lesson?: Lesson }
  | { readonly type: "taught"; readonly lesson: Lesson; readonly remark?: Remark; readonly isDone: boolean };

export interface MinesExerciseScene extends MinesScene {
  readonly task: Task;
  /** Whether asking for a hint would give a proof of what has been said. */
  readonly hasProof: boolean;
}

/** What the words for a cell speak of: a pattern or, where one was enough, a number. */
export function marksNamed(advice: Advice): Marked[] {
  return marksOf(advice, advice.theme === "basic" ? Step.why : Step.where);
}

function openCellsOf({ setup, cells }: MinesState): Cell[] {
  return [...cells.keys()].filter((index) => isOpen(cells[index])).map((index) => cellAt(setup, index));
}

/** The middle of the area, or else of all that is open. */
function middleOf(state: MinesState, area: Area | undefined): Cell {
  const [[top, left], [bottom, right]] = area ?? boundsOf(openCellsOf(state));
  return [(top + bottom) >> 1, (left + right) >> 1];
}

/** The nearest open cell on which a key does nothing, so that a key pressed twice is no answer. */
function restingPlace(state: MinesState, near: Cell): Cell {
  const distance = ([row, column]: Cell) => Math.hypot(row - near[0], column - near[1]);
  const isIdle = (cell: Cell) => typeof targetsOf(positionOf(state), { type: "chord", cell }) === "string";
  return (
    openCellsOf(state)
      .sort((a, b) => distance(a) - distance(b))
      .find(isIdle) ?? near
  );
}

/** The board of a puzzle or a lesson. It takes keys, buttons and fingers as a game does, and pages through proofs. */
export abstract class MinesExercise extends Controller<Pointing | Command, MinesExerciseScene> {
  result: Result | undefined;
  protected readonly work: Work;
  protected state: MinesState;
  readonly #buttons = new Buttons();
  /** For the heat map alone. */
  readonly #heat: Hints;
  #cursor: Cell;
  #focus: MinesScene["focus"];
  #proof: Advice | undefined;
  /** Clicks wait their turn while the solver looks at an earlier one. */
  #queue: Promise<void> = Promise.resolve();

  constructor(work: Work, state: MinesState, area?: Area) {
    super();
    const middle = middleOf(state, area);
    this.work = work;
    this.state = state;
    this.#heat = new Hints(work, { at: () => this.#cursor, moveTo: (cell) => this.lookAt(cell) });
    this.#heat.subscribe(() => this.tell());
    this.#cursor = restingPlace(state, middle);
    this.#focus = { cell: area ? middle : this.#cursor, isCentred: true };
  }

  get scene(): MinesExerciseScene {
    const advice = this.#proof;
    return {
      ...this.shown,
      ...this.#heat.scene,
      state: this.state,
      cursor: this.#cursor,
      focus: this.#focus,
      pressed: this.result ? [] : this.#buttons.pressed,
      hint: advice && { type: "hint", advice, step: Step.why, marks: marksOf(advice, Step.why) },
      hasProof: this.proofs.length > 0,
    };
  }

  perform(input: Pointing | Command): void {
    if (input === "advice.hint") this.#inTurn(() => this.#askWhy());
    else if (input === "advice.heat_map") this.#toggleHeat();
    else if (typeof input === "string") this.#obey(input);
    else if (input.type === "tap") this.#tap(input);
    else this.#point(input);
    this.tell();
  }

  override close(): void {
    this.#heat.close();
  }

  protected abstract get shown(): { task: Task; marks: readonly Marked[]; area?: Area };

  /** What stands behind the words that are on show. */
  protected abstract get proofs(): readonly Advice[];

  protected abstract click(click: Click): Promise<void>;

  /** A hint was asked for, and there is nothing to prove. */
  protected abstract help(): Promise<void>;

  protected lookAt(cell: Cell): void {
    this.#focus = { cell };
  }

  #toggleHeat(): void {
    this.#proof = undefined;
    this.#heat.follow(this.state);
    this.#heat.perform("advice.heat_map");
  }

  #obey(command: Command): void {
    const intent = INTENTS[command];
    if (intent) this.#intend(intent, this.#cursor);
    else this.#cursor = movedCursor(this.state.setup, this.#cursor, command);
    this.lookAt(this.#cursor);
  }

  #tap({ cell, intent }: Tap): void {
    this.#intend(isOpen(this.state.cells[indexOf(this.state.setup, cell)]) ? "open" : intent, cell);
  }

  #point(input: ButtonInput): void {
    const intent = this.#buttons.follow(input, positionOf(this.state));
    if (intent && input.cell) this.#intend(intent, input.cell);
  }

  #intend(intent: Intent, cell: Cell): void {
    this.#inTurn(async () => {
      if (this.result) return;
      this.#cursor = cell;
      this.#proof = undefined;
      await this.click({ type: clickFor(intent, this.state.cells[indexOf(this.state.setup, cell)]), cell });
    });
  }

  async #askWhy(): Promise<void> {
    const { proofs } = this;
    this.#heat.reset();
    if (proofs.length > 0) this.#proof = proofs[this.#proof ? proofs.indexOf(this.#proof) + 1 : 0];
    else if (!this.result) await this.help();
    if (this.#proof) this.lookAt(this.#proof.cell);
  }

  #inTurn(deed: () => Promise<void>): void {
    this.#queue = this.#queue.then(deed).then(
      () => this.tell(),
      (error) => this.notify({ type: "badInput", error: new InputError(messageOf(error)) }),
    );
  }
}
