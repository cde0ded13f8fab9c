import * as v from "valibot";
import { decodeText } from "../../core/decode.ts";
import { within } from "../../core/errors.ts";
import { isReplay } from "../../core/replay-reader.ts";
import { parseJson, plural } from "../../core/text.ts";
import { validate } from "../../core/validate.ts";
import { numberedGrid } from "../../mines/formats/picture.ts";
import { parsePosition, withTotal } from "../../mines/formats/text-position.ts";
import type { Position } from "../../mines/position.ts";
import { analyse } from "../../mines/solver/analyse.ts";
import { hintFor } from "../../mines/solver/hint.ts";
import { percent } from "../../mines/solver/wording.ts";
import { readInput } from "../files.ts";
import { print, printJson, warn } from "../output.ts";
import { bytesOf, nameOf, openInput, parseInput, sketchIn } from "./inputs.ts";
import { answerLines } from "./json-dialogue.ts";

interface SolveOptions {
  readonly mines?: number;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

const questionSchema = v.object({ mines: v.optional(v.number()), rows: v.pipe(v.array(v.string()), v.minLength(1)) });

function positionFromJson(data: unknown, mines: number | undefined): Position {
  const question = validate(questionSchema, data);
  return parsePosition(question.rows.join("\n"), question.mines ?? mines);
}

async function loadPosition(file: string, mines: number | undefined): Promise<Position> {
  const input = file === "last" ? await openInput(file) : await bytesOf(file);
  return within(nameOf(file), () => {
    if (!(input instanceof Uint8Array)) return withTotal(sketchIn(input), mines);
    const text = decodeText(input);
    if (/^\s*\{\s*"/.test(text) && !isReplay(text)) return positionFromJson(parseJson(text), mines);
    return withTotal(sketchIn(parseInput(input, file)), mines);
  });
}

function report(position: Position): string {
  const { probabilities, safe, mines, exact } = analyse(position);
  const textAt = (row: number, column: number) => {
    const risk = probabilities[row][column];
    if (risk === null) return String(position.cells[row * position.width + column] || ".");
    return risk === 0 ? "ok" : risk === 1 ? "*" : percent(risk, 0).replace(/^>99%$/, ">99");
  };
  const [whether, ...advice] = hintFor(position)?.steps ?? ["Only mines are left: the game is won."];
  const counts = `${plural(safe.length, "cell is", "cells are")} proven safe (ok) and ${mines.length} proven ${mines.length === 1 ? "a mine" : "mines"} (*)`;
  return [
    numberedGrid({ ...position, top: 0, left: 0 }, textAt, 3),
    `With ${plural(position.mines, "mine")} in all, ${counts}. The other chances of a mine are ${exact ? "exact" : "estimates"}.`,
    whether,
    ...advice,
  ].join("\n");
}

export async function solve(file: string | undefined, { mines, json, jsonl }: SolveOptions): Promise<void> {
  const path = file ?? "-";
  if (jsonl) {
    const input =
      path === "-"
        ? process.stdin
        : (async function* () {
            yield await readInput(path);
          })();
    return answerLines(input, (question) => analyse(positionFromJson(question, mines)));
  }
  if (path === "-" && process.stdin.isTTY) warn("paste a position, then press Ctrl-D");
  const position = await loadPosition(path, mines);
  return within(nameOf(path), () => (json ? printJson(analyse(position)) : print(report(position))));
}
