// Boards and positions as JSON: our own objects with `rows`, and the lists of numbers that Metasweeper copies.
import * as v from "valibot";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { validate } from "../../../core/validate.ts";
import type { Still } from "../content.ts";
import { checkTotal, parseBoard } from "./board.ts";
import { parseDrawn } from "./drawn.ts";
import { parseSketch } from "./position.ts";
import { countFlags, type Sketch } from "./sketch.ts";
import { withStartAt } from "./start.ts";

/** Other names for a field, in lower case and with nothing between their words. */
const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(?:total|num|numberof|n)?(?:mine|bomb)s?(?:count|total)?$|^total$/, "mines"],
  [/^(?:mine|bomb)s(?:left|remaining)$|^remaining(?:mine|bomb)s$/, "left"],
  [/^start(?:ing)?(?:cell|at|square|position)$/, "start"],
];
const HARMLESS = ["width", "height", "bbbv", "openings", "islands", "id"];

/** Metasweeper's numbers for what is not an open cell. A mine that a loss showed had been hidden. */
const CODES: Partial<Record<number, string>> = {
  "-1": "*",
  9: "*",
  10: "#",
  11: "F",
  12: "#",
  14: "F",
  15: "#",
  16: "#",
};

const rowSchema = v.union([v.pipe(v.string(), v.minLength(1)), v.array(v.union([v.number(), v.string()]))]);
const schema = v.object({
  rows: v.pipe(v.array(rowSchema), v.minLength(1)),
  width: v.optional(v.number()),
  height: v.optional(v.number()),
  mines: v.nullish(v.number()),
  left: v.optional(v.number()),
  start: v.nullish(v.strictTuple([v.number(), v.number()])),
});

export function isJson(text: string): boolean {
  return /^\s*(?:\{\s*"|\[\s*["[{])/.test(text);
}

function fieldsOf(data: unknown): Record<string, unknown> {
  if (Array.isArray(data)) return { rows: data };
  const named = Object.entries(Object(data)).map(([key, value]) => {
    const name = key.toLowerCase().replace(/[\s_-]/g, "");
    return [ALIASES.find(([alias]) => alias.test(name))?.[1] ?? name, value];
  });
  const fields = Object.fromEntries(named);
  const twice = named.find(([name, value]) => typeof value === "number" && fields[String(name)] !== value);
  if (twice) throw new InputError(`${quote(String(twice[0]))} is given twice, with different values`);
  return fields;
}

function rowText(row: v.InferOutput<typeof rowSchema>): string {
  if (typeof row === "string") return row;
  return row
    .map((cell) => (typeof cell === "number" && CODES[cell]) || (/^.$/u.test(String(cell)) ? cell : "!"))
    .join("");
}

function parseRows(text: string, hasStart: boolean): Still {
  // With no mine in sight, only a start cell shows that the dots are a board's.
  const isBoard = /^[.*\n]+$/.test(text) && (hasStart || text.includes("*"));
  if (isBoard) return { format: "board", kind: "board", board: parseBoard(text) };
  if (text.includes("*") && !text.includes("#")) return parseDrawn(text);
  return { format: "position", kind: "position", sketch: parseSketch(text) };
}

export function stillFromJson(data: unknown): Still {
  const fields = fieldsOf(data);
  const { rows, width, height, mines, left, start } = validate(schema, fields);
  const drawn = parseRows(rows.map(rowText).join("\n"), Boolean(start));
  const grid = drawn.kind === "board" ? drawn.board : drawn.sketch;
  if ((width ?? grid.width) !== grid.width || (height ?? grid.height) !== grid.height)
    throw new InputError(`"width" or "height" does not fit the rows, which are ${grid.width}x${grid.height}`);
  const hasFirmTotal = (mines ?? left) !== undefined;
  if (drawn.kind === "board") {
    checkTotal(drawn.board, mines ?? undefined);
    return { ...drawn, hasFirmTotal, board: start ? withStartAt(drawn.board, start) : drawn.board };
  }
  return { ...drawn, hasFirmTotal, sketch: withStatedTotal(drawn.sketch, mines ?? undefined, left, fields) };
}

function withStatedTotal(sketch: Sketch, mines: number | undefined, left: number | undefined, fields: object): Sketch {
  const total = left === undefined ? mines : left + countFlags(sketch.cells);
  if (mines !== undefined && mines !== total)
    throw new InputError(`this gives both ${mines} and ${total} mines in all`);
  if (total !== undefined) return { ...sketch, mines: total, doubt: undefined };
  const isUnclear = ([name, value]: [string, unknown]) =>
    !HARMLESS.includes(name) && (typeof value === "number" || (typeof value === "string" && /\d/.test(value)));
  const [name] = Object.entries(fields).find(isUnclear) ?? [];
  if (name === undefined || sketch.mines !== undefined) return sketch;
  return { ...sketch, doubt: `${quote(name)} has a number that may or may not be the total of mines` };
}
