import type { Command } from "../../app/settings/bindings.ts";
import type { InputEvent } from "../terminal/events.ts";
import { type Area, covers, type Frame, textWidth } from "../terminal/frame.ts";
import { BOLD, type Style } from "../terminal/style.ts";
import { drawLine, type Line } from "./text.ts";
import { Ink } from "./theme.ts";

const MARKER_WIDTH = 2;

/** A value between arrows that step it when clicked. It is padded, so that they stay under the pointer. */
export function stepper(value: string, width: number, style: Style = 0): Line {
  const padded = value.padStart((width + value.length) >> 1).padEnd(width);
  return [
    ["‹ ", style, "menu.less"],
    [padded, style],
    [" ›", style, "menu.more"],
  ];
}

/** The digit that a key types, with which a number in a list can be begun, unless the key has a command. */
export function digitOf(event: InputEvent, command: Command | undefined): string | undefined {
  return !command && event.type === "key" && event.phase === "press" && /^\d$/.test(event.key) ? event.key : undefined;
}

function commandAt(row: Line, column: number): Command | undefined {
  let end = 0;
  for (const [text, , command] of row) {
    end += textWidth(text);
    if (column < end) return column < 0 ? undefined : command;
  }
  return undefined;
}

/** A scrolling list with one row selected. It asks for the rows that it shows, so its length costs nothing. */
export class List {
  selected = 0;
  #top = 0;
  #area: Area = { x: 0, y: 0, width: 0, height: 1 };
  #shown: Line[] = [];

  /** Moves the selection. Returns the command for the screen to carry out, where a click means "choose". */
  update(event: InputEvent, command: Command | undefined, length: number): Command | undefined {
    const { x, y, height } = this.#area;
    if (event.type === "mouse" && event.phase === "up" && event.button === "left") {
      const row = event.y - y;
      if (!covers(this.#area, event.x, event.y) || row >= Math.min(this.#shown.length, length - this.#top))
        return undefined;
      this.selected = this.#top + row;
      return commandAt(this.#shown[row], event.x - x - MARKER_WIDTH) ?? "menu.choose";
    }
    const moves: Partial<Record<Command, number>> = {
      "menu.up": this.selected === 0 ? length : -1,
      "menu.down": this.selected === length - 1 ? -length : 1,
      "menu.page_up": -height,
      "menu.page_down": height,
      "menu.first": -length,
      "menu.last": length,
    };
    const move = event.type === "wheel" ? event.dy : command && moves[command];
    this.selected = Math.max(0, Math.min(length - 1, this.selected + (move ?? 0)));
    return move === undefined && length > 0 ? command : undefined;
  }

  /** Rows start two columns in, after the marker. */
  draw(frame: Frame, area: Area, length: number, rowAt: (index: number) => Line): void {
    this.#area = area;
    this.selected = Math.max(0, Math.min(length - 1, this.selected));
    const top = Math.max(this.selected - area.height + 1, Math.min(this.#top, this.selected, length - area.height), 0);
    this.#top = top;
    this.#shown = [];
    for (let index = top; index < Math.min(length, top + area.height); index++) {
      const row = rowAt(index);
      const isSelected = index === this.selected;
      // A row's commands are left out, since a click has to select the row before it gives one.
      const spans = row.map(([text, style]) => [text, isSelected ? (style || Ink.accent) | BOLD : style] as const);
      drawLine(frame, area.x, area.y + index - top, [[isSelected ? "► " : "  ", Ink.accent], ...spans]);
      this.#shown.push(row);
    }
    const right = area.x + area.width - 1;
    if (top > 0) drawLine(frame, right, area.y, [["▴", Ink.dim, "menu.page_up"]]);
    if (top + area.height < length)
      drawLine(frame, right, area.y + area.height - 1, [["▾", Ink.dim, "menu.page_down"]]);
  }
}
