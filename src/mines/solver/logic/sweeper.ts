import { type Layout, numbersOf } from "../../board.ts";
import { Mark, type Position } from "../../position.ts";
import type { Size } from "../../size.ts";
import type { Level } from "../../state.ts";
import { chancesOf, spread } from "../counting/chances.ts";
import { spareWorkspace } from "../workspace.ts";
import { Knowledge, MINE, SAFE } from "./knowledge.ts";
import { applyPair, applySingle } from "./rules.ts";

/** Plays a board by logic alone, as fast as it can. It reads the layout only to show the number on a safe cell. */
export class Sweeper {
  readonly knowledge: Knowledge;
  /** The hardest reasoning that it has needed so far. */
  hardest: Level = "easy";
  /** Whether some hard step followed from the numbers alone, not just from counting mines. Telling costs a count. */
  neededChain = false;
  watchesForChains = false;
  readonly #numbers: Uint8Array;
  /** How much of the trail has been opened and followed up. */
  #done = 0;

  constructor(size: Size, layout: Layout, workspace = spareWorkspace(size)) {
    this.knowledge = new Knowledge(size, workspace);
    this.#numbers = numbersOf(size, layout);
  }

  get isWon(): boolean {
    return this.knowledge.unknown === this.knowledge.minesLeft;
  }

  get position(): Position {
    const { width, height, mines, numbers } = this.knowledge;
    const cells = new Uint8Array(numbers.length);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = numbers[cell] < 0 ? Mark.hidden : numbers[cell];
    return { width, height, mines, cells };
  }

  /** The caller knows that the cell is safe. */
  open(cell: number): void {
    this.knowledge.settle(cell, SAFE);
  }

  /** Opens all that reasoning up to this level can prove, always by the simplest means. Returns whether that won. */
  sweep(level: Level = "hard"): boolean {
    this.#followUp();
    while (!this.isWon) {
      const used = this.#reason(level);
      if (!used) return false;
      if (this.hardest !== "hard") this.hardest = used;
      this.#followUp();
    }
    return true;
  }

  /** Takes in that each of these unknown cells has gained or lost a mine. */
  noteFlipped(cells: readonly number[], layout: Layout): void {
    const { knowledge } = this;
    for (const cell of cells) {
      for (const other of knowledge.neighbours(cell)) {
        this.#numbers[other] += layout[cell] ? 1 : -1;
        if (knowledge.numbers[other] >= 0) knowledge.numbers[other] = this.#numbers[other];
      }
    }
    for (const cell of cells) for (const other of knowledge.neighbours(cell)) applySingle(knowledge, other);
  }

  /** Settles some cells by the simplest reasoning beyond one number that will do, and says which that was. */
  #reason(level: Level): Level | undefined {
    this.knowledge.prune();
    if (level === "easy") return undefined;
    this.#applyPairs();
    if (this.#hasNews) return "medium";
    if (level === "medium") return undefined;
    this.#applyCount();
    return this.#hasNews ? "hard" : undefined;
  }

  get #hasNews(): boolean {
    return this.#done < this.knowledge.trail.length;
  }

  #followUp(): void {
    const { knowledge } = this;
    const { trail, status, first, around } = knowledge;
    for (; this.#done < trail.length; this.#done++) {
      const cell = trail[this.#done];
      if (status[cell] === SAFE) {
        knowledge.show(cell, this.#numbers[cell]);
        applySingle(knowledge, cell);
      }
      for (let at = first[cell], end = first[cell + 1]; at < end; at++) applySingle(knowledge, around[at]);
    }
  }

  #applyPairs(): void {
    const { knowledge } = this;
    for (const clue of knowledge.clues) applyPair(knowledge, clue);
  }

  #applyCount(): void {
    const { knowledge } = this;
    const { counter } = knowledge.workspace;
    if (this.watchesForChains && !this.neededChain && counter.count(knowledge, knowledge.clues, false) === "possible") {
      spread(counter, (_, risk) => {
        this.neededChain ||= risk === 0;
      });
    }
    const risks = chancesOf(knowledge)?.risks ?? [];
    for (const cell of knowledge.unknownCells()) {
      if (risks[cell] === 0 || risks[cell] === 1) knowledge.settle(cell, risks[cell] ? MINE : SAFE);
    }
  }
}
