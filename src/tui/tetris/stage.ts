import type { News } from "../../app/controller.ts";
import type { TetrisScene } from "../../app/play/tetris.ts";
import type { Standing } from "../../app/store/standing.ts";
import { standingWords } from "../../app/words/standing.ts";
import { countOf, figureSources, figuresOf, shownCharge, titleOf } from "../../app/words/tetris-figures.ts";
import { pieceCounts, splitsOf, wordEnding } from "../../app/words/tetris-results.ts";
import { tetris } from "../../tetris/game.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisState, TetrisTypes } from "../../tetris/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import { type Area, type Extent, Frame } from "../terminal/frame.ts";
import { BOLD, type Style } from "../terminal/style.ts";
import { Kept } from "../ui/kept.ts";
import { centred, drawLines, drawPanel, type Line, pairLine, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Zoom } from "../ui/zoom.ts";
import { chooseBlockSize, inkOf } from "./blocks.ts";
import { breakdownLines } from "./breakdown.ts";
import { chargeLines } from "./charge.ts";
import { Effects } from "./effects.ts";
import { keyLines } from "./keys.ts";
import { drawMeter } from "./meter.ts";
import { noteLines } from "./note.ts";
import { drawHold, drawNext, queueHeight, queueWidth } from "./queue.ts";
import { drawPiece, drawStack, leastWellHeight, type Well, wellExtent, wellTop } from "./well.ts";

/** All of the picture but the piece and the figures, which are the only things that most frames change. */
interface Backdrop {
  readonly picture: Frame;
  readonly well: Well;
  readonly figures: Omit<Area, "width">;
}

const SIDE = 18;
/** Advice leaves room for this many figures. */
const FIGURES_BESIDE_NOTE = 3;
/** The side columns need this many rows, however low the field. */
const SIDE_ROWS = 20;
const ENDING_WIDTH = 26;
/** Advice takes the room that there is to the left of the well, up to this. */
const WIDEST_NOTE = 38;

function sideWidth(size: number): number {
  return Math.max(SIDE, queueWidth(size) + 3);
}

function sideLines(text: string, style: Style): Line[] {
  return styledLines(text, SIDE - 2, style);
}

function leastExtent(rules: Ruleset, size: number): Extent {
  const columns = rules.previews > 0 ? Math.max(SIDE_ROWS, queueHeight(rules.previews, size)) : 0;
  return {
    width: wellExtent(rules, size).width + 2 * sideWidth(size),
    height: Math.max(leastWellHeight(rules, size), columns),
  };
}

export function drawCountdown(frame: Frame, area: Area, state: TetrisState): void {
  const left = countOf(state);
  if (left > 0) drawPanel(frame, area, [[[` ${left} `, Ink.gold | BOLD]]]);
}

/** Each part on a line of its own, since the column is narrow. */
function standingLines(standing: Standing, width: number): Line[] {
  const parts = Object.values(standingWords(standing)).filter(Boolean);
  if (standing.type !== "best") return parts.flatMap((part) => styledLines(part, width, Ink.dim));
  const starred = parts.map((part, at) => `${at === 0 ? "★ " : ""}${part}${at === parts.length - 1 ? " ★" : ""}`);
  return starred.flatMap((part) => styledLines(part, width, Ink.gold | BOLD));
}

export class TetrisStage implements Stage<TetrisTypes, TetrisScene> {
  readonly zoom: Zoom;
  readonly #context: DrawContext;
  readonly #effects: Effects;
  readonly #aside: ((width: number) => Line[]) | undefined;
  readonly #figures = new Kept<Line[]>();
  readonly #canvas = new Kept<Frame>();
  readonly #backdrop = new Kept<Backdrop>();
  /** As it was last drawn. */
  well: Well | undefined;

  /** `aside` is what a lesson says under the figures. It may change when a piece is placed, held or refused. */
  constructor(context: DrawContext, aside?: (width: number) => Line[]) {
    this.#aside = aside;
    this.#context = context;
    this.#effects = new Effects(context.settings);
    this.zoom = new Zoom(context.settings, "tetris.zoom");
  }

  minimum({ rules }: Pick<TetrisState, "rules">): Extent {
    return leastExtent(rules, 2);
  }

  hear(news: News<TetrisTypes>): void {
    this.#effects.hear(news);
  }

  effectsChangeAt(state: TetrisState): number {
    return Math.ceil(state.now / 1000) + this.#effects.wait(state);
  }

  draw(frame: Frame, area: Area, scene: TetrisScene): void {
    const { state, isCovered, advice, standing, best, title, isCoached } = scene;
    const { look, settings, releases } = this.#context;
    const { field, queue, held, holdUsed, correction, outcome } = state;
    const hasNote = advice && !isCovered;
    const figures = title ? [] : this.#figureLines(state).slice(0, hasNote ? FIGURES_BESIDE_NOTE : undefined);
    const from = [
      frame.width,
      frame.height,
      area.height,
      look,
      settings.keymap,
      releases,
      this.zoom.choice,
      field,
      queue,
      held,
      holdUsed,
      correction,
      state.building,
      outcome,
      isCovered,
      advice,
      standing,
      best,
      title,
      isCoached,
      this.#effects.phase(state),
    ];
    const backdrop = this.#backdrop.of(from, () => this.#drawBackdrop(frame, area, scene, figures.length));
    this.well = backdrop.well;
    frame.copy(backdrop.picture, 0, 0);
    drawLines(frame, backdrop.figures, figures);
    if (isCovered) return;
    const { piece, ghost, target } = tetris.view(state);
    const outlines = scene.outlines ?? state.script.outlines?.(state);
    drawPiece(frame, this.#context, backdrop.well, { field: state.field, piece, ghost, target }, outlines);
    if (outcome === "unfinished") drawMeter(frame, look, backdrop.well, state);
    drawCountdown(frame, backdrop.well.area, state);
  }

  #drawBackdrop(extent: Extent, area: Area, scene: TetrisScene, figureRows: number): Backdrop {
    const { state, isCovered, advice, isCoached } = scene;
    const { rules } = state;
    const { look } = this.#context;
    const picture = this.#canvas.of([extent.width, extent.height], () => new Frame(extent));
    picture.clear();
    const size = this.#chooseSize(area, rules);
    const view = isCovered ? undefined : tetris.view(state);
    const well: Well = {
      area: centred(area, wellExtent(rules, size)),
      size,
      rules,
      view,
      sweep: this.#effects.sweep(state),
    };
    drawStack(picture, this.#context, well);
    const bottom = area.y + area.height;
    const top = Math.max(
      area.y,
      Math.min(wellTop(well), bottom - Math.max(SIDE_ROWS, queueHeight(rules.previews, size))),
    );
    const column = (x: number, y: number, lines: readonly Line[]) =>
      drawLines(picture, { x, y, height: bottom - y }, lines);
    const near = well.area.x - sideWidth(size) + 1;
    const left =
      advice || isCoached || this.#aside ? Math.min(near, Math.max(area.x + 1, well.area.x - 1 - WIDEST_NOTE)) : near;
    const right = well.area.x + well.area.width + 2;
    const isOver = state.outcome !== "unfinished";
    const heading = styledLines(scene.title ?? titleOf(state.setup), near - left + SIDE - 2, Ink.accent | BOLD);
    const headingY = isOver ? top : drawHold(picture, look, near, top, well);
    const figuresY = headingY + heading.length;
    const noteY = figuresY + figureRows + Math.min(1, figureRows);
    const room = { width: well.area.x - 1 - left, height: bottom - noteY };
    const note = advice && !isCovered ? noteLines(this.#context, advice, room) : undefined;
    column(left, headingY, heading);
    const aside = this.#aside && !isCovered ? [...this.#aside(room.width), []] : [];
    column(left, noteY, note ?? [...aside, ...this.#said(state), ...(isOver ? this.#extras(scene) : [])]);
    if (isOver) {
      const width = Math.min(Math.max(ENDING_WIDTH, 2 * queueWidth(size)), area.x + area.width - right);
      column(right, top, this.#ending(scene, { width, height: bottom - top }));
    } else {
      column(right, drawNext(picture, look, right, top, well), this.#extras(scene));
    }
    return { picture, well, figures: { x: left, y: figuresY, height: bottom - figuresY } };
  }

  #chooseSize(area: Area, rules: Ruleset): number {
    const fits = ({ width, height }: Extent) => width <= area.width && height <= area.height;
    return chooseBlockSize(this.#context.look, this.zoom, (size) => fits(leastExtent(rules, size)));
  }

  #figureLines(state: TetrisState): Line[] {
    const figures = this.#figures.of(figureSources(state), () =>
      figuresOf(state).map(([label, value]) => pairLine(label, value, SIDE - 2)),
    );
    const charge = shownCharge(state, this.#context.settings);
    return charge ? [...figures, ...chargeLines(charge)] : figures;
  }

  /** The keys for a miss, or else the name of the last clear. */
  #said(state: TetrisState): Line[] {
    if (state.correction)
      return [...sideLines("Again, with:", Ink.bad | BOLD), ...keyLines(this.#context, state.correction)];
    return this.#effects.names(state).flatMap((name) => sideLines(name, Ink.gold | BOLD));
  }

  /** Splits in a race, and piece counts where a drought matters. */
  #extras({ state, best }: TetrisScene): Line[] {
    return [
      ...pieceCounts(state).map(([name, count]): Line => [[name, inkOf(name) | BOLD], [String(count).padStart(5)]]),
      ...splitsOf(state, best).map(
        ({ label, time, change, isAhead }): Line => [
          [`${label} `, Ink.dim],
          [time],
          [change && ` ${change}`, isAhead ? Ink.good : Ink.bad],
        ],
      ),
    ];
  }

  #ending({ state, standing }: TetrisScene, { width, height }: Extent): Line[] {
    const verdict: Line = [[wordEnding(state), (state.outcome === "won" ? Ink.good : Ink.bad) | BOLD]];
    const head = [verdict, ...(standing ? standingLines(standing, width) : []), []];
    return [...head, ...breakdownLines(state, { width, height: height - head.length }, this.#context.look.unicode)];
  }
}
