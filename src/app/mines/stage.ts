import { clockTime } from "../../core/text.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, contains, indexOf, shortNameOf } from "../../mines/grid.ts";
import { modeOf } from "../../mines/metrics.ts";
import { blankPosition } from "../../mines/position.ts";
import {
  elapsed,
  type MinesAction,
  type MinesEvent,
  type MinesParts,
  type MinesState,
  type MinesView,
} from "../../mines/state.ts";
import type { Area, Extent, Frame } from "../../terminal/frame.ts";
import { BOLD } from "../../terminal/style.ts";
import { seedLabel } from "../daily.ts";
import type { Viewing } from "../screen.ts";
import type { Scene, Stage } from "../title.ts";
import { standingLine } from "../ui/prompts.ts";
import { centred, drawBorder, drawCentred, drawLine, inset, type Line, lineWidth, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { type Light, paintBoard } from "./board-painter.ts";
import { figuresOf } from "./figures.ts";
import { cellUnder, extentOf, isShown, scrolled, type Viewport } from "./viewport.ts";

/** Something said about the board, with cells lit to show what is meant. */
export interface Annotation {
  readonly text: string;
  readonly lights: ReadonlyMap<number, Light>;
}

const CAPTION_ROWS = 4;
const FEWEST_CAPTION_ROWS = 2;
const START: Light = { text: "+", background: Ink.safeLight };
const PRESSED: Light = { text: "·", background: Ink.ground };

export class MinesStage implements Stage<MinesParts> {
  cursor: Cell | undefined;
  /** The cells that a held mouse button would open. */
  pressed: readonly number[] = [];
  /** Asked at each frame for anything to show over the board. */
  advise: (state: MinesState) => Annotation | undefined = () => undefined;
  readonly #viewing: Viewing;
  #viewport: Viewport | undefined;
  #paging: { text: string | undefined; top: number; next: number } = { text: undefined, top: 0, next: 0 };
  #scroll = { top: 0, left: 0 };
  /** The cell to bring into sight at the next frame. */
  #focus: Cell | undefined;
  /** A finished game's picture and figures, which on a large board are too slow to work out for every frame. */
  #ending: { state: MinesState; view: MinesView; figures: [string, string][] } | undefined;

  constructor(viewing: Viewing) {
    this.#viewing = viewing;
  }

  minimum(): Extent {
    return { width: 30, height: 11 };
  }

  see(_events: readonly MinesEvent[], action?: MinesAction): void {
    if (!action || action.type === "lay") return;
    this.cursor = action.cell;
    if (!this.#viewport || !isShown(this.#viewport, action.cell)) this.#focus = action.cell;
  }

  forget(): void {
    this.pressed = [];
  }

  changesAt(state: MinesState): number {
    const isTicking = state.startedAt !== undefined && state.outcome === "unfinished";
    return isTicking ? state.time + 1000 - (elapsed(state) % 1000) : Infinity;
  }

  moveCursor(cell: Cell): void {
    [this.cursor, this.#focus] = [cell, cell];
  }

  /** Shows more of an annotation that did not fit. Returns false if there is no more. */
  turnPage(): boolean {
    const { next } = this.#paging;
    this.#paging = { ...this.#paging, top: next, next: 0 };
    return next > 0;
  }

  scrollBy(rows: number, columns: number): void {
    this.#scroll = { top: this.#scroll.top + rows, left: this.#scroll.left + columns };
  }

  cellUnder(x: number, y: number): Cell | undefined {
    return this.#viewport && cellUnder(this.#viewport, x, y);
  }

  draw(frame: Frame, area: Area, scene: Scene<MinesState>): void {
    const { state, covered } = scene;
    if (state.outcome !== "unfinished" && this.#ending?.state.cells !== state.cells) {
      this.#ending = { state, view: mines.view(state), figures: figuresOf(state) };
    }
    const view = state.outcome !== "unfinished" && this.#ending ? this.#ending.view : mines.view(state);
    const annotation = covered ? undefined : this.advise(state);
    const viewport = this.#layOut(area, view);
    const box = inset(viewport.area, -1, -1);
    paintBoard(frame, viewport, this.#viewing.look, {
      position: covered ? blankPosition(view) : view,
      cursor: covered ? undefined : this.cursor,
      lights: covered ? new Map() : this.#lights(view, annotation),
    });
    this.#drawSurround(
      frame,
      area,
      viewport,
      view,
      state.setup.start && !state.setup.fixed
        ? `${modeOf(state.setup)}, ${seedLabel(state.setup.seed)}`
        : modeOf(state.setup),
    );
    const captions = { ...area, y: box.y + box.height, height: area.y + area.height - box.y - box.height };
    const lines = covered
      ? []
      : this.#caption(view, scene, annotation, Math.min(area.width - 2, Math.max(78, box.width)));
    if (annotation?.text !== this.#paging.text) this.#paging = { text: annotation?.text, top: 0, next: 0 };
    const end = this.#paging.top + captions.height;
    this.#paging.next = end < lines.length && annotation ? end : 0;
    for (const [row, line] of lines.slice(this.#paging.top, end).entries()) drawCentred(frame, captions, row, line);
    if (this.#paging.next) frame.text(area.x + area.width - 1, captions.y + captions.height - 1, "▾", Ink.accent);
  }

  #lights({ start, ...grid }: MinesView, annotation: Annotation | undefined): Map<number, Light> {
    return new Map([
      ...(start ? [[indexOf(grid, start), START] as const] : []),
      ...(annotation?.lights ?? []),
      ...this.pressed.map((index) => [index, PRESSED] as const),
    ]);
  }

  /** From the top: a row of counters, the board in its border, and the captions. */
  #layOut(area: Area, view: MinesView): Viewport {
    const { look } = this.#viewing;
    // The captions give up some of their rows if that saves the board from scrolling.
    const spare = area.height - 3 - view.height;
    const captionRows = spare >= FEWEST_CAPTION_ROWS ? Math.min(spare, CAPTION_ROWS) : FEWEST_CAPTION_ROWS + 1;
    const room = { width: area.width - 2, height: area.height - 3 - captionRows };
    const large = extentOf(view, true);
    const isLarge = look.unicode && look.colours !== "none" && large.width <= room.width && large.height <= room.height;
    const width = Math.max(1, Math.min(view.width, (room.width - 1) >> 1));
    const height = Math.max(1, Math.min(view.height, room.height));
    const extent = extentOf({ width, height }, isLarge);
    const block = centred(area, { width: extent.width, height: extent.height + 3 + captionRows });
    const hasResized = this.#viewport?.width !== width || this.#viewport.height !== height;
    const focus = this.#focus ?? (hasResized ? this.cursor : undefined);
    const top = scrolled(this.#scroll.top, height, view.height, focus?.[0]);
    const left = scrolled(this.#scroll.left, width, view.width, focus?.[1]);
    [this.#scroll, this.#focus] = [{ top, left }, undefined];
    this.#viewport = { top, left, width, height, isLarge, area: { x: block.x, y: block.y + 2, ...extent } };
    return this.#viewport;
  }

  #drawSurround(frame: Frame, area: Area, viewport: Viewport, view: MinesView, mode: string): void {
    const box = inset(viewport.area, -1, -1);
    const bar = centred(
      { ...area, y: box.y - 1, height: 1 },
      { width: Math.max(box.width - 2, mode.length + 18), height: 1 },
    );
    const clock = clockTime(view.timeMs);
    drawCentred(frame, bar, 0, [[bar.width >= mode.length + 16 ? mode : "", Ink.dim]]);
    drawLine(frame, bar.x, bar.y, [
      [this.#viewing.look.unicode ? "⚑ " : "F ", Ink.bad],
      [String(view.mines - view.flags), BOLD],
    ]);
    frame.text(bar.x + bar.width - clock.length, bar.y, clock, BOLD);
    drawBorder(frame, box);
    const [middleX, middleY] = [box.x + (box.width >> 1), box.y + (box.height >> 1)];
    const [right, bottom] = [box.x + box.width - 1, box.y + box.height - 1];
    if (viewport.top > 0) frame.text(middleX, box.y, "▴", Ink.accent);
    if (viewport.left > 0) frame.text(box.x, middleY, "◂", Ink.accent);
    if (viewport.top + viewport.height < view.height) frame.text(middleX, bottom, "▾", Ink.accent);
    if (viewport.left + viewport.width < view.width) frame.text(right, middleY, "▸", Ink.accent);
    const place = this.cursor && contains(view, this.cursor) ? ` ${shortNameOf(this.cursor)} ` : "";
    if (box.width > 2 * place.length + 4) frame.text(right - 1 - place.length, bottom, place, Ink.dim);
  }

  #caption(
    view: MinesView,
    { standing, state }: Scene<MinesState>,
    annotation: Annotation | undefined,
    width: number,
  ): Line[] {
    const sentences = (text: string, style = 0) => wrap(text, width).map((line): Line => [[line, style]]);
    if (annotation?.text) return sentences(annotation.text);
    if (view.outcome === "unfinished")
      return view.start ? sentences("The cell marked + is safe. Start there.", Ink.dim) : [];
    const cells = (this.#ending?.figures ?? []).map(
      ([label, value]): Line => [
        [` ${label} `, Ink.dim],
        [`${value} `, BOLD],
      ],
    );
    const figures =
      lineWidth(cells.flat()) <= width ? [cells.flat()] : [cells.slice(0, 2).flat(), cells.slice(2).flat()];
    const verdict: Line =
      view.outcome === "won"
        ? [["You win!", Ink.good | BOLD]]
        : [[state.setup.fair ? "You lose: that guess was not forced." : "You lose: that was a mine.", Ink.bad | BOLD]];
    return [verdict, ...figures, ...(standing ? [standingLine(standing)] : [])];
  }
}
