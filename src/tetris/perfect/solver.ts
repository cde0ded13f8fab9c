// Perfect clears, under solution-finder's rules. docs/perfect-clears.md has them, and the method.
import { InputError } from "../../core/errors.ts";
import { LETTERS } from "../bot/situation.ts";
import type { Field } from "../geometry/field.ts";
import { outlinesOf } from "../geometry/outline.ts";
import type { Piece } from "../geometry/piece.ts";
import { masksOf, pieceOf } from "../moves/rows.ts";
import { Graph } from "./graph.ts";
import { heightsFor, piecesFor, type Question } from "./question.ts";
import { oneOf } from "./tiling.ts";

/** Between queues, a graph this large is forgotten. One queue may add as much again, which is some 400 MB in all. */
const MOST_NODES = 2_000_000;

/** It is kept from one question to the next, since the same positions come up again. */
let shared: Graph | undefined;
let searches = 0;

/** The search for one queue. */
class Walk {
  readonly #graph: Graph;
  readonly #queue: number[];
  readonly #holds: boolean;
  readonly #root: number;
  /** The mark of a node that has failed. Within one queue, a node also tells what is held and what comes next. */
  readonly #mark = ++searches;
  #stepsLeft: number;

  constructor(question: Question, rows: Uint16Array, queue: string, steps: number) {
    shared ??= new Graph();
    if (shared.size > MOST_NODES) shared.forget();
    this.#graph = shared;
    this.#queue = Array.from(queue, (letter) => LETTERS.indexOf(letter));
    this.#holds = question.hold;
    this.#stepsLeft = steps;
    const counts = this.#queue.reduce((sum, shape) => sum + oneOf(shape), 0);
    this.#root = shared.nodeOf(rows, question.lines, counts);
  }

  get isCutShort(): boolean {
    return this.#stepsLeft < 0;
  }

  succeeds(): boolean {
    return this.#root >= 0 && this.#clears(this.#root, this.#queue[0], 1);
  }

  /** Every order of placements that clears. `isNew` is asked of each beginning, and can cut it off. */
  *lines(isNew: (line: readonly Piece[]) => boolean): Generator<Piece[]> {
    if (this.succeeds()) yield* this.#linesFrom(this.#root, this.#queue[0], [], isNew);
  }

  *#linesFrom(node: number, front: number, line: Piece[], isNew: (line: Piece[]) => boolean): Generator<Piece[]> {
    const graph = this.#graph;
    if (graph.isClear(node)) return yield line;
    const second = this.#queue[line.length + 1] ?? -1;
    const turns = [[front, second], ...(this.#holds && second >= 0 && second !== front ? [[second, front]] : [])];
    for (const [shape, left] of turns) {
      const list = graph.listOf(node, shape);
      const edges = graph.edges.slice(list + 1, list + 1 + 2 * graph.edges[list]);
      for (let at = 0; at < edges.length; at += 2) {
        const longer = [...line, pieceOf(graph.generator.tables[shape], edges[at + 1])];
        if (this.#clears(edges[at], left, longer.length + 1) && isNew(longer))
          yield* this.#linesFrom(edges[at], left, longer, isNew);
      }
    }
  }

  /** `front` is the first piece that is left, and the others are the queue from `at` on. */
  #clears(node: number, front: number, at: number): boolean {
    const graph = this.#graph;
    if (graph.marks[node] === this.#mark) return false;
    if (graph.isClear(node)) return true;
    if (--this.#stepsLeft < 0 || graph.size > 2 * MOST_NODES) return this.#giveUp();
    const second = at < this.#queue.length ? this.#queue[at] : -1;
    if (this.#plays(node, front, second, at)) return true;
    if (this.#holds && second >= 0 && second !== front && this.#plays(node, second, front, at)) return true;
    graph.marks[node] = this.#mark;
    return false;
  }

  #giveUp(): false {
    this.#stepsLeft = -1;
    return false;
  }

  #plays(node: number, shape: number, left: number, at: number): boolean {
    const graph = this.#graph;
    const list = graph.listOf(node, shape);
    const end = list + 1 + 2 * graph.edges[list];
    for (let edge = list + 1; edge < end; edge += 2) {
      if (!this.#clears(graph.edges[edge], left, at + 1)) continue;
      // What worked for this queue is likely to work for the next, so it goes to the front.
      const { edges } = graph;
      const [next, move] = [edges[edge], edges[edge + 1]];
      edges.copyWithin(list + 3, list + 1, edge);
      edges[list + 1] = next;
      edges[list + 2] = move;
      return true;
    }
    return false;
  }
}

const TOO_LARGE = "this search is too large: place a piece or two first, or ask for fewer lines";

/** How many of a queue's pieces can have any part in the answer. */
export function usefulLength(question: Question): number {
  return piecesFor(question) + Number(question.hold);
}

/** Those of the queues that have no perfect clear. */
export function failuresAmong(question: Question, queues: readonly string[]): string[] {
  const [rows, length] = [masksOf(question.field), usefulLength(question)];
  return queues.filter((queue) => {
    const walk = new Walk(question, rows, queue.slice(0, length), Infinity);
    const succeeds = walk.succeeds();
    if (walk.isCutShort) throw new InputError(TOO_LARGE);
    return !succeeds;
  });
}

/** What earlier questions left in the graph would change which clear is found first. */
function freshWalk(question: Question, queue: string, steps: number): Walk {
  shared?.forget();
  return new Walk(question, masksOf(question.field), queue.slice(0, usefulLength(question)), steps);
}

/** The same for two lines that put the same pieces on the same cells, in whatever order. */
export function pictureKey(field: Field, line: readonly Piece[]): string {
  return outlinesOf(field, line)
    .map(({ piece, cells }) => piece + cells.map(String).sort().join(" "))
    .sort()
    .join();
}

/** Each perfect clear that differs in where its pieces lie, with one order that builds it. */
export function* solutionsOf(question: Question, queue: string): Generator<Piece[]> {
  const { field } = question;
  const walk = freshWalk(question, queue, Infinity);
  const seen = new Set<string>();
  yield* walk.lines((line) => seen.size < seen.add(pictureKey(field, line)).size);
  if (walk.isCutShort) throw new InputError(TOO_LARGE);
}

/**
 * A perfect clear with the fewest pieces, at any height that the queue could reach. "unknown" if the search ran out of
 * `steps`. `mayHoldFirst` is false when hold has been used for the piece at the front.
 */
export function findClear(
  field: Field,
  queue: string,
  { hold = true, mayHoldFirst = true, steps = Infinity } = {},
): Piece[] | "none" | "unknown" {
  let answer: "none" | "unknown" = "none";
  for (const lines of heightsFor(field, queue.length)) {
    const walk = freshWalk({ field, lines, hold }, queue, steps);
    const [line] = walk.lines(([{ shape }]) => mayHoldFirst || shape.name === queue[0]);
    if (line) return line;
    if (walk.isCutShort) answer = "unknown";
  }
  return answer;
}
