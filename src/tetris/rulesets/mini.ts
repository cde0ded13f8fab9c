import { GUIDELINE_ATTACK } from "../engine/attack.ts";
import { uniform } from "../engine/randomisers.ts";
import { allFacings, FACINGS, type Facing, plainRotations, type Shape } from "../geometry/piece.ts";
import { points } from "../geometry/srs.ts";
import { COMMAND_BUTTONS, oneCommand } from "../timing/one-command.ts";
import type { Ruleset } from "./ruleset.ts";

/** Ten lines of eight blocks, with no hidden rows above them. (REQ_ScreenSize) */
const WIDTH = 8;
const HEIGHT = 10;

/** A figure that appears against the ceiling, in the middle, rounded left. */
function figure(name: string, offsets: string, cycle: readonly Facing[]): Shape {
  const cells = points(offsets);
  const xs = cells.map(([x]) => x);
  const left = Math.min(...xs);
  const right = Math.max(...xs);
  const x = Math.floor((WIDTH - (right - left + 1)) / 2) - left;
  const y = HEIGHT - 1 - Math.max(...cells.map(([, dy]) => dy));
  return { name, cells: allFacings(cells), rotations: plainRotations(cycle), spawns: [{ facing: 0, x, y }] };
}

/** The requirement speaks of five figures but defines these four. (REQ_FiguresType) */
export const FIGURES = {
  Square: figure("S", "0,0", [0]),
  BigSquare: figure("O", "0,0 1,0 0,1 1,1", [0]),
  Bar: figure("I", "0,1 0,0 0,-1", [0, 1]),
  BarT: figure("T", "-1,0 0,0 1,0 0,-1", FACINGS),
};

export const mini: Ruleset = {
  width: WIDTH,
  height: HEIGHT,
  visibleRows: HEIGHT,
  shapes: Object.values(FIGURES),
  randomiser: uniform,
  previews: 0,
  ghost: false,
  buttons: COMMAND_BUTTONS,
  timing: oneCommand,
  attack: GUIDELINE_ATTACK,
  gravity: () => 1_000_000,
};
