// Whether an outside bot's move is legal and, if not, why.
import { InputError } from "../../core/errors.ts";
import { listOf } from "../../core/text.ts";
import { EMPTY, fits, isFilled, rowsOf } from "../geometry/field.ts";
import { cellsKey, cellsOf } from "../geometry/piece.ts";
import { HEIGHT, WIDTH } from "../moves/rows.ts";
import { choicesOf, lettersIn } from "./choices.ts";
import { PLAIN_RULES, shapeUnder } from "./in-force.ts";
import { ORIENTATIONS } from "./protocol.ts";
import { type Choice, pieceOf, type Situation } from "./situation.ts";

/** The field from the top, with its axes. The move is `[]`, or `><` where it overlaps a block or lies outside. */
function pictureOf({ field, queue, held }: Situation, choice: Choice): string[] {
  const cells = cellsOf(pieceOf(choice));
  const span = (axis: 0 | 1, most: number) => {
    const from = Math.min(0, ...cells.map((cell) => cell[axis]));
    const to = Math.max(most, ...cells.map((cell) => cell[axis]));
    return Array.from({ length: to - from + 1 }, (_, step) => from + step);
  };
  const columns = span(0, WIDTH - 1);
  const mark = (x: number, y: number) => {
    if (cells.some((cell) => cell[0] === x && cell[1] === y)) return isFilled(field, x, y) ? "><" : "[]";
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) return "  ";
    return field[y][x] === EMPTY ? " ." : "##";
  };
  const rows = span(1, rowsOf(field).length).map(
    (y) => `${`${y}`.padStart(2)} ${columns.map((x) => mark(x, y)).join("")}`,
  );
  return [
    ...rows.reverse().map((row) => row.trimEnd()),
    `   ${columns.map((x) => (x >= 0 && x < WIDTH ? ` ${x}` : "  ")).join("")}`.trimEnd(),
    `hold ${held ?? "empty"}, queue ${[...queue].join(" ")}`,
  ];
}

class IllegalMove extends InputError {
  override readonly picture: readonly string[];

  constructor(situation: Situation, choice: Choice, why: string) {
    const { piece, facing, x, y } = choice;
    super(`it made an illegal move (${piece} at x ${x}, y ${y}): facing ${ORIENTATIONS[facing]}, ${why}`);
    this.picture = pictureOf(situation, choice);
  }
}

/** The move as the rules have it, or else why they do not allow it. */
function ruling(situation: Situation, choice: Choice): Choice | string {
  const { field, rules = PLAIN_RULES } = situation;
  const [letters, piece] = [lettersIn(situation), pieceOf(choice)];
  if (!letters.includes(choice.piece)) return `it is not to hand, since only ${listOf(letters, "or")} can be played`;
  if (!fits(field, piece)) return "it overlaps a block or the edge";
  if (fits(field, piece, 0, -1)) return "it has nothing to rest on";
  const ways = choicesOf(situation, choice.piece).filter((way) => cellsKey(pieceOf(way)) === cellsKey(piece));
  if (ways.length === 0) return "no keys take it there";
  const spins = ways.map(({ spin }) => spin);
  if (spins.includes(choice.spin)) return choice;
  // A bot that knows only T-spins cannot know what else the rules count.
  const { wedged } = shapeUnder(rules, choice.piece);
  if (choice.spin === "none" && wedged && spins.includes(wedged)) return { ...choice, spin: wedged };
  return `its spin there is ${listOf(
    spins.map((spin) => `"${spin}"`),
    "or",
  )}, not "${choice.spin}"`;
}

/** The first of an outside bot's moves that the rules allow. */
export function firstLegal(situation: Situation, choices: readonly Choice[]): Choice {
  for (const choice of choices) {
    const ruled = ruling(situation, choice);
    if (typeof ruled !== "string") return ruled;
  }
  throw new IllegalMove(situation, choices[0], String(ruling(situation, choices[0])));
}
