// A line of text that is being typed.
import { printable } from "../../core/text.ts";
import type { InputEvent } from "../terminal/events.ts";
import { textWidth } from "../terminal/frame.ts";
import { REVERSE } from "../terminal/style.ts";
import type { Line } from "./text.ts";

function textOf(event: InputEvent): string {
  if (event.type === "paste") return printable(event.text.replace(/\s+/g, " "));
  if (event.type !== "key" || event.phase === "release") return "";
  const [, shift, character = ""] = /^(shift\+)?(space|.)$/u.exec(event.native ?? event.key) ?? [];
  return character === "space" ? " " : shift ? character.toUpperCase() : character;
}

/** The text after a key or a paste. */
export function typed(text: string, event: InputEvent, longest: number): string {
  const key = event.type === "key" && event.phase !== "release" ? event.key : undefined;
  if (key === "backspace" || key === "shift+backspace") return [...text].slice(0, -1).join("");
  return key === "ctrl+u" ? "" : (text + textOf(event)).slice(0, longest);
}

/** As much of its end as fits, and the cursor. */
export function fieldLine(text: string, width: number): Line {
  const characters = [...text].slice(-width);
  while (characters.length > 0 && textWidth(characters.join("")) >= width) characters.shift();
  return [[characters.join("")], [" ", REVERSE]];
}
