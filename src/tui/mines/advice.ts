import { type Cell, indexOf } from "../../mines/grid.ts";
import type { Position } from "../../mines/position.ts";
import type { Chances } from "../../mines/solver/counting/chances.ts";
import type { Hint } from "../../mines/solver/hint.ts";
import type { App } from "../screen.ts";
import { keyFor } from "../ui/prompts.ts";
import { Ink } from "../ui/theme.ts";
import type { Light } from "./board/tiles.ts";
import { heatCaption, heatLights } from "./heat-map.ts";
import type { Annotation, MinesStage } from "./stage.ts";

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

/** Hints and the heat map for whatever position a stage is showing. The solver works in the background. */
export class Advisor {
  readonly #app: App;
  readonly #stage: MinesStage;
  #position: Position | undefined;
  #hint: { found: Hint | undefined; step: number } | undefined;
  #heat: { chances?: Chances; lights?: Map<number, Light> } | undefined;
  #showsHeat = false;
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

  /** A hint covers the heat map, so asking for the map puts the hint away, and does not hide a map that is under it. */
  toggleHeat(position: Position): void {
    this.#moveTo(position);
    this.#showsHeat = this.isHinting || !this.#showsHeat;
    this.#hint = undefined;
    this.#app.redraw();
  }

  /** What to show over this position now. */
  annotate(position: Position): Annotation | undefined {
    this.#moveTo(position);
    if (this.#showsHeat && !this.#heat && !this.#isCounting) this.#count(position);
    const { found, step = 0 } = this.#hint ?? {};
    if (found) {
      const more = step < 2 ? ` (${keyFor(this.#app, "advice.hint")}: ${step ? "why" : "where"})` : "";
      return {
        text: found.steps[Math.min(step, 2)] + more,
        lights: hintLights(position, found, step, this.#app.look.unicode),
      };
    }
    const { chances, lights } = (this.#showsHeat && this.#heat) || {};
    if (!chances || !lights) return undefined;
    return { text: heatCaption(position, chances, this.#stage.cursor, this.#app.look), lights };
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
      this.#heat = { chances, lights: heatLights(position, chances, this.#app.look) };
    this.#app.redraw();
  }
}
