// Reads config.toml. This loads the TOML parser, so import it only when there is such a file.
import { parse, TomlError } from "smol-toml";
import { InputError } from "../../core/errors.ts";
import { splitLines } from "../../core/text.ts";
import { refuseNewer } from "../../core/versions.ts";
import { flatValue } from "./kinds.ts";
import { parseSetting } from "./options.ts";

const VERSION = 1;
const MOST_LINES = 5000;
/** The most lines that one list of keys may be spread over. */
const LONGEST_STATEMENT = 20;
/** Also bounds how deeply a dotted name can nest. */
const MOST_CHARACTERS = 2000;

function flatten(table: object, prefix = ""): [string, unknown][] {
  return Object.entries(table).flatMap(([key, value]): [string, unknown][] => {
    const name = prefix + key.toLowerCase().replaceAll("-", "_");
    const isTable = typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);
    return isTable ? flatten(value, `${name}.`) : [[name, value]];
  });
}

function tryParse(text: string): object | string {
  if (text.length > MOST_CHARACTERS) return `a setting has at most ${MOST_CHARACTERS} characters`;
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return `column ${error.column}: ${error.message.split("\n")[0].replace("Invalid TOML document: ", "")}`;
  }
}

/** The shortest run of lines from `first` that is TOML, or the fault in the first line alone. */
function statementAt(
  lines: readonly string[],
  first: number,
  heading: string,
): { length: number; read: object | string } {
  const readLines = (length: number) => tryParse([heading, ...lines.slice(first, first + length)].join("\n"));
  const alone = readLines(1);
  if (typeof alone === "string" && /=\s*\[/.test(lines[first])) {
    for (let length = 2; length <= LONGEST_STATEMENT; length++) {
      const read = readLines(length);
      if (typeof read !== "string") return { length, read };
    }
  }
  return { length: 1, read: alone };
}

/**
 * The file is parsed one statement at a time, under its heading. That gives every fault a line, and one slip costs
 * one setting instead of all of them. A file of a newer version throws.
 */
export function parseConfig(text: string, complain: (line: number, message: string) => void): Map<string, unknown> {
  const lines = splitLines(text);
  if (lines.length > MOST_LINES) throw new InputError(`a settings file has at most ${MOST_LINES} lines`);
  const values = new Map<string, unknown>();
  let heading: string | undefined = "";
  for (let index = 0, length = 1; index < lines.length; index += length) {
    const isHeading = lines[index].trimStart().startsWith("[");
    length = 1;
    // What stands under a broken heading could belong anywhere, so it is passed over.
    if (heading === undefined && !isHeading) continue;
    const { read, ...statement } = statementAt(lines, index, isHeading ? "" : (heading ?? ""));
    length = statement.length;
    if (isHeading) heading = typeof read === "string" ? undefined : lines[index];
    if (typeof read === "string") {
      const hint = /=\s*[a-z]/i.test(lines[index]) ? ' (a word needs quotes, as in "left")' : "";
      complain(index + 1, read + hint);
      continue;
    }
    for (const [name, value] of flatten(read)) {
      if (name === "version") refuseNewer("settings", value, VERSION);
      try {
        if (values.has(name)) throw new InputError(`${name} is set twice, and the first stands`);
        if (name !== "version") values.set(name, parseSetting(name, flatValue(name, value)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        complain(index + 1, error.message);
      }
    }
  }
  return values;
}
