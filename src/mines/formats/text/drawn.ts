import { InputError } from "../../../core/errors.ts";
import type { Still } from "../content.ts";
import { parseBoard } from "./board.ts";
import { isMineFile, isPosition, parseSketch } from "./position.ts";

/** Rows of marks are a board if they can be one: if they show every mine, and any numbers agree. */
export function parseDrawn(text: string): Still {
  try {
    return { format: "board", kind: "board", board: parseBoard(text) };
  } catch (error) {
    if (!(error instanceof InputError) || !isPosition(text)) throw error;
  }
  return { format: isMineFile(text) ? "mine" : "position", kind: "position", sketch: parseSketch(text) };
}
