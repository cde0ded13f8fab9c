import { type Choice, choiceOf, pieceOf } from "../../../tetris/bot/situation.ts";
import { type Outline, outlineOf } from "../../../tetris/geometry/outline.ts";
import type { PieceLocked, TetrisState } from "../../../tetris/state.ts";
import type { Lesson } from "../../../tetris/train/lessons.ts";
import { isSolved, piecesAllowed, rulesOfTask, type Task } from "../../../tetris/train/task.ts";
import { planOutlines } from "../../advice/coach.ts";
import { Controller } from "../../controller.ts";
import { type Draft, draftOf } from "../../editor/draft.ts";
import { Sandbox, unhurried } from "../../editor/sandbox.ts";
import { toEditor } from "../../editor/way-in.ts";
import type { KeyInput } from "../../play/pad.ts";
import type { Services } from "../../services.ts";
import type { Command } from "../../settings/bindings.ts";
import type { Result } from "../subject.ts";

export interface TetrisExerciseScene {
  readonly state: TetrisState;
  readonly task: Task;
  readonly lesson: Lesson | undefined;
  /** "shown": the answer was asked for. A lesson is never "wrong", but starts "again". */
  readonly phase: "open" | "again" | "right" | "wrong" | "shown";
  readonly piecesLeft: number;
  /** The part of the solution that is on show. */
  readonly plan: readonly Choice[];
  /** The move that has a cross. */
  readonly played: Choice | undefined;
  readonly outlines: readonly Outline[];
}

/** A puzzle, played with the game's own keys. Any way to its goal is right, and a move can be taken back until the last. */
export class TetrisExercise extends Controller<KeyInput | Command, TetrisExerciseScene> {
  result: Result | undefined;
  readonly #sandbox: Sandbox;
  readonly #task: Task;
  readonly #lesson: Lesson | undefined;
  /** The moves so far, each with the position after it. */
  #moves: { readonly lock: PieceLocked; readonly draft: Draft }[] = [];
  #phase: TetrisExerciseScene["phase"] = "open";
  #isHinted = false;
  #played: Choice | undefined;

  constructor(services: Services, task: Task, lesson?: Lesson) {
    super();
    this.#task = task;
    this.#lesson = lesson;
    this.#sandbox = new Sandbox(services, unhurried(rulesOfTask(task)), (events, action, lock) => {
      this.tell({ type: "played", events, action });
      if (lock) this.#judge(lock);
    });
    this.#restart();
  }

  get scene(): TetrisExerciseScene {
    const [task, phase, played] = [this.#task, this.#phase, this.#played];
    const { state } = this.#sandbox;
    const isExplained = phase === "wrong" || phase === "shown" || (phase === "right" && played !== undefined);
    const hint = this.#isHinted && this.#moves.length === 0 ? task.solution.slice(0, this.#lesson ? undefined : 1) : [];
    const plan = isExplained ? task.solution : hint;
    const outlines = [...(played ? [outlineOf(pieceOf(played), "played")] : []), ...planOutlines(state, plan)];
    const piecesLeft = piecesAllowed(task.goal) - this.#moves.length;
    return { state, task, lesson: this.#lesson, phase, piecesLeft, plan, played, outlines };
  }

  override get wakeAt(): number {
    return this.#sandbox.wakeAt;
  }

  /** The editor has a bot, so it waits for the answer. */
  offers(command: Command): boolean {
    if (command === "puzzle.edit") return this.result !== undefined;
    return command !== "advice.heat_map" && command !== "tetris.finish";
  }

  override tick(): void {
    this.#sandbox.tick();
  }

  perform(input: KeyInput | Command): void {
    const isOpen = this.#phase === "open" || this.#phase === "again";
    if (typeof input === "object") {
      if (isOpen) this.#sandbox.press(input);
    } else if (input === "advice.hint") this.#help();
    else if (input === "puzzle.undo") this.#undo(isOpen);
    else if (input === "puzzle.edit" && this.offers(input)) this.#edit();
    this.tell();
  }

  #restart(): void {
    this.#moves = [];
    this.#played = undefined;
    this.#load(this.#task);
  }

  #load(draft: Draft): void {
    const { goal } = this.#task;
    this.#sandbox.load(goal.type === "move" ? { ...draft, pending: goal.pending } : draft);
    this.tell({ type: "jumped" });
  }

  /** Once it is over, it can be tried again for its own sake. The first result stands. */
  #undo(isOpen: boolean): void {
    this.#moves.pop();
    this.#phase = "open";
    if (isOpen) this.#load(this.#moves.at(-1)?.draft ?? this.#task);
    else this.#restart();
  }

  #edit(): void {
    this.#restart();
    this.#phase = "shown";
    const { goal } = this.#task;
    this.tell(toEditor(this.#sandbox.state, goal.type === "move" ? goal.aim : goal.type === "dig" ? "dig" : "attack"));
  }

  /** A hint shows the first move, and a second one gives up. In a lesson it shows all, at no cost. */
  #help(): void {
    const givesUp = !this.#lesson && (this.#isHinted || this.#task.goal.type === "move" || this.result);
    this.#isHinted = !givesUp;
    this.#restart();
    this.#phase = "open";
    if (!givesUp) return;
    this.#played = this.#task.origin?.played;
    this.#end("shown");
  }

  #judge(lock: PieceLocked): void {
    this.#moves.push({ lock, draft: draftOf(this.#sandbox.state) });
    const locks = this.#moves.map((move) => move.lock);
    const isRight = isSolved(this.#task, locks);
    if (isRight === undefined) return;
    const { goal, origin } = this.#task;
    if (!isRight || goal.type === "move") this.#restart();
    if (goal.type === "move") this.#played = isRight ? origin?.played : choiceOf(lock.piece, lock.clear.spin);
    if (isRight || !this.#lesson) this.#end(isRight ? "right" : "wrong");
    else this.#phase = "again";
  }

  #end(phase: "right" | "wrong" | "shown"): void {
    this.#phase = phase;
    this.#sandbox.letGo();
    this.result ??= { isRight: phase === "right", wasHelped: this.#isHinted };
    this.tell();
  }
}
