import type { Start } from "../state.ts";

const TWINS: Partial<Record<string, string>> = { L: "J", J: "L", S: "Z", Z: "S" };

export function mirroredLetters(letters: string): string {
  return letters.replace(/[LJSZ]/g, (letter) => TWINS[letter] ?? letter);
}

/** Left for right, and each piece for its twin. */
export function mirrored({ rows, queue, held }: Start): Start {
  return {
    rows: rows.map((row) => mirroredLetters([...row].reverse().join(""))),
    queue: mirroredLetters(queue),
    held: held && mirroredLetters(held),
  };
}
