// solution-finder's language for sets of queues. docs/perfect-clears.md has it.
import { InputError, within } from "../../core/errors.ts";
import { grouped, quote } from "../../core/text.ts";

const PIECES = "TIJLSZO";
const LONGEST = 100_000;
const MOST_QUEUES = 5_000_000;

/** So many different pieces out of a set, in every order. */
interface Draw {
  readonly from: string;
  readonly count: number;
}

/** The queues of any one of its parts, which are all of one length. */
export type Pattern = readonly (readonly Draw[])[];

const ELEMENT = /^(?:([A-Z])|(\*|\[[^\]]*\])(!|P\d*)?)/;

function setIn(text: string): string {
  if (text === "*") return PIECES;
  const [, not, letters] = /^\[\s*(\^?)(.*)\]$/.exec(text) as RegExpExecArray;
  const named = [...letters.replace(/[\s,]/g, "")];
  for (const [at, letter] of named.entries()) {
    if (!PIECES.includes(letter)) throw new InputError(`${quote(letter)} in ${quote(text)} is not a piece`);
    if (named.indexOf(letter) < at) throw new InputError(`${quote(text)} has ${letter} twice`);
  }
  const set = [...PIECES].filter((letter) => named.includes(letter) !== (not === "^")).join("");
  if (!set || named.length === 0) throw new InputError(`${quote(text)} has no piece to choose`);
  return set;
}

function drawsIn(text: string): Draw[] {
  const draws: Draw[] = [];
  for (let rest = text.toUpperCase().replace(/^[\s,]+/, ""); rest; rest = rest.replace(/^[\s,]+/, "")) {
    const [element, letter, set, suffix = "P1"] = ELEMENT.exec(rest) ?? [];
    if (/^[P!]/.test(rest)) throw new InputError('"p" and "!" go right after a "*" or a "]", with no space');
    if (!element && rest[0] === "[") throw new InputError('a "[" has no "]"');
    if (!element || (letter && !PIECES.includes(letter)))
      throw new InputError(`${quote([...rest][0])} is not a piece: use I, O, T, L, J, S, Z, * or a set such as [SZ]`);
    const from = letter ?? setIn(set as string);
    const count = suffix === "!" ? from.length : Number(suffix.slice(1));
    if (count < 1 || count > from.length)
      throw new InputError(`the "p" after ${quote(set as string)} needs a number from 1 to ${from.length}`);
    draws.push({ from, count });
    rest = rest.slice(element.length);
  }
  return draws;
}

const lengthOfPart = (draws: readonly Draw[]) => draws.reduce((sum, { count }) => sum + count, 0);

export function lengthOf([first]: Pattern): number {
  return lengthOfPart(first);
}

export function parsePattern(text: string): Pattern {
  if (text.length > LONGEST) throw new InputError(`a pattern has at most ${grouped(LONGEST)} characters`);
  const plain = text.replace(/#Q=\s*\[(\w?)\]\s*\((\w?)\)/gi, "$1$2").replace(/#.*/g, "");
  const texts = plain.split(/[;\r\n]/).filter((part) => /[^\s,]/.test(part));
  if (texts.length === 0) throw new InputError("the pattern is empty");
  const parts = texts.map((part) => within(`pattern ${quote(part.trim())}`, () => drawsIn(part)));
  const lengths = [...new Set(parts.map(lengthOfPart))];
  if (lengths.length > 1)
    throw new InputError(`patterns that are joined must be of one length, not ${lengths[0]} and ${lengths[1]}`);
  return parts;
}

function cut(draws: readonly Draw[], length: number): Draw[] {
  let left = length;
  return draws.flatMap(({ from, count }) => {
    const taken = Math.min(count, left);
    left -= taken;
    return taken > 0 ? { from, count: taken } : [];
  });
}

function sizeOf(draws: readonly Draw[]): number {
  let size = 1;
  for (const { from, count } of draws) for (let drawn = 0; drawn < count; drawn++) size *= from.length - drawn;
  return size;
}

function* queuesAfter(start: string, [draw, ...later]: readonly Draw[]): Generator<string> {
  if (!draw) return yield start;
  for (const letter of draw.from) {
    const rest = draw.count > 1 ? [{ from: draw.from.replace(letter, ""), count: draw.count - 1 }, ...later] : later;
    yield* queuesAfter(start + letter, rest);
  }
}

/** A pattern's queues, cut to a length, and then each once. */
export function queuesOf(pattern: Pattern, length: number): { total: number; queues: Iterable<string> } {
  const parts = pattern.map((draws) => cut(draws, length));
  const most = parts.reduce((sum, draws) => sum + sizeOf(draws), 0);
  if (most > MOST_QUEUES)
    throw new InputError(`this pattern has ${grouped(most)} queues, and the most is ${grouped(MOST_QUEUES)}`);
  if (parts.length === 1) return { total: most, queues: queuesAfter("", parts[0]) };
  const queues = new Set<string>();
  for (const draws of parts) for (const queue of queuesAfter("", draws)) queues.add(queue);
  return { total: queues.size, queues };
}
