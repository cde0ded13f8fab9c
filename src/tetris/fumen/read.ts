// Fumen, the community's diagram format. This loads its library, so import it only when a fumen is given.
import { decoder } from "tetris-fumen";
import { InputError } from "../../core/errors.ts";
import { grouped, plural, quote } from "../../core/text.ts";
import { EMPTY, fieldFromRows, placed, rowsOf } from "../field.ts";
import { restingPlaces, shapeNamed } from "../moves/placements.ts";
import { cellsKey } from "../moves/routes.ts";
import type { Facing, Piece } from "../piece.ts";
import { modern } from "../rulesets/modern.ts";
import type { Start, Step } from "../state.ts";

export const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;
export const FUMEN_ROWS = 23;
const LONGEST = 200_000;
/** A drill is stored in a replay's first line, which has a limit of its own. */
const MOST_STEPS = 150;

export interface Page {
  /** The field before the page's piece locks: its lowest rows, top first. */
  readonly rows: string[];
  readonly comment: string;
  readonly piece: Piece | undefined;
  /** Whether the piece stays for the next page, or is only shown on its way. */
  readonly locks: boolean;
}

/** The fumen inside a string or any site's URL, with the line breaks and question marks that sites add taken out. */
function extract(text: string): string {
  if (text.length > LONGEST) throw new InputError(`a fumen has at most ${grouped(LONGEST)} characters`);
  const plain = text.replace(/%[0-7][0-9a-f]/gi, (code) => String.fromCharCode(Number.parseInt(code.slice(1), 16)));
  const [, version, tail] = /[vmd](\d{3})@([^&#]*)/i.exec(plain) ?? [];
  if (!version) {
    const advice = /^https?:/i.test(plain.trim())
      ? " A short link has to be opened first; give the address that it leads to."
      : "";
    throw new InputError(`this is not a fumen: there is no "v115@" in it.${advice}`);
  }
  if (version !== "115" && version !== "110")
    throw new InputError(`fumen version ${version} cannot be read, only 110 and 115`);
  const data = tail.replace(/[?\s]/g, "");
  const slip = /[^A-Za-z0-9+/]/u.exec(data);
  if (slip)
    throw new InputError(`character ${slip.index + 1} after the "@" is ${quote(slip[0])}, which no fumen holds`);
  if (!data) throw new InputError('this fumen has nothing after its "@"');
  return `v${version}@${data}`;
}

export function parseFumen(text: string): Page[] {
  const fumen = extract(text);
  try {
    return decoder.decode(fumen).map(({ field, comment, operation, flags }) => ({
      rows: field
        .str({ reduced: true, garbage: false, separator: "\n" })
        .replaceAll("_", EMPTY)
        .split("\n")
        .filter(Boolean),
      comment,
      piece: operation && {
        shape: shapeNamed(operation.type),
        facing: ROTATIONS.indexOf(operation.rotation) as Facing,
        x: operation.x,
        y: operation.y,
      },
      locks: flags.lock,
    }));
  } catch (error) {
    const isCut = error instanceof Error && error.message === "Unexpected fumen";
    throw new InputError(
      `this fumen ${isCut ? "is cut off in the middle of a page" : "is damaged: it describes a block or a piece that does not exist"}`,
    );
  }
}

function pagesFrom(pages: readonly Page[], number: number): readonly Page[] {
  if (number > pages.length)
    throw new InputError(`this fumen has ${plural(pages.length, "page")}, so there is no page ${number}`);
  return pages.slice(number - 1);
}

/** A page as the start of a game. The queue is its quiz or, without one, the pieces that the pages go on to place. */
export function startAt(pages: readonly Page[], number: number): Start {
  const rest = pagesFrom(pages, number);
  const [, held, current = "", next = ""] =
    /^#Q=\[([IOTLJSZ])?\]\(([IOTLJSZ])?\)([IOTLJSZ]*)/.exec(rest[0].comment.replace(/\s/g, "").toUpperCase()) ?? [];
  const placements = rest.map(({ piece, locks }) => (piece && locks ? piece.shape.name : "")).join("");
  return { rows: rest[0].rows, queue: (held || current || next ? current + next : placements).slice(0, 10_000), held };
}

/** The placements from a page on, as a drill. Each must be one that keys can reach. */
export function stepsFrom(pages: readonly Page[], number: number): Step[] {
  const steps: Step[] = [];
  let expected: string[] = [];
  for (const [offset, { rows, piece, locks }] of pagesFrom(pages, number).entries()) {
    if (!piece || !locks) continue;
    const field = fieldFromRows(rows, modern);
    if (!restingPlaces(field, piece.shape, true).some((place) => cellsKey(place.piece) === cellsKey(piece))) {
      throw new InputError(`page ${number + offset}: no keys can bring the ${piece.shape.name} to rest there`);
    }
    const { shape, facing, x, y } = piece;
    if (
      steps.push({ piece: shape.name, facing, x, y, ...(rows.join() !== expected.join() && { rows }) }) > MOST_STEPS
    ) {
      throw new InputError(`a drill has at most ${MOST_STEPS} placements; start later with --page`);
    }
    expected = rowsOf(placed(field, piece).field);
  }
  if (steps.length === 0) throw new InputError("no page of this fumen places a piece, so there is nothing to drill");
  return steps;
}
