import { grouped } from "../../core/text.ts";
import type { Area, Extent, Frame } from "../../terminal/frame.ts";
import { BOLD } from "../../terminal/style.ts";
import { namesOf } from "../../tetris/clear.ts";
import { EMPTY } from "../../tetris/field.ts";
import { tetris } from "../../tetris/game.ts";
import type { Ruleset } from "../../tetris/ruleset.ts";
import { elapsed, type TetrisEvent, type TetrisParts, type TetrisState, type TetrisView } from "../../tetris/state.ts";
import { modeOf } from "../../tetris/summary.ts";
import type { Viewing } from "../screen.ts";
import type { Scene, Stage } from "../title.ts";
import { standingLine } from "../ui/prompts.ts";
import { centred, drawPanel, type Line, table, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Blocks, inkOf } from "./blocks.ts";
import { figuresOf } from "./figures.ts";

/** Rows drawn above the field, so that a new piece shows whole. */
const SKY = 2;
const SIDE = 17;
const LARGEST_SCALE = 3;
const NAME_MS = 1800;
const SWEEP_STEPS = 5;
const SWEEP_STEP_MS = 36;

function rowsShown({ visibleRows, height }: Ruleset): number {
  return Math.min(height, visibleRows + SKY);
}

function extentAt(rules: Ruleset, scale: number): Extent {
  const side = Math.max(SIDE, 8 * scale + 3);
  return { width: 2 * scale * rules.width + 2 + 2 * side, height: scale * rowsShown(rules) + wallRows(rules) };
}

/** A floor, and a ceiling where the field has no sky. */
function wallRows({ visibleRows, height }: Ruleset): number {
  return height > visibleRows ? 1 : 2;
}

export class TetrisStage implements Stage<TetrisParts> {
  readonly #viewing: Viewing;
  /** The last lock that had a name. */
  #feat: Extract<TetrisEvent, { type: "locked" }> | undefined;

  constructor(viewing: Viewing) {
    this.#viewing = viewing;
  }

  minimum({ rules }: TetrisState): Extent {
    const { width, height } = extentAt(rules, 1);
    // The top row of sky can go, which lets the game fit under a status line in 24 rows.
    return { width, height: height - Number(wallRows(rules) === 1) };
  }

  see(events: readonly TetrisEvent[]): void {
    for (const event of events) if (event.type === "locked" && namesOf(event.clear).length > 0) this.#feat = event;
  }

  forget(): void {
    this.#feat = undefined;
  }

  changesAt(state: TetrisState): number {
    const time = elapsed(state);
    const age = this.#age(state);
    const waits = [1000 - (time % 1000), age < NAME_MS ? NAME_MS - age : Infinity];
    if (this.#sweepStep(state) < SWEEP_STEPS) waits.push(SWEEP_STEP_MS - (age % SWEEP_STEP_MS));
    return Math.min(tetris.due(state), time + Math.min(...waits));
  }

  draw(frame: Frame, area: Area, scene: Scene<TetrisState>): void {
    const { state, covered } = scene;
    const { rules } = state;
    const fits = ({ width, height }: Extent) => width <= area.width && height <= area.height;
    let scale = LARGEST_SCALE;
    while (scale > 1 && !fits(extentAt(rules, scale))) scale--;
    const well = centred(area, { width: 2 * scale * rules.width + 2, height: extentAt(rules, scale).height });
    const top = well.y + well.height - 1 - scale * rules.visibleRows;
    const view = tetris.view(state);
    this.#drawWalls(frame, well, top, wallRows(rules) === 2);
    if (!covered)
      this.#drawField(
        new Blocks(frame, this.#viewing.look, well.x + 1, well.y + well.height - 2, scale, rowsShown(rules)),
        state,
        view,
      );
    this.#drawLeft(frame, well.x - Math.max(SIDE, 8 * scale + 3) + 1, top, scale, scene, view);
    this.#drawNext(frame, well.x + well.width + 2, top, scale, covered ? [] : view.next);
    if (state.outcome !== "unfinished") drawPanel(frame, area, this.#ending(scene));
  }

  #age(state: TetrisState): number {
    return this.#feat && state.outcome === "unfinished" ? elapsed(state) - this.#feat.timeMs : Infinity;
  }

  #sweepStep(state: TetrisState): number {
    return this.#viewing.settings.get("reduced_motion") ? Infinity : Math.floor(this.#age(state) / SWEEP_STEP_MS);
  }

  #drawWalls(frame: Frame, { x, y, width, height }: Area, top: number, hasCeiling: boolean): void {
    const floor = y + height - 1;
    for (const column of [x, x + width - 1])
      frame.fill({ x: column, y: top, width: 1, height: floor - top }, "│", Ink.dim);
    frame.text(x, floor, `╰${"─".repeat(width - 2)}╯`, Ink.dim);
    if (hasCeiling) frame.text(x, y, `╭${"─".repeat(width - 2)}╮`, Ink.dim);
  }

  #drawField(blocks: Blocks, state: TetrisState, { field, piece, ghost, visibleRows, outcome }: TetrisView): void {
    const { width } = state.rules;
    const locked = this.#viewing.look.colours === "none" ? "locked" : "block";
    for (let y = 0; y < rowsShown(state.rules); y++) {
      for (let x = 0; x < width; x++) {
        if (field[y][x] !== EMPTY) blocks.block(x, y, locked, outcome === "lost" ? Ink.dim : inkOf(field[y][x]));
        else if (y < visibleRows) blocks.dot(x, y);
      }
    }
    // The lines are gone already. A stripe parts from the middle where they were, behind every block.
    const gap = (this.#sweepStep(state) / SWEEP_STEPS) * (width / 2);
    for (const y of this.#feat?.rows ?? []) {
      for (let x = 0; x < width; x++)
        if (Math.abs(x + 0.5 - width / 2) > gap && field[y][x] === EMPTY) blocks.block(x, y, "flash", BOLD);
    }
    if (ghost && this.#viewing.settings.get("tetris.ghost")) blocks.piece(ghost, "ghost");
    if (piece) blocks.piece(piece, "block");
  }

  #drawLeft(
    frame: Frame,
    x: number,
    top: number,
    scale: number,
    { state, covered }: Scene<TetrisState>,
    view: TetrisView,
  ): void {
    let y = top;
    if (state.rules.buttons.includes("hold")) {
      frame.text(x, y, "Hold", Ink.dim);
      const blocks = new Blocks(frame, this.#viewing.look, x, y + 2 * scale, scale);
      if (view.held && !covered) blocks.preview(view.held, view.canHold ? "block" : "ghost");
      y += 2 * scale + 2;
    }
    frame.text(x, y++, modeOf(state.setup).slice(0, SIDE - 2), Ink.accent | BOLD);
    for (const [label, value] of state.outcome === "unfinished" ? figuresOf(state) : []) {
      frame.text(x, y, label, Ink.dim);
      frame.text(x + SIDE - 2 - value.length, y++, value, BOLD);
    }
    if (!this.#feat || this.#age(state) >= NAME_MS) return;
    const { clear, points } = this.#feat;
    const names = [...namesOf(clear), ...(points > 0 ? [`+${grouped(points)}`] : [])];
    for (const line of names.flatMap((name) => wrap(name, SIDE - 2))) frame.text(x, ++y, line, Ink.gold | BOLD);
  }

  #drawNext(frame: Frame, x: number, top: number, scale: number, next: TetrisView["next"]): void {
    if (next.length > 0) frame.text(x, top, "Next", Ink.dim);
    for (const [place, shape] of next.entries()) {
      new Blocks(frame, this.#viewing.look, x, top + scale * (3 * place + 2), scale).preview(shape);
    }
  }

  #ending({ state, standing }: Scene<TetrisState>): Line[] {
    const verdict: Line = state.outcome === "won" ? [["Complete!", Ink.good | BOLD]] : [["Game over", Ink.bad | BOLD]];
    const figures = table(figuresOf(state)).map((row): Line => [[row]]);
    return [verdict, [], ...figures, ...(standing?.text ? [[], standingLine(standing)] : [])];
  }
}
