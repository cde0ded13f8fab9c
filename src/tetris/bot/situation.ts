import { keepsChain, scaleAt } from "../engine/attack.ts";
import { bag } from "../engine/randomisers.ts";
import { type Field, isEmptyRow, placed } from "../geometry/field.ts";
import { cellsKey, type Facing, type Piece } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import { pieceRulesOf } from "../geometry/srs.ts";
import type { Speeds } from "../moves/tapping.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import { nes } from "../rulesets/nes.ts";
import { frameOf, incomingLines, type TetrisState } from "../state.ts";
import { doublingLeft } from "../versus/garbage.ts";
import { type InForce, inForceOf, PLAIN_RULES } from "./in-force.ts";

/** All that a bot is told, which is what a player can see or remember. Pieces are letters. */
export interface Situation {
  readonly field: Field;
  /** The piece in play, then the previews. */
  readonly queue: string;
  readonly held: string | undefined;
  /** "used": not for this piece. "never": the rules have no hold. */
  readonly hold: "free" | "used" | "never";
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  readonly backToBack: boolean;
  /** What is left in the bag after the previews, in no order; `undefined` if pieces do not come in bags. */
  readonly bag: string | undefined;
  /** Lines of garbage on their way. */
  readonly pending: number;
  /** `PLAIN_RULES` by default. */
  readonly rules?: InForce;
  /** Where the rules ask: the hard clears in a row, what attacks are multiplied by, and the pieces that will cancel double. */
  readonly chainLength?: number;
  readonly scale?: number;
  readonly doubling?: number;
  /** In a race through garbage, the rows that are left. */
  readonly toDig?: number;
  /** The game ends after so many lines or seconds, so it is played for points or time, and not for attack. */
  readonly hasEnd?: boolean;
  /** On the NES, how fast the pieces fall and the bot may tap. */
  readonly speeds?: Speeds;
}

export function chainLengthOf({ backToBack, chainLength = 1 }: Situation): number {
  return backToBack ? Math.max(1, chainLength) : 0;
}

/** Where to put a piece, by its centre. If it is not the piece in play, hold is pressed first. */
export interface Choice {
  readonly piece: string;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
  readonly spin: Spin;
}

export function pieceOf({ piece, facing, x, y }: Choice): Piece {
  return { shape: shapeNamed(piece), facing, x, y };
}

export function choiceOf({ shape, facing, x, y }: Piece, spin: Spin): Choice {
  return { piece: shape.name, facing, x, y, spin };
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return a.piece === b.piece && a.spin === b.spin && cellsKey(pieceOf(a)) === cellsKey(pieceOf(b));
}

export const LETTERS = modern.shapes.map(({ name }) => name).join("");

/** The bot plays the modern pieces, by any rules of theirs, on the standard field, and nothing else. */
export function canPlay({ rules, script }: TetrisState): boolean {
  return pieceRulesOf(rules.shapes[0]) !== undefined && script.accepts === undefined;
}

export function isNes({ rules }: Pick<TetrisState, "rules">): boolean {
  return rules.shapes === nes.shapes;
}

/** On the NES it has other hands, and another judgement. */
export function canJudge(state: TetrisState): boolean {
  return canPlay(state) || isNes(state);
}

export function situationOf(state: TetrisState): Situation {
  const { field, piece, queue, rules, held, holdUsed, streak, chain, chainLength, setup, goal, tally } = state;
  const letters = queue.map(({ name }) => name);
  // The rest of a bag follows from the pieces seen so far. Sorting it hides the one thing that does not: its order.
  const unseen = letters.slice(rules.previews).sort().join("");
  return {
    field,
    queue: (piece?.shape.name ?? "") + letters.slice(0, rules.previews).join(""),
    held: held?.name,
    hold: !rules.buttons.includes("hold") ? "never" : holdUsed ? "used" : "free",
    streak,
    backToBack: chain,
    bag: (rules.randomiser === bag || rules.dealsBags) && !setup.start?.queue ? unseen || LETTERS : undefined,
    pending: incomingLines(state),
    rules: inForceOf(rules),
    chainLength,
    scale: scaleAt(rules.attack, frameOf(state)),
    doubling: doublingLeft(state),
    hasEnd: Boolean(goal.lines || goal.timeMs),
    toDig: goal.dug && goal.dug - tally.dug,
  };
}

/** Before a new piece is seen. A piece that is not the first of the queue implies a hold. */
export function afterMove(before: Situation, choice: Choice): Situation {
  const { queue, held } = before;
  const { field, cleared } = placed(before.field, pieceOf(choice));
  const { attack } = before.rules ?? PLAIN_RULES;
  const isKept = keepsChain(attack, cleared.length, choice.spin, field.every(isEmptyRow));
  const chainLength = cleared.length === 0 ? chainLengthOf(before) : isKept ? chainLengthOf(before) + 1 : 0;
  const holds = choice.piece !== queue[0];
  return {
    ...before,
    field,
    queue: queue.slice(holds && held === undefined ? 2 : 1),
    held: holds ? queue[0] : held,
    hold: before.hold === "used" ? "free" : before.hold,
    streak: cleared.length > 0 ? before.streak + 1 : 0,
    backToBack: chainLength > 0,
    chainLength,
  };
}
