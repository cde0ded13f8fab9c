// Proofs and chances in plain words.
import { capitalise, listOf } from "../../core/text.ts";
import { cellAt, type Grid, neighbours, shortNameOf } from "../grid.ts";
import type { Position } from "../position.ts";
import type { Inference } from "../solver/logic/derivation.ts";
import { cluesOf, mainClues, type Proof } from "../solver/logic/proof.ts";

const WORDS = "no one two three four five six seven eight".split(" ");
const LONGEST_CHAIN = 4;
const MOST_LISTED = 5;

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (100 * chance < step) return `<${step}%`;
  return 100 * chance > 100 - step ? `>${100 - step}%` : `${Number((100 * chance).toFixed(decimals))}%`;
}

export function placeOf(grid: Grid, cell: number): string {
  return shortNameOf(cellAt(grid, cell));
}

function some(count: number, noun: string): string {
  return `${WORDS[count]} ${noun}${count === 1 ? "" : "s"}`;
}

function shortList(items: readonly string[]): string {
  return listOf(
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`] : items,
  );
}

class Wording {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  places(cells: readonly number[]): string {
    return shortList([...new Set(cells)].map((cell) => placeOf(this.#position, cell)));
  }

  areMines(cells: readonly number[]): string {
    return `${this.places(cells)} ${new Set(cells).size === 1 ? "is a mine" : "are mines"}`;
  }

  clue(cell: number): string {
    return `the ${this.#position.cells[cell]} at ${placeOf(this.#position, cell)}`;
  }

  inference({ clues: [clue, other], needs, premises, mines, safe }: Inference, wantsSafe: boolean): string {
    const number = this.#position.cells[clue];
    if (other === undefined) {
      if (!wantsSafe)
        return `${capitalise(this.clue(clue))} needs every cell that it has left, so ${this.areMines(mines)}.`;
      const has =
        number === 0
          ? "touches no mine"
          : `already has its ${number === 1 ? "mine" : some(number, "mine")}, at ${this.places(premises)}`;
      return `${capitalise(this.clue(clue))} ${has}, so its other neighbours are safe.`;
    }
    const needy = `${capitalise(this.clue(clue))} ${needs[0] < number ? "still " : ""}needs ${some(needs[0], "mine")}`;
    if (!wantsSafe || safe.length === 0) {
      return `${needy}, and can share only ${WORDS[needs[1]]} with ${this.clue(other)}, so ${this.areMines(mines)}.`;
    }
    const sharing =
      mines.length === 0
        ? `, and all its free cells also touch ${this.clue(other)}`
        : ` and has only ${some(mines.length, "cell")} to itself, so it shares ${WORDS[needs[1]]} with ${this.clue(other)}`;
    return `${needy}${sharing}. That is all that ${placeOf(this.#position, other)} needs, so its other neighbours are safe.`;
  }

  argument(proof: Proof): string {
    if ("step" in proof) return this.inference(proof.step, proof.step.safe.includes(proof.cell));
    const numbers = shortList(mainClues(proof).map((clue) => this.clue(clue)));
    if (proof.kind === "cases")
      return `Every way to satisfy ${numbers} leaves ${placeOf(this.#position, proof.cell)} empty.`;
    if (proof.kind === "chain") {
      const links = proof.steps.map(
        ({ clues, safe }) => `${this.clue(clues[0])} would ${safe.length ? "be full" : "need all its other cells"}`,
      );
      const isOver = proof.found > this.#position.cells[proof.broken];
      const end = `${this.clue(proof.broken)} would have ${isOver ? WORDS[proof.found] : `room for ${proof.found ? `only ${WORDS[proof.found]}` : "none"}`}`;
      const told =
        links.length > LONGEST_CHAIN ? [...links.slice(0, 2), `so on through ${links.length - 2} more numbers`] : links;
      return `If ${placeOf(this.#position, proof.cell)} were a mine, ${[...told, `${told.length ? "and then " : ""}${end}`].join(", ")}.`;
    }
    const { left, least, most } = proof;
    const total = this.#position.mines;
    const lead = `Count the mines: ${total - left - 1} of the ${total} are proven, which leaves ${left + 1}.`;
    if (left < 0) return `Count the mines: all ${total} are proven to be elsewhere.`;
    if (least > left) return `${lead} If this were one, ${numbers} would need ${least} more, which is too many.`;
    if (most < left) return `${lead} If this were one, ${numbers} would leave room for only ${most} more.`;
    return `${lead} If this were one, no way to satisfy ${numbers} would use just ${left} more.`;
  }
}

/** In the order of the reasoning: the mines that are plain to see, each further step, and the argument itself. */
export function explain(position: Position, proof: Proof): string {
  const wording = new Wording(position);
  if (proof.kind === "total") return wording.argument(proof);
  const isPlain = ({ clues, mines, premises }: Inference) =>
    clues.length === 1 && mines.length > 0 && premises.length === 0;
  const plain = proof.support.filter(isPlain);
  const inSight = new Set(
    cluesOf(proof).flatMap((clue) => (plain.some((step) => step.clues[0] === clue) ? [] : neighbours(position, clue))),
  );
  const mines = plain.flatMap((step) => step.mines).filter((mine) => inSight.has(mine));
  const clues = shortList(plain.map((step) => wording.clue(step.clues[0])));
  const known = `${capitalise(clues)} ${plain.length > 1 ? "need every hidden cell beside them" : "needs every hidden cell beside it"}`;
  return [
    ...(plain.length > 0 ? [mines.length > 0 ? `${known}, so ${wording.areMines(mines)}.` : `${known}.`] : []),
    ...proof.support.filter((step) => !isPlain(step)).map((step) => wording.inference(step, step.mines.length === 0)),
    wording.argument(proof),
  ].join(" ");
}
