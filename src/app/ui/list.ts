import type { InputEvent } from "../../terminal/events.ts";
import type { Area, Frame } from "../../terminal/frame.ts";
import { BOLD } from "../../terminal/style.ts";
import type { Command } from "../settings/bindings.ts";
import { drawLine, type Line } from "./text.ts";
import { Ink } from "./theme.ts";

/** A scrolling list with one row selected. It asks for the rows that it shows, so its length costs nothing. */
export class List {
  selected = 0;
  #top = 0;
  #area: Area = { x: 0, y: 0, width: 0, height: 1 };

  /** Moves the selection. Returns the command for the screen to carry out, where a click means "choose". */
  update(event: InputEvent, command: Command | undefined, length: number): Command | undefined {
    const { x, y, width, height } = this.#area;
    if (event.type === "mouse" && event.phase === "up" && event.button === "left") {
      const row = event.y - y;
      if (event.x < x || event.x >= x + width || row < 0 || row >= Math.min(height, length - this.#top))
        return undefined;
      this.selected = this.#top + row;
      return "menu.choose";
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
    for (let index = top; index < Math.min(length, top + area.height); index++) {
      const row = rowAt(index);
      const marked: Line = [
        ["► ", Ink.accent],
        ...row.map(([text, style]) => [text, (style || Ink.accent) | BOLD] as const),
      ];
      drawLine(frame, area.x, area.y + index - top, index === this.selected ? marked : [["  "], ...row]);
    }
    if (top > 0) frame.text(area.x + area.width - 1, area.y, "▴", Ink.dim);
    if (top + area.height < length) frame.text(area.x + area.width - 1, area.y + area.height - 1, "▾", Ink.dim);
  }
}
