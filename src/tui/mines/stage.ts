import type { News } from "../../app/controller.ts";
import type { MinesScene } from "../../app/play/mines.ts";
import type { ButtonInput } from "../../app/play/mines-buttons.ts";
import { figuresOf, titleOf, wordSpeed } from "../../app/words/mines-figures.ts";
import { clockTime } from "../../core/text.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, indexOf } from "../../mines/grid.ts";
import { shownBbbv } from "../../mines/metrics.ts";
import { blankPosition } from "../../mines/position.ts";
import type { MinesState, MinesTypes, MinesView } from "../../mines/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import { Kept } from "../ui/kept.ts";
import { centred, drawCentred, type Line, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Zoom } from "../ui/zoom.ts";
import { type Annotation, Annotator } from "./advice.ts";
import { BoardPainter } from "./board/painter.ts";
import { boxOf, drawBearings, drawBox, drawCounters, drawRulers, surroundOf } from "./board/surround.ts";
import type { Light } from "./board/tiles.ts";
import { cellUnder, extentOf, isShown, scrolled, TILES, type Viewport } from "./board/viewport.ts";
import { resultLines } from "./caption.ts";
import { dimmedOutside } from "./dimming.ts";

const CAPTION_ROWS = 4;
/** A review's summary takes this many, where the board leaves them. */
const WORDY_CAPTION_ROWS = 7;
const FEWEST_CAPTION_ROWS = 2;
const CAPTION_WIDTH = 100;
/** A player can zoom in until only this many rows or columns are in sight. */
const FEWEST_CELLS = 3;
const WHEEL_CELLS = 3;
const START: Light = { text: "+", background: Ink.safeLight };
const PRESSED: Light = { text: "·", background: Ink.open, ink: Ink.dim };

export class MinesStage implements Stage<MinesTypes, MinesScene> {
  readonly zoom: Zoom;
  readonly #annotator: Annotator;
  readonly #context: DrawContext;
  /** Its captions are long, so larger tiles must leave more rows for them. */
  readonly #isWordy: boolean;
  #viewport: Viewport | undefined;
  readonly #painter = new BoardPainter();
  readonly #shownBbbv = new Kept<number>();
  #paging: { text: string | undefined; top: number; next: number } = { text: undefined, top: 0, next: 0 };
  #scroll = { top: 0, left: 0 };
  /** Where the last click was, for a scene that has no cursor of its own. */
  #clicked: Cell | undefined;
  /** The cell to bring into sight at the next frame. */
  #focus: Cell | undefined;
  /** The scene's focus at the last frame. */
  #focused: MinesScene["focus"];
  /** A finished game's picture and figures, which on a large board are too slow to work out for every frame. */
  #ending: { state: MinesState; view: MinesView; figures: [string, string][] } | undefined;

  constructor(context: DrawContext, { isWordy = false } = {}) {
    this.#context = context;
    this.#isWordy = isWordy;
    this.#annotator = new Annotator(context);
    this.zoom = new Zoom(context.settings, "mines.zoom");
  }

  minimum(): Extent {
    return { width: 30, height: 11 };
  }

  hear(news: News<MinesTypes>): void {
    if (news.type !== "played" || !news.action || news.action.type === "lay") return;
    this.#clicked = news.action.cell;
    if (!this.#viewport || !isShown(this.#viewport, this.#clicked)) this.#focus = this.#clicked;
  }

  effectsChangeAt(): number {
    return Infinity;
  }

  /** Whether the annotation that was last drawn did not fit. */
  get hasPages(): boolean {
    return this.#paging.top > 0 || this.hasMore;
  }

  get hasMore(): boolean {
    return this.#paging.next > 0;
  }

  /** Shows more of an annotation that did not fit. Returns false if there is no more. */
  turnPage(): boolean {
    const { next } = this.#paging;
    this.#paging = { ...this.#paging, top: next, next: 0 };
    return next > 0;
  }

  /** By so many cells for each notch of a wheel. */
  scroll({ dx, dy }: Extract<InputEvent, { type: "wheel" }>, cells = WHEEL_CELLS): void {
    this.#scroll = { top: this.#scroll.top + cells * dy, left: this.#scroll.left + cells * dx };
  }

  cellUnder(x: number, y: number): Cell | undefined {
    return this.#viewport && cellUnder(this.#viewport, x, y);
  }

  buttonFor({ phase, button, x, y }: Extract<InputEvent, { type: "mouse" }>): ButtonInput {
    return { type: "button", phase, button, cell: this.cellUnder(x, y) };
  }

  draw(frame: Frame, area: Area, scene: MinesScene): void {
    const { state, isCovered } = scene;
    const { look } = this.#context;
    const pointer = scene.path?.at(-1);
    const cursor: Cell | undefined = pointer
      ? [Math.floor(pointer.y), Math.floor(pointer.x)]
      : (scene.cursor ?? this.#clicked);
    const newFocus = scene.focus === this.#focused ? undefined : scene.focus;
    if (newFocus) this.#focus = newFocus.cell;
    this.#focused = scene.focus;
    if (state.outcome !== "unfinished" && this.#ending?.state.cells !== state.cells) {
      this.#ending = { state, view: mines.view(state), figures: figuresOf(state) };
    }
    const view = state.outcome !== "unfinished" && this.#ending ? this.#ending.view : mines.view(state);
    const annotation = isCovered ? undefined : this.#annotator.annotate(scene);
    const viewport = this.#layOut(area, view, cursor, newFocus?.isCentred);
    const box = boxOf(viewport, look);
    drawCounters(
      frame,
      area,
      box,
      look,
      view,
      scene.banner ?? { title: this.#heading(scene, view), clock: clockTime(view.timeMs) },
    );
    drawBox(frame, box);
    this.#painter.paint(frame, viewport, look, {
      position: isCovered ? blankPosition(view) : view,
      cursor: isCovered ? undefined : cursor,
      lights: isCovered ? new Map() : this.#lights(view, scene, annotation, viewport),
    });
    if (annotation) drawRulers(frame, box, viewport, cursor);
    drawBearings(frame, box, viewport, view, cursor);
    const below = { ...area, y: box.y + box.height, height: area.y + area.height - box.y - box.height };
    const room = { ...below, width: Math.min(area.width - 2, Math.max(CAPTION_WIDTH, box.width)) };
    this.#drawCaption(frame, below, isCovered ? [] : this.#caption(view, scene, annotation, room), annotation);
  }

  /** The speed takes the place of the title while the clock runs, for a player who wants it. */
  #heading({ state: { setup, cells, startedAt, outcome }, player }: MinesScene, view: MinesView): string {
    const isRunning = startedAt !== undefined && outcome === "unfinished";
    if (!isRunning || !this.#context.settings.get("mines.live_speed"))
      return (player ? `${player}, ` : "") + titleOf(setup);
    const bbbv = this.#shownBbbv.of([cells], () => shownBbbv(view));
    return `${wordSpeed(bbbv, view.timeMs)} 3BV/s`;
  }

  #lights(
    { start, ...grid }: MinesView,
    { pressed = [], area }: MinesScene,
    annotation: Annotation | undefined,
    viewport: Viewport,
  ): Map<number, Light> {
    return new Map([
      ...(start ? [[indexOf(grid, start), START] as const] : []),
      ...(area ? dimmedOutside(grid, area, viewport) : []),
      ...(annotation?.lights ?? []),
      ...pressed.map((cell) => [indexOf(grid, cell), PRESSED] as const),
    ]);
  }

  /** From the top: a row of counters, the board in its border, and the captions. */
  #layOut(area: Area, view: MinesView, cursor: Cell | undefined, isCentred = false): Viewport {
    const surround = surroundOf(view);
    const room = { width: area.width - surround.width, height: area.height - surround.height };
    const tile = this.#chooseTile(room, view);
    // The captions give up some of their rows if that saves the board from scrolling.
    const spare = room.height - view.height * tile.height;
    const wanted = this.#isWordy ? WORDY_CAPTION_ROWS : CAPTION_ROWS;
    const captionRows = spare >= FEWEST_CAPTION_ROWS ? Math.min(spare, wanted) : FEWEST_CAPTION_ROWS + 1;
    const width = Math.max(1, Math.min(view.width, Math.floor(room.width / tile.width)));
    const height = Math.max(1, Math.min(view.height, Math.floor((room.height - captionRows) / tile.height)));
    const extent = extentOf({ width, height }, tile);
    const block = centred(area, { width: extent.width, height: extent.height + surround.height + captionRows });
    const x = Math.max(block.x, area.x + surround.width - 2);
    const hasResized = this.#viewport?.width !== width || this.#viewport.height !== height;
    const focus = this.#focus ?? (hasResized ? cursor : undefined);
    const top = scrolled(this.#scroll.top, height, view.height, focus?.[0], isCentred);
    const left = scrolled(this.#scroll.left, width, view.width, focus?.[1], isCentred);
    this.#scroll = { top, left };
    this.#focus = undefined;
    this.#viewport = { top, left, width, height, tile, area: { x, y: block.y + 2, ...extent } };
    return this.#viewport;
  }

  #chooseTile(room: Extent, view: MinesView): Extent {
    const largest = (columns: number, rows: number, kept: number) =>
      1 +
      TILES.findLastIndex(({ width, height }) => columns * width <= room.width && rows * height + kept <= room.height);
    const wordyRows = room.width >= CAPTION_WIDTH ? CAPTION_ROWS - 1 : CAPTION_ROWS;
    const keptRows = this.#isWordy ? wordyRows : FEWEST_CAPTION_ROWS;
    const fitting = Math.max(
      largest(view.width, view.height, keptRows),
      Math.min(1, largest(view.width, view.height, FEWEST_CAPTION_ROWS)),
    );
    const most = largest(FEWEST_CELLS, FEWEST_CELLS, FEWEST_CAPTION_ROWS + 1);
    return TILES[this.zoom.choose(fitting, Math.max(fitting, most)) - 1];
  }

  #caption(view: MinesView, scene: MinesScene, annotation: Annotation | undefined, room: Extent): Line[] {
    if (annotation?.text) return styledLines(annotation.text, room.width);
    if (view.outcome === "unfinished")
      return view.start ? styledLines("The cell marked + is safe. Start there.", room.width, Ink.dim) : [];
    const { standing, state } = scene;
    const figures = this.#ending?.figures ?? [];
    return resultLines({ state, figures, standing }, room);
  }

  #drawCaption(frame: Frame, area: Area, lines: readonly Line[], annotation: Annotation | undefined): void {
    if (annotation?.text !== this.#paging.text) this.#paging = { text: annotation?.text, top: 0, next: 0 };
    const end = this.#paging.top + area.height;
    this.#paging.next = end < lines.length && annotation ? end : 0;
    for (const [row, line] of lines.slice(this.#paging.top, end).entries()) drawCentred(frame, area, row, line);
    if (this.#paging.next) frame.text(area.x + area.width - 1, area.y + area.height - 1, "▾", Ink.accent);
  }
}
