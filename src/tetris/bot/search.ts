import { GARBAGE } from "../geometry/field.ts";
import { standardShapes } from "../geometry/srs.ts";
import { generatorPool, MOST_MOVES, type MoveGenerator } from "../moves/generator.ts";
import {
  clearLines,
  FULL_ROW,
  HEIGHT,
  heightOf,
  isStraightDrop,
  type Move,
  masksOf,
  moveFor,
  pieceOf,
  SPINS,
  spinOf,
  toggle,
  topOf,
  yOf,
} from "../moves/rows.ts";
import { modern } from "../rulesets/modern.ts";
import { type Appraiser, type Beam, DEATH, WIN } from "./beam.ts";
import { choicesOf, isClutch } from "./choices.ts";
import { PLAIN_RULES } from "./in-force.ts";
import { Lookout } from "./lookout.ts";
import { type Node, Outcome } from "./node.ts";
import { Shortlist } from "./shortlist.ts";
import { type Choice, chainLengthOf, LETTERS, type Situation } from "./situation.ts";

/** The middle four columns, where a new piece needs room. */
const SPAWN_COLUMNS = 0b0001111000;

const generatorFor = generatorPool();
const moves = new Int32Array(MOST_MOVES);

/** How many of the rows under `height` are full. */
function fullRowsUnder(rows: Uint16Array, height: number): number {
  let count = 0;
  for (let y = 0; y < height; y++) count += Number(rows[y] === FULL_ROW);
  return count;
}

/** Thirty bits, which is an integer that V8 keeps without allocating. */
function hashOf(rows: Uint16Array, height: number, spare: number): number {
  let hash = spare + 2;
  for (let y = 0; y < height; y++) hash = Math.imul(hash ^ (hash >>> 13), 0x9e3779b1) + rows[y];
  return hash >> 2;
}

/** A beam search over the known pieces. It works a little at a time, so that its caller can stop it or stay responsive. */
export class Search {
  /** Positions scored so far, and pieces looked ahead. */
  nodes = 0;
  depth = 0;
  readonly #situation: Situation;
  readonly #beam: Beam;
  /** The lowest row of a new piece, and the lowest in which a piece that locks ends the game. */
  readonly #entryRow: number;
  readonly #lockOutRow: number;
  readonly #generator: MoveGenerator;
  readonly #appraiser: Appraiser;
  readonly #outcome: Outcome;
  readonly #queue: number[];
  readonly #lookout: Lookout;
  readonly #lastDepth: number;
  /** The only shape that may be played first, if hold has been used. */
  readonly #forced: number | undefined;
  readonly #shortlist: Shortlist;
  /** By slot: the parent's place in the layer, then the shape and the move. */
  readonly #picks: Int32Array;
  readonly #seen = new Map<number, number>();
  #follows: readonly Choice[];
  #pool: Uint16Array;
  #spent: Uint16Array;
  #layer: Node[];
  #next = 0;
  #isStuck = false;

  constructor(situation: Situation, beam: Beam) {
    const { field, queue, held, hold, bag, streak, pending, doubling = 0, rules = PLAIN_RULES } = situation;
    // The last piece of a bag is as good as a preview. An empty hold is as good as one that has the piece in play.
    const shapes = [...queue, ...(bag?.length === 1 ? bag : "")].map((letter) => LETTERS.indexOf(letter));
    this.#forced = hold === "used" || (held === undefined && queue.length === 1) ? shapes[0] : undefined;
    let spare = -1;
    if (hold !== "never" && held) {
      spare = LETTERS.indexOf(held);
    } else if (hold !== "never" && shapes.length > 1) {
      spare = shapes[0];
      shapes.shift();
    }
    this.#beam = beam;
    this.#situation = situation;
    this.#entryRow = modern.visibleRows + rules.pieces.entry[0];
    this.#lockOutRow = rules.noLockOut ? HEIGHT : modern.visibleRows;
    this.#generator = generatorFor(standardShapes(rules.pieces), rules.flips);
    this.#appraiser = beam.appraiser;
    this.#outcome = new Outcome(situation, beam);
    this.#follows = beam.follows ?? [];
    this.#queue = shapes;
    this.#lookout = new Lookout(shapes, bag?.length === 1 ? LETTERS : bag);
    this.#lastDepth = Math.min(beam.depth ?? Infinity, shapes.length);
    this.#shortlist = new Shortlist(beam.width);
    this.#picks = new Int32Array(3 * beam.width);
    this.#pool = new Uint16Array(HEIGHT * beam.width);
    this.#spent = new Uint16Array(HEIGHT * beam.width);
    this.#pool.set(masksOf(field));
    const height = heightOf(this.#pool.subarray(0, HEIGHT));
    this.#layer = [
      {
        parent: undefined,
        shape: -1,
        move: 0,
        lines: 0,
        at: 0,
        height,
        spare,
        streak,
        chain: chainLengthOf(situation),
        pending,
        doubling,
        garbage:
          rules.attack.digBonus > 0 || beam.race?.digs ? field.findLastIndex((row) => row.includes(GARBAGE)) + 1 : 0,
        risen: 0,
        left: beam.race?.lines ?? 0,
        reward: 0,
        score: DEATH,
      },
    ];
  }

  get isDone(): boolean {
    return this.depth >= this.#lastDepth || this.#isStuck || this.wins;
  }

  /** The best line ends the race. */
  get wins(): boolean {
    return this.#beam.race !== undefined && this.#layer[0].left <= 0;
  }

  /** The worth of the best line so far. */
  get score(): number {
    return this.#layer[0].score;
  }

  /** The best line so far, each piece with the lines that it clears. It is empty if there is no move. */
  get line(): (Choice & { lines: number })[] {
    return this.lineTo(this.#layer[0]);
  }

  /** The positions that it has kept, the best first. */
  get layer(): readonly Node[] {
    return this.#layer;
  }

  lineTo(last: Node): (Choice & { lines: number })[] {
    const line = [];
    for (let node = last; node.parent; node = node.parent)
      line.unshift({ ...this.#choiceOf(node.shape, node.move), lines: node.lines });
    return line;
  }

  /** What the appraiser makes of the position that the search begins in. */
  appraiseStart(): number {
    const [start] = this.#layer;
    const [rows] = this.#appraiser.stacks;
    rows.set(this.#pool.subarray(0, HEIGHT));
    return this.#appraiser.worth(rows, start.height, start, this.#lookout.handAt(0, start.spare));
  }

  /** Scores about this many more positions. */
  work(nodes = Infinity): this {
    const until = this.nodes + nodes;
    while (!this.isDone && this.nodes < until) {
      const parent = this.#layer[this.#next];
      const coming = this.#queue[this.depth];
      const stack = this.#pool.subarray(parent.at, parent.at + HEIGHT);
      this.#generator.rows.set(stack);
      this.#appraiser.stacks[0].set(stack);
      // A piece that could not be seen yet ends what can be followed.
      const next = this.#follows[this.depth];
      if (next && ![coming, parent.spare].includes(LETTERS.indexOf(next.piece))) this.#follows = [];
      this.#expand(parent, coming, parent.spare);
      if (parent.spare >= 0 && parent.spare !== coming) this.#expand(parent, parent.spare, coming);
      this.#next++;
      if (this.#next === this.#layer.length) this.#descend();
    }
    return this;
  }

  #choiceOf(shape: number, move: Move): Choice {
    const { facing, x, y } = pieceOf(this.#generator.tables[shape], move);
    return { piece: LETTERS[shape], facing, x, y, spin: SPINS[spinOf(move)] };
  }

  /** Fills `moves`, and says how many there are. */
  #list(shape: number, height: number): number {
    const generator = this.#generator;
    const followed = this.#follows[this.depth];
    if (followed) {
      moves[0] = moveFor(generator.tables[shape], followed, followed.spin);
      return Number(followed.piece === LETTERS[shape]);
    }
    if (this.depth === 0 && isClutch(this.#situation, LETTERS[shape])) {
      const choices = choicesOf(this.#situation, LETTERS[shape]);
      moves.set(choices.map((choice) => moveFor(generator.tables[shape], choice, choice.spin)));
      return choices.length;
    }
    const reached = this.#beam.reach?.(generator.rows, LETTERS[shape]);
    if (!reached) return generator.list(shape, height, moves, 0);
    moves.set(reached.map((place) => moveFor(generator.tables[shape], place, "none")));
    return reached.length;
  }

  /** Of a piece that has yet to be added to `rows`. */
  #toll(rows: Uint16Array, shape: number, move: Move, height: number): number {
    const { tuck } = this.#beam;
    return tuck && !isStraightDrop(rows, this.#generator.tables[shape], move, height) ? tuck : 0;
  }

  #expand(parent: Node, shape: number, spare: number): void {
    const { allows, race, garbage = 0 } = this.#beam;
    if (this.depth === 0 && shape !== (this.#forced ?? shape)) return;
    const { tables } = this.#generator;
    const appraiser = this.#appraiser;
    const [rows, cleared] = appraiser.stacks;
    const outcome = this.#outcome;
    const shortlist = this.#shortlist;
    const hand = this.#lookout.handAt(this.depth + 1, spare);
    const end = this.#list(shape, parent.height);
    this.nodes += end;
    for (let at = 0; at < end; at++) {
      const move = moves[at];
      if (this.depth === 0 && allows && !allows(this.#choiceOf(shape, move))) continue;
      const toll = this.#toll(rows, shape, move, parent.height);
      const fillsLine = toggle(rows, tables[shape], move);
      let height = Math.max(parent.height, topOf(tables[shape], move));
      let lines = 0;
      if (fillsLine) {
        cleared.set(rows);
        lines = clearLines(cleared, height);
        height -= lines;
      }
      const stack = fillsLine ? cleared : rows;
      outcome.of(parent, shape, move, lines, fillsLine ? fullRowsUnder(rows, parent.garbage) : 0, height === 0);
      let score = outcome.reward + appraiser.worth(stack, height, outcome, hand) + toll;
      score += garbage * (outcome.risen + outcome.pending);
      if (height + outcome.risen >= modern.visibleRows)
        score += this.#peril(stack, height, move, parent.risen, outcome.risen);
      if (race && fillsLine && outcome.left <= 0) score = WIN + outcome.reward + toll;
      if (score > shortlist.threshold) this.#offer(hashOf(stack, height, spare), score, shape, move);
      toggle(rows, tables[shape], move);
    }
  }

  #peril(rows: Uint16Array, height: number, move: Move, risenBefore: number, risen: number): number {
    let isBlocked = yOf(move) + risenBefore >= this.#lockOutRow;
    for (let y = Math.max(0, this.#entryRow - risen); y < height; y++) isBlocked ||= (rows[y] & SPAWN_COLUMNS) !== 0;
    return isBlocked ? DEATH : 0;
  }

  /** Many orders of play reach the same position, and only the best of them needs a place. */
  #offer(hash: number, score: number, shape: number, move: Move): void {
    if ((this.#seen.get(hash) ?? -Infinity) >= score - 1e-9) return;
    this.#seen.set(hash, score);
    const slot = 3 * this.#shortlist.add(score);
    this.#picks[slot] = this.#next;
    this.#picks[slot + 1] = shape;
    this.#picks[slot + 2] = move;
  }

  /** Makes the shortlist's moves, and the positions that they give are the next layer. */
  #descend(): void {
    const { rows, tables } = this.#generator;
    const outcome = this.#outcome;
    const layer = this.#shortlist.ranked().map((slot, place): Node => {
      const parent = this.#layer[this.#picks[3 * slot]];
      const shape = this.#picks[3 * slot + 1];
      const move = this.#picks[3 * slot + 2];
      const score = this.#shortlist.scores[slot];
      rows.set(this.#pool.subarray(parent.at, parent.at + HEIGHT));
      const toll = this.#toll(rows, shape, move, parent.height);
      toggle(rows, tables[shape], move);
      const dug = fullRowsUnder(rows, parent.garbage);
      const raised = Math.max(parent.height, topOf(tables[shape], move));
      const lines = clearLines(rows, raised);
      this.#spent.set(rows, place * HEIGHT);
      outcome.of(parent, shape, move, lines, dug, raised === lines);
      const { streak, chain, pending, risen, garbage, left } = outcome;
      const coming = this.#queue[this.depth];
      const spare = shape === coming ? parent.spare : coming;
      // A line that has passed through a lost position stays lost.
      const reward = outcome.reward + toll + (score < parent.reward + DEATH / 2 ? DEATH : 0);
      return {
        parent,
        shape,
        move,
        lines,
        at: place * HEIGHT,
        height: raised - lines,
        spare,
        streak,
        chain,
        pending,
        doubling: parent.doubling - 1,
        garbage,
        risen,
        left,
        reward,
        score,
      };
    });
    this.#isStuck = layer.length === 0;
    if (this.#isStuck) return;
    const filled = this.#spent;
    this.#spent = this.#pool;
    this.#pool = filled;
    this.#layer = layer;
    this.#next = 0;
    this.depth++;
    this.#shortlist.clear();
    this.#seen.clear();
  }
}
