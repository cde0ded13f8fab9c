import { clockTime } from "../../core/text.ts";
import type { Area, Extent, Frame } from "../../terminal/frame.ts";
import { BOLD, type Style } from "../../terminal/style.ts";
import { tetris } from "../../tetris/game.ts";
import { modeNamed } from "../../tetris/modes.ts";
import type { Piece } from "../../tetris/piece.ts";
import type { Ruleset } from "../../tetris/ruleset.ts";
import {
  countdownLeft,
  elapsed,
  type TetrisEvent,
  type TetrisParts,
  type TetrisState,
  type TetrisView,
} from "../../tetris/state.ts";
import { modeOf } from "../../tetris/summary.ts";
import { seedLabel } from "../daily.ts";
import type { Viewing } from "../screen.ts";
import type { Scene, Stage } from "../title.ts";
import { standingLine } from "../ui/prompts.ts";
import { centred, drawLine, drawPanel, type Line, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Blocks, inkOf } from "./blocks.ts";
import { Effects } from "./effects.ts";
import { clockStepMs, figuresOf } from "./figures.ts";
import { keyLines } from "./keys.ts";
import { drawWell, leastWellHeight, type Well, wellExtent, wellTop } from "./well.ts";

/** Something said about the piece in play, which takes the place of the figures. */
export interface Note {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly target?: Piece;
  /** Shown instead of the piece's own ghost. */
  readonly ghost?: Piece;
}

const SIDE = 18;
/** The side columns need this many rows, however low the field. */
const SIDE_ROWS = 20;
/** The previews start level with the top of the field, under its sky and their heading. */
const SKY_ROOM = 4;
const LARGEST_SCALE = 3;
const COUNT_MS = 500;

function sideWidth(scale: number): number {
  return Math.max(SIDE, 8 * scale + 3);
}

function extentAt(rules: Ruleset, scale: number): Extent {
  const { width, height } = wellExtent(rules, scale);
  return { width: width + 2 * sideWidth(scale), height: Math.max(height, 3 * scale * rules.previews + SKY_ROOM) };
}

function styled(text: string, width: number, style: Style): Line[] {
  return wrap(text, width).map((line) => [[line, style]]);
}

function pair(label: string, value: string, style: Style = BOLD): Line {
  return [
    [label, Ink.dim],
    [value.padStart(SIDE - 2 - label.length), style],
  ];
}

export function drawCountdown(frame: Frame, area: Area, state: TetrisState): void {
  const left = Math.ceil(countdownLeft(state) / 1000 / COUNT_MS);
  if (left > 0) drawPanel(frame, area, [[[` ${left} `, Ink.gold | BOLD]]]);
}

export class TetrisStage implements Stage<TetrisParts> {
  /** The figures of the personal best, to compare splits with. */
  best: Readonly<Record<string, number>> | undefined;
  advise: (state: TetrisState) => Note | undefined = () => undefined;
  readonly #viewing: Viewing;
  readonly #effects: Effects;

  constructor(viewing: Viewing) {
    this.#viewing = viewing;
    this.#effects = new Effects(viewing.settings);
  }

  minimum({ rules }: TetrisState): Extent {
    return {
      width: extentAt(rules, 1).width,
      height: Math.max(leastWellHeight(rules), rules.previews > 0 ? SIDE_ROWS : 0),
    };
  }

  see(events: readonly TetrisEvent[]): void {
    this.#effects.see(events);
  }

  forget(): void {
    this.#effects.forget();
  }

  changesAt(state: TetrisState): number {
    const [now, step] = [Math.ceil(state.now / 1000), clockStepMs(state)];
    return Math.min(tetris.due(state), now + step - (now % step), now + this.#effects.wait(state));
  }

  draw(frame: Frame, area: Area, scene: Scene<TetrisState>): void {
    const { state, covered } = scene;
    const { rules } = state;
    const fits = ({ width, height }: Extent) => width <= area.width && height <= area.height;
    let scale = LARGEST_SCALE;
    while (scale > 1 && !fits(extentAt(rules, scale))) scale--;
    const note = covered ? undefined : this.advise(state);
    const seen = covered ? undefined : tetris.view(state);
    const view = seen && { ...seen, ghost: note?.ghost ?? seen.ghost, target: note?.target ?? seen.target };
    const well: Well = {
      area: centred(area, wellExtent(rules, scale)),
      scale,
      rules,
      view,
      sweep: this.#effects.sweep(state),
    };
    drawWell(frame, this.#viewing, well);
    const top = Math.max(
      area.y,
      Math.min(wellTop(well), area.y + area.height - Math.max(SIDE_ROWS, 3 * scale * rules.previews)),
    );
    const column = (x: number, y: number, lines: readonly Line[]) => {
      for (const [row, line] of lines.slice(0, Math.max(0, area.y + area.height - y)).entries())
        drawLine(frame, x, y + row, line);
    };
    const [left, right] = [well.area.x - sideWidth(scale) + 1, well.area.x + well.area.width + 2];
    column(left, this.#drawHold(frame, left, top, well), this.#figures(state, note));
    const room = Math.min(30, area.x + area.width - right);
    if (state.outcome !== "unfinished") column(right, top, [...this.#ending(scene, room), [], ...this.#extras(state)]);
    else column(right, this.#drawNext(frame, right, top, scale, view), this.#extras(state));
    if (!covered) drawCountdown(frame, well.area, state);
  }

  /** Returns the row below what it drew. */
  #drawHold(frame: Frame, x: number, top: number, { rules, scale, view }: Well): number {
    if (!rules.buttons.includes("hold")) return top;
    frame.text(x, top, "Hold", Ink.dim);
    if (view?.held)
      new Blocks(frame, this.#viewing.look, x, top + 2 * scale, scale).preview(
        view.held,
        view.canHold ? "block" : "ghost",
      );
    return top + 2 * scale + 2;
  }

  #drawNext(frame: Frame, x: number, top: number, scale: number, view: TetrisView | undefined): number {
    if (!view?.next.length) return top;
    frame.text(x, top, "Next", Ink.dim);
    for (const [place, shape] of view.next.entries()) {
      new Blocks(frame, this.#viewing.look, x, top + scale * (3 * place + 2), scale).preview(shape);
    }
    return top + 3 * scale * view.next.length + 1;
  }

  #figures(state: TetrisState, note: Note | undefined): Line[] {
    const { setup, correction } = state;
    const heading = setup.seeded ? `${modeOf(setup)}, ${seedLabel(setup.seed)}` : modeOf(setup);
    const news = correction
      ? [...styled("Again, with:", SIDE - 2, Ink.bad | BOLD), ...keyLines(this.#viewing, correction)]
      : this.#effects.names(state).flatMap((name) => styled(name, SIDE - 2, Ink.gold | BOLD));
    const figures = figuresOf(state)
      .slice(0, note ? 3 : undefined)
      .map(([label, value]) => pair(label, value));
    const said = note ? [...styled(note.text, SIDE - 2, Ink.gold), ...note.lines] : news;
    return [...styled(heading, SIDE - 2, Ink.accent | BOLD), ...figures, [], ...said];
  }

  /** Splits in a race, and piece counts where a drought matters. */
  #extras(state: TetrisState): Line[] {
    const { setup, splits, rules, counts } = state;
    const mode = modeNamed(setup.mode);
    if (mode.figures.includes("drought")) {
      return rules.shapes.map(
        ({ name }): Line => [[name, inkOf(name) | BOLD], [String(counts[name] ?? 0).padStart(5)]],
      );
    }
    return (mode.unit(setup) === "time" ? splits : []).map((time, index): Line => {
      const gain = time - Number(this.best?.[`split${index + 1}`]);
      const change = Number.isNaN(gain) ? "" : ` ${gain < 0 ? "-" : "+"}${(Math.abs(gain) / 1000).toFixed(2)}`;
      return [[`${index + 1}/4 `, Ink.dim], [clockTime(time, 1)], [change, gain < 0 ? Ink.good : Ink.bad]];
    });
  }

  #ending({ state, standing }: Scene<TetrisState>, width: number): Line[] {
    const success = state.goal.timeMs && elapsed(state) >= state.goal.timeMs ? "Time is up!" : "Complete!";
    const verdict: Line = state.outcome === "won" ? [[success, Ink.good | BOLD]] : [["Game over", Ink.bad | BOLD]];
    const [[text, style = 0]] = standing ? standingLine(standing) : [[""]];
    return [verdict, [], ...text.split(/ (?=\(was)|, (?=\d+ wins)/).flatMap((part) => styled(part, width, style))];
  }
}
