import type { News } from "../../app/controller.ts";
import type { TetrisScene } from "../../app/play/tetris.ts";
import type { Standing } from "../../app/store/standing.ts";
import { seedLabel } from "../../app/words/games.ts";
import { standingWords } from "../../app/words/standing.ts";
import { figuresOf } from "../../app/words/tetris-figures.ts";
import { clockTime } from "../../core/text.ts";
import { tetris } from "../../tetris/game.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import { modeOf } from "../../tetris/results/summary.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import { countdownLeft, elapsed, type TetrisState, type TetrisTypes } from "../../tetris/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import { BOLD, type Style } from "../terminal/style.ts";
import { centred, drawLines, drawPanel, type Line, pairLine, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Zoom } from "../ui/zoom.ts";
import { chooseBlockSize, inkOf } from "./blocks.ts";
import { breakdownLines } from "./breakdown.ts";
import { Effects } from "./effects.ts";
import { keyLines } from "./keys.ts";
import { type Note, noteOf } from "./note.ts";
import { drawHold, drawNext, queueHeight, queueWidth } from "./queue.ts";
import { drawWell, leastWellHeight, type Well, wellExtent, wellTop } from "./well.ts";

const SIDE = 18;
/** The side columns need this many rows, however low the field. */
const SIDE_ROWS = 20;
const ENDING_WIDTH = 26;
const COUNT_MS = 500;

function sideWidth(size: number): number {
  return Math.max(SIDE, queueWidth(size) + 3);
}

function leastExtent(rules: Ruleset, size: number): Extent {
  const columns = rules.previews > 0 ? Math.max(SIDE_ROWS, queueHeight(rules.previews, size)) : 0;
  return {
    width: wellExtent(rules, size).width + 2 * sideWidth(size),
    height: Math.max(leastWellHeight(rules, size), columns),
  };
}

export function drawCountdown(frame: Frame, area: Area, state: TetrisState): void {
  const left = Math.ceil(countdownLeft(state) / 1000 / COUNT_MS);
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

  constructor(context: DrawContext) {
    this.#context = context;
    this.#effects = new Effects(context.settings);
    this.zoom = new Zoom(context.settings, "tetris.zoom");
  }

  minimum({ rules }: TetrisState): Extent {
    return leastExtent(rules, 2);
  }

  hear(news: News<TetrisTypes>): void {
    this.#effects.hear(news);
  }

  effectsChangeAt(state: TetrisState): number {
    return Math.ceil(state.now / 1000) + this.#effects.wait(state);
  }

  draw(frame: Frame, area: Area, scene: TetrisScene): void {
    const { state, isCovered } = scene;
    const { rules } = state;
    const { look } = this.#context;
    const size = this.#chooseSize(area, rules);
    const note = scene.advice && !isCovered ? noteOf(this.#context, scene.advice) : undefined;
    const seen = isCovered ? undefined : tetris.view(state);
    const view = seen && { ...seen, ghost: note?.ghost ?? seen.ghost, target: note?.target ?? seen.target };
    const sweep = this.#effects.sweep(state);
    const well: Well = { area: centred(area, wellExtent(rules, size)), size, rules, view, sweep };
    drawWell(frame, this.#context, well);
    const bottom = area.y + area.height;
    const top = Math.max(
      area.y,
      Math.min(wellTop(well), bottom - Math.max(SIDE_ROWS, queueHeight(rules.previews, size))),
    );
    const column = (x: number, y: number, lines: readonly Line[]) =>
      drawLines(frame, { x, y, height: bottom - y }, lines);
    const [left, right] = [well.area.x - sideWidth(size) + 1, well.area.x + well.area.width + 2];
    if (state.outcome === "unfinished") {
      column(left, drawHold(frame, look, left, top, well), this.#figures(state, note));
      column(right, drawNext(frame, look, right, top, well), this.#extras(scene));
    } else {
      const room = {
        width: Math.min(Math.max(ENDING_WIDTH, 2 * queueWidth(size)), area.x + area.width - right),
        height: bottom - top,
      };
      column(left, top, [...this.#figures(state, note), ...(note ? [] : this.#extras(scene))]);
      column(right, top, this.#ending(scene, room));
    }
    if (!isCovered) drawCountdown(frame, well.area, state);
  }

  #chooseSize(area: Area, rules: Ruleset): number {
    const fits = ({ width, height }: Extent) => width <= area.width && height <= area.height;
    return chooseBlockSize(this.#context.look, this.zoom, (size) => fits(leastExtent(rules, size)));
  }

  #figures(state: TetrisState, note: Note | undefined): Line[] {
    const { setup, correction } = state;
    const styled = (text: string, style: Style) => styledLines(text, SIDE - 2, style);
    const heading = setup.seeded ? `${modeOf(setup)}, ${seedLabel(setup.seed)}` : modeOf(setup);
    const news = correction
      ? [...styled("Again, with:", Ink.bad | BOLD), ...keyLines(this.#context, correction)]
      : this.#effects.names(state).flatMap((name) => styled(name, Ink.gold | BOLD));
    const figures = figuresOf(state)
      .slice(0, note ? 3 : undefined)
      .map(([label, value]) => pairLine(label, value, SIDE - 2));
    const said = note ? [...styled(note.text, Ink.gold), ...note.lines] : news;
    return [...styled(heading, Ink.accent | BOLD), ...figures, [], ...said];
  }

  /** Splits in a race, and piece counts where a drought matters. */
  #extras({ state, best }: TetrisScene): Line[] {
    const { setup, splits, rules, counts } = state;
    const mode = modeNamed(setup.mode);
    if (mode.figures.includes("drought")) {
      return rules.shapes.map(
        ({ name }): Line => [[name, inkOf(name) | BOLD], [String(counts[name] ?? 0).padStart(5)]],
      );
    }
    return (mode.unit(setup) === "time" ? splits : []).map((time, index): Line => {
      const gain = time - Number(best?.[`split${index + 1}`]);
      const change = Number.isNaN(gain) ? "" : ` ${gain < 0 ? "-" : "+"}${(Math.abs(gain) / 1000).toFixed(2)}`;
      return [[`${index + 1}/4 `, Ink.dim], [clockTime(time, 1)], [change, gain < 0 ? Ink.good : Ink.bad]];
    });
  }

  #ending({ state, standing }: TetrisScene, { width, height }: Extent): Line[] {
    const success = state.goal.timeMs && elapsed(state) >= state.goal.timeMs ? "Time is up!" : "Complete!";
    const verdict: Line = state.outcome === "won" ? [[success, Ink.good | BOLD]] : [["Game over", Ink.bad | BOLD]];
    const head = [verdict, ...(standing ? standingLines(standing, width) : []), []];
    return [...head, ...breakdownLines(state, { width, height: height - head.length }, this.#context.look.unicode)];
  }
}
