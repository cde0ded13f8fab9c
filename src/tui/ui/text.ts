// Laying out text in a frame.

import type { Command } from "../../app/settings/bindings.ts";
import { type Area, type Extent, type Frame, textWidth } from "../terminal/frame.ts";
import { BOLD, type Style } from "../terminal/style.ts";
import { Ink } from "./theme.ts";

/** Text with a command gives that command when it is clicked. */
export type Span = readonly [text: string, style?: Style, command?: Command];
/** One row of text in several styles. */
export type Line = readonly Span[];

export function lineWidth(line: Line): number {
  return line.reduce((width, [text]) => width + textWidth(text), 0);
}

export function drawLine(frame: Frame, x: number, y: number, line: Line): number {
  return line.reduce((column, [text, style, command]) => {
    const end = frame.text(column, y, text, style);
    if (command) frame.link({ x: column, y, width: end - column, height: 1 }, command);
    return end;
  }, x);
}

/** Draws a line in the middle of a row of the area; `row` counts from the area's top. */
export function drawCentred(frame: Frame, area: Area, row: number, line: Line): void {
  drawLine(frame, area.x + Math.max(0, (area.width - lineWidth(line)) >> 1), area.y + row, line);
}

export function whole({ width, height }: Extent): Area {
  return { x: 0, y: 0, width, height };
}

/** An area of that extent in the middle of another, cut down to fit it. */
export function centred(outer: Area, extent: Extent): Area {
  const [width, height] = [Math.min(extent.width, outer.width), Math.min(extent.height, outer.height)];
  return { x: outer.x + ((outer.width - width) >> 1), y: outer.y + ((outer.height - height) >> 1), width, height };
}

export function inset({ x, y, width, height }: Area, dx: number, dy: number): Area {
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy };
}

/** Breaks text at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const room = Math.max(1, width);
  return (text.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{${room}}`, "gu")) ?? []).map((line) =>
    line.trimEnd(),
  );
}

/** Cut or padded to just so many columns, in any script. */
export function fitted(text: string, width: number): string {
  const characters = [...text];
  while (textWidth(characters.join("")) > Math.max(0, width)) characters.pop();
  return characters.join("") + " ".repeat(Math.max(0, width - textWidth(characters.join(""))));
}

export function styledLines(text: string, width: number, style: Style = 0): Line[] {
  return wrap(text, width).map((line) => [[line, style]]);
}

/** A label, and its value at the other end of the line. */
export function pairLine(label: string, value: string, width: number, style: Style = BOLD): Line {
  return [
    [label, Ink.dim],
    [value.padStart(width - label.length), style],
  ];
}

/** Draws lines one under another, as many as the area has rows for. */
export function drawLines(frame: Frame, { x, y, height }: Omit<Area, "width">, lines: readonly Line[]): void {
  for (const [row, line] of lines.slice(0, Math.max(0, height)).entries()) drawLine(frame, x, y + row, line);
}

export function drawBorder(frame: Frame, { x, y, width, height }: Area, style: Style = Ink.faint): void {
  const rule = "─".repeat(Math.max(0, width - 2));
  frame.text(x, y, `╭${rule}╮`, style);
  frame.text(x, y + height - 1, `╰${rule}╯`, style);
  for (const column of [x, x + width - 1])
    frame.fill({ x: column, y: y + 1, width: 1, height: height - 2 }, "│", style);
}

/** A box of centred lines, over whatever was in the middle of the area. */
export function drawPanel(frame: Frame, area: Area, lines: readonly Line[]): void {
  const box = centred(area, { width: Math.max(...lines.map(lineWidth)) + 4, height: lines.length + 2 });
  frame.fill(box);
  drawBorder(frame, box);
  lines.forEach((line, row) => {
    drawCentred(frame, box, row + 1, line);
  });
}

/** Rows of cells as aligned text: the first `left` columns to the left, and the rest to the right. */
export function table(rows: readonly (readonly string[])[], left = 1): string[] {
  const widths = (rows[0] ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, row[at].length), 0));
  const pad = (cell: string, at: number) => (at < left ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  return rows.map((row) => row.map(pad).join("  "));
}
