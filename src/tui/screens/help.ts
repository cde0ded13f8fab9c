import { commandsIn, labelOf } from "../../app/settings/bindings.ts";
import { modifierOf } from "../../app/settings/key-names.ts";
import { type App, contextsOn, type Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { showKey } from "../ui/prompts.ts";
import { centred, drawBorder, drawCentred, drawLine, type Line, whole, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

/** The keys of the screen underneath, read from the key map in force. */
export class HelpScreen implements Screen {
  readonly contexts = [];
  readonly #app: App;
  readonly #below: Screen;
  #top = 0;
  #scrolls = false;

  constructor(app: App, below: Screen) {
    this.#app = app;
    this.#below = below;
  }

  minimum(): Extent {
    return { width: 30, height: 8 };
  }

  update(event: InputEvent): void {
    const isKey = event.type === "key" && event.phase !== "release" && !modifierOf(event.key);
    const command = isKey ? this.#app.settings.keymap.commandFor(event, ["menu"]) : undefined;
    const step = event.type === "wheel" ? event.dy : Number(command === "menu.down") - Number(command === "menu.up");
    if (this.#scrolls && step !== 0) this.#top += step;
    else if ((isKey && event.phase === "press") || (event.type === "mouse" && event.phase === "up")) this.#app.pop();
  }

  draw(frame: Frame): void {
    this.#below.draw(frame);
    const { width, lines } = this.#lines(frame.width - 4);
    const box = centred(whole(frame), { width: width + 4, height: lines.length + 2 });
    const rows = box.height - 2;
    this.#scrolls = lines.length > rows;
    this.#top = Math.max(0, Math.min(this.#top, lines.length - rows));
    frame.fill(box);
    drawBorder(frame, box);
    drawCentred(frame, box, 0, [[" Keys ", BOLD]]);
    drawCentred(frame, box, rows + 1, [[this.#scrolls ? " ↑↓ scroll, others close " : " any key closes ", Ink.dim]]);
    for (const [row, line] of lines.slice(this.#top, this.#top + rows).entries()) {
      drawLine(frame, box.x + 2, box.y + 1 + row, line);
      frame.text(box.x + box.width - 1, box.y + 1 + row, "│", Ink.faint);
    }
  }

  #lines(room: number): { width: number; lines: Line[] } {
    const { settings, look } = this.#app;
    const contexts = contextsOn(this.#below);
    const entries = commandsIn(contexts)
      .filter((command) => this.#below.offers?.(command) ?? true)
      .map(
        (command) =>
          [
            labelOf(command),
            settings.keymap.keysOn(command, contexts).map((key) => showKey(key, look.unicode)),
          ] as const,
      );
    const labels = Math.max(...entries.map(([label]) => label.length)) + 1;
    const keys = Math.max(...entries.map(([, names]) => names.join(" ").length)) + 1;
    const cells = entries.map(
      ([label, names]): Line => [[label.padEnd(labels)], [names.join(" ").padEnd(keys), Ink.accent]],
    );
    const columns = 2 * (labels + keys) <= room ? 2 : 1;
    const height = Math.ceil(cells.length / columns);
    const width = Math.min(room, columns * (labels + keys));
    const notes = (this.#below.notes?.() ?? []).flatMap((note) => wrap(note, width));
    const lines = cells.slice(0, height).map((cell, row): Line => [...cell, ...(cells[height + row] ?? [])]);
    return { width, lines: [...lines, ...(notes.length ? ["", ...notes] : []).map((note): Line => [[note, Ink.dim]])] };
  }
}
