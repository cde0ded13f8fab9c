// The library's reader: what `any-file.ts` finds, with its names decoded and its positions given their totals.
import { InputError } from "../../core/errors.ts";
import { LIMITS, TOO_LARGE } from "../../core/limits.ts";
import type { Replay } from "../../core/record/replay.ts";
import type { Board } from "../board.ts";
import type { Position } from "../position.ts";
import type { MinesTypes } from "../state.ts";
import type { Format, Still } from "./content.ts";
import { readName } from "./names.ts";
import { withTotal } from "./text/sketch.ts";

/** One game, board or position in a file. */
export type MinesFileItem = { readonly format: Format } & (
  | {
      readonly kind: "replay";
      readonly replay: Replay<MinesTypes>;
      readonly player?: string;
      readonly program?: string;
    }
  /** `position` is how far the board had been played, if the file says. */
  | { readonly kind: "board"; readonly board: Board; readonly position?: Position }
  | { readonly kind: "position"; readonly position: Position }
);

function itemOf(still: Still, mines: number | undefined): MinesFileItem {
  const { format } = still;
  if (still.kind === "position") {
    return { kind: "position", format, position: withTotal(still.sketch, still.hasFirmTotal ? undefined : mines) };
  }
  return { kind: "board", format, board: still.board, ...(still.sketch && { position: withTotal(still.sketch) }) };
}

/**
 * What a file of any known format holds: one item, or more from a list of boards. The content tells the format, and
 * the file's `name` only breaks ties. `mines` is a position's total, in place of what its text says or lacks.
 */
export async function readMinesFile(
  bytes: Uint8Array,
  name?: string,
  { mines }: { readonly mines?: number } = {},
): Promise<MinesFileItem[]> {
  if (!(bytes instanceof Uint8Array)) throw new TypeError("a file's bytes must be a Uint8Array");
  if (bytes.length > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  // Most users of the library read no file, so the readers are loaded only now.
  const { parseMinesFile } = await import("./any-file.ts");
  const file = parseMinesFile(bytes, name);
  if (file.kind === "several") return file.items.map((still) => itemOf(still, mines));
  if (file.kind !== "replay") return [itemOf(file, mines)];
  const player = await readName(file.player);
  const program = await readName(file.program);
  const { kind, format, replay } = file;
  return [{ kind, format, replay, ...(player && { player }), ...(program && { program }) }];
}
