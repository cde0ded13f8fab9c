import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { rowsOf } from "../../tetris/geometry/field.ts";
import type { Start, TetrisState } from "../../tetris/state.ts";

/** A position that is being worked on. Its queue begins with the piece in play, and random bags follow it. */
export interface Draft extends Start {
  /** Whether the last clear was a hard one, and how many pieces in a row have cleared lines. */
  readonly chain?: boolean;
  readonly streak?: number;
}

export const LONGEST_QUEUE = 28;

/** `ahead` is how many of the coming pieces to take. */
export function draftOf({ field, piece, queue, held, chain, streak }: TetrisState, ahead = Infinity): Draft {
  const pieces = [...(piece ? [piece.shape] : []), ...queue.slice(0, ahead)].map(({ name }) => name);
  return { rows: rowsOf(field), queue: pieces.join(""), held: held?.name, chain, streak };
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
