import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { rowsOf } from "../../tetris/geometry/field.ts";
import { incomingLines, type Start, type TetrisState } from "../../tetris/state.ts";

/** A position that is being worked on. Its queue begins with the piece in play. */
export interface Draft extends Start {
  /** Nobody set the pieces, or those that were set have run out, so they come from bags without end. */
  readonly isRandom?: boolean;
  /** Whether the last clear was a hard one, and how many pieces in a row have cleared lines. */
  readonly chain?: boolean;
  readonly streak?: number;
  /** How many clears in a row were hard. */
  readonly chainLength?: number;
  /** Rows of garbage that the piece in play has to reckon with. They never rise. */
  readonly pending?: number;
}

export const LONGEST_QUEUE = 28;
/** The most that the solver is given. With more than a bag and a half, nearly any field has a clear that nobody would play. */
export const SOLVER_PIECES = 11;

/** `ahead` is how many of the coming pieces to take. */
export function draftOf(state: TetrisState, ahead = Infinity): Draft {
  const { field, piece, queue, held, chain, chainLength, streak } = state;
  const pieces = [...(piece ? [piece.shape] : []), ...queue.slice(0, ahead)].map(({ name }) => name);
  const pending = incomingLines(state);
  return { rows: rowsOf(field), queue: pieces.join(""), held: held?.name, chain, chainLength, streak, pending };
}

export function formatPieces({ queue, held }: Draft): string {
  return (held ? `[${held}]` : "") + queue.slice(0, LONGEST_QUEUE);
}

/** "[I]TOSZ" has an I in hold. A fumen's quiz is read too. */
export function parsePieces(text: string): Pick<Draft, "queue" | "held"> {
  const plain = text.toUpperCase().replace(/^\s*#Q=|[\s,()]/g, "");
  const [, held, queue] = /^(?:\[([IOTLJSZ]?)\])?(.*)$/s.exec(plain) as RegExpExecArray;
  const [stray] = /[^IOTLJSZ]/u.exec(queue) ?? [];
  if (stray)
    throw new InputError(`${quote(stray)} is not a piece. Write them as TOSZ, or as [I]TOSZ with an I in hold`);
  if (queue.length > LONGEST_QUEUE) throw new InputError(`a queue has at most ${LONGEST_QUEUE} pieces`);
  return { queue, held: held || undefined };
}
