import { type Cell, indexOf, neighbours } from "../../mines/grid.ts";
import { isOpen, Mark, type Position } from "../../mines/position.ts";
import type { Chances } from "../../mines/solver/chances.ts";
import type { Hint } from "../../mines/solver/hint.ts";
import { percent } from "../../mines/solver/wording.ts";
import type { App } from "../screen.ts";
import { keyFor } from "../ui/prompts.ts";
import { Ink } from "../ui/theme.ts";
import type { Light } from "./board-painter.ts";
import type { Annotation, MinesStage } from "./stage.ts";

/** Finer where the risk is low, since that is where a guess is chosen. */
const BAR_LIMITS = [0.05, 0.1, 0.15, 0.2, 0.3, 0.45, 0.7];
/** The safest cells are marked only when they are few enough to be a choice. */
const MOST_MARKED = 8;
const BARS = { unicode: "▁▂▃▄▅▆▇█", ascii: "_.,:;=%&" };

/** The cells that a hint speaks of: the move from its second step on, and the reasons at its third. */
export function hintLights(position: Position, hint: Hint, step: number, unicode: boolean): Map<number, Light> {
  const lit = (cells: readonly Cell[], light: Light) => cells.map((cell) => [indexOf(position, cell), light] as const);
  const move =
    hint.kind === "guess" ? { text: "?", background: Ink.riskLight } : { text: "+", background: Ink.safeLight };
  return new Map([
    ...lit(step >= 2 ? hint.mentioned : [], { background: Ink.clueLight }),
    ...lit(step >= 2 ? hint.mines : [], { text: unicode ? "✱" : "*", ink: Ink.flag }),
    ...lit(step >= 1 ? [hint.cell] : [], move),
  ]);
}

/** A bar as tall as the risk, so that it reads without colour too. */
function heatLights(position: Position, { risks }: Chances, unicode: boolean): Map<number, Light> {
  const { cells } = position;
  const lights = new Map<number, Light>();
  const bars = unicode ? BARS.unicode : BARS.ascii;
  const least = risks.reduce((lowest, risk, cell) => (isOpen(cells[cell]) ? lowest : Math.min(lowest, risk)), 1);
  const marksSafest = least > 0 && risks.filter((risk) => risk === least).length <= MOST_MARKED;
  risks.forEach((risk, cell) => {
    if (cells[cell] === Mark.flag && risk === 0) lights.set(cell, { background: Ink.safeLight });
    if (cells[cell] !== Mark.hidden) return;
    // Cells that touch no number all have the same risk, and would only glare.
    const isRemote = risk < 1 && !neighbours(position, cell).some((other) => isOpen(cells[other]));
    const ink = isRemote ? Ink.n8 : risk < 0.15 ? Ink.lowRisk : risk < 0.4 ? Ink.someRisk : Ink.highRisk;
    if (risk === 0) lights.set(cell, { text: "+", background: Ink.safeLight });
    else if (risk === 1) lights.set(cell, { text: unicode ? "✱" : "*", ink });
    else
      lights.set(cell, {
        text: bars[BAR_LIMITS.filter((limit) => risk > limit).length],
        largeText: percent(risk, 0).slice(0, 3),
        ink,
      });
    if (risk === least && marksSafest) lights.set(cell, { ...lights.get(cell), background: Ink.clueLight });
  });
  return lights;
}

/** Hints and the heat map for whatever position a stage is showing. The solver works in the background. */
export class Advisor {
  showsHeat = false;
  readonly #app: App;
  readonly #stage: MinesStage;
  #position: Position | undefined;
  #hint: { found: Hint | undefined; step: number } | undefined;
  #heat: { chances?: Chances; lights?: Map<number, Light> } | undefined;
  #isCounting = false;

  constructor(app: App, stage: MinesStage) {
    this.#app = app;
    this.#stage = stage;
  }

  get isHinting(): boolean {
    return this.#hint !== undefined;
  }

  /** Gives the next step of the hint, and after the last puts it away. */
  async hint(position: Position, fair = false): Promise<void> {
    this.#moveTo(position);
    if (this.#hint) {
      if (!this.#stage.turnPage()) this.#hint.step++;
    } else {
      const hint: { found: Hint | undefined; step: number } = { found: undefined, step: 0 };
      this.#hint = hint;
      hint.found = await this.#app.host.work("hintFor", position, this.#stage.cursor, { fair });
    }
    if (this.#hint && this.#hint.step > 2) this.#hint = undefined;
    if (this.#hint?.found && this.#hint.step > 0) this.#stage.moveCursor(this.#hint.found.cell);
    this.#app.redraw();
  }

  /** What to show over this position now. */
  annotate(position: Position): Annotation | undefined {
    this.#moveTo(position);
    if (this.showsHeat && !this.#heat && !this.#isCounting) this.#count(position);
    const { found, step = 0 } = this.#hint ?? {};
    if (found) {
      const more = step < 2 ? ` (${keyFor(this.#app, "advice.hint")}: ${step ? "why" : "where"})` : "";
      return {
        text: found.steps[Math.min(step, 2)] + more,
        lights: hintLights(position, found, step, this.#app.look.unicode),
      };
    }
    const { chances, lights } = (this.showsHeat && this.#heat) || {};
    if (!chances || !lights) return undefined;
    const cell = this.#stage.cursor ? indexOf(position, this.#stage.cursor) : -1;
    const isHidden = cell in position.cells && !isOpen(position.cells[cell]);
    const here = isHidden
      ? ` This cell's risk is ${chances.exact ? "" : "about "}${percent(chances.risks[cell])}.`
      : "";
    return {
      text: `Heat map: + is safe, ${this.#app.look.unicode ? "✱" : "*"} is a mine, and a taller bar is a greater risk.${here}`,
      lights,
    };
  }

  #moveTo(position: Position): void {
    if (position.cells === this.#position?.cells) return;
    [this.#position, this.#hint, this.#heat] = [position, undefined, undefined];
  }

  /** One count at a time, so that fast play never builds a queue of stale ones. */
  async #count(position: Position): Promise<void> {
    this.#isCounting = true;
    const chances = await this.#app.host.work("chances", position);
    this.#isCounting = false;
    if (position.cells === this.#position?.cells)
      this.#heat = { chances, lights: heatLights(position, chances, this.#app.look.unicode) };
    this.#app.redraw();
  }
}
