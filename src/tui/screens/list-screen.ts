import type { Command } from "../../app/settings/bindings.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { digitOf, List } from "../ui/list.ts";
import { drawFooter, type Prompt } from "../ui/prompts.ts";
import { centred, drawCentred, drawLines, type Line, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

/** A page that is a list: a title, the rows, and lines about the selected one below them. */
export interface Page {
  readonly title: string;
  readonly heading?: string;
  /** What to say when there are no rows. */
  readonly empty?: string;
  readonly prompts: readonly Prompt[];
  /** How many rows `details` may fill. */
  readonly detailRows?: number;
  /** The row that is in hand at first. */
  readonly selected?: number;
  length(): number;
  row(index: number): Line;
  details?(index: number, width: number): Line[];
  perform(command: Command, index: number): void;
  /** A digit was typed on a row. */
  type?(digit: string, index: number): void;
  /** Called on coming back from another screen. */
  refresh?(): void;
  close?(): void;
}

const WIDTH = 78;

export class ListScreen implements Screen {
  readonly contexts = ["menu"] as const;
  readonly #app: App;
  readonly #page: Page;
  readonly #list = new List();

  constructor(app: App, page: Page) {
    this.#app = app;
    this.#page = page;
    this.#list.selected = Math.max(0, page.selected ?? 0);
  }

  minimum(): Extent {
    return { width: 60, height: 9 + (this.#page.detailRows ?? 0) };
  }

  show(): void {
    this.#page.refresh?.();
  }

  close(): undefined {
    this.#page.close?.();
  }

  update(event: InputEvent, given: Command | undefined): void {
    const command = this.#list.update(event, given, this.#page.length());
    const digit = digitOf(event, given);
    if (command) this.#page.perform(command, this.#list.selected);
    else if (digit) this.#page.type?.(digit, this.#list.selected);
  }

  draw(frame: Frame): void {
    const page = this.#page;
    const length = page.length();
    const [above, below] = [page.heading ? 3 : 2, (page.detailRows ?? 0) + 1];
    const room = { ...whole(frame), height: frame.height - 1 };
    const area = centred(room, { width: WIDTH, height: above + Math.max(1, length) + below });
    const list = { ...area, y: area.y + above, height: area.height - above - below };
    drawCentred(frame, area, 0, [[page.title, BOLD]]);
    drawFooter(frame, this.#app, length > 0 ? page.prompts : []);
    if (length === 0) {
      drawCentred(frame, list, 0, [[page.empty ?? "", Ink.dim]]);
      return;
    }
    frame.text(list.x + 2, list.y - 1, page.heading ?? "", Ink.dim);
    this.#list.draw(frame, list, length, (index) => page.row(index));
    const details = page.details?.(this.#list.selected, area.width - 4) ?? [];
    drawLines(frame, { x: list.x + 2, y: list.y + list.height + 1, height: below - 1 }, details);
  }
}
