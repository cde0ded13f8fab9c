import { emptyField, placed } from "../geometry/field.ts";
import { cellsOf } from "../geometry/piece.ts";
import { restingPlaces } from "../moves/placements.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import type { Step } from "../state.ts";

/** Each is a picture of the finished stack and the order to build it in. The second bag's pieces are in lower case. */
const OPENERS = {
  "tspin-double": {
    order: "IOLJSZT",
    rows: ["....Z...SS", "...ZZ..SSL", "OOJZTTTLLL", "OOJJJTIIII"],
  },
  "tspin-triple": {
    order: "TZIJLSOjit",
    rows: [".......S..", ".j.....SSi", ".jJJ....Si", "jjJIIIItLi", "OOJTZZttLi", "OOTTTZZtLL"],
  },
  "perfect-clear": {
    order: "IJZTSOLlti",
    rows: ["lllStttTIi", "lLLSStTTIi", "OOLJSZZTIi", "OOLJJJZZIi"],
  },
};

export type OpenerName = keyof typeof OPENERS;
export const OPENER_NAMES = Object.keys(OPENERS) as OpenerName[];

export function openerSteps(name: OpenerName): Step[] {
  const picture = OPENERS[name].rows.toReversed();
  let field = emptyField(modern.width, modern.height);
  return [...OPENERS[name].order].map((letter) => {
    const place = restingPlaces(field, shapeNamed(letter), false).find(({ piece }) =>
      cellsOf(piece).every(([x, y]) => picture[y]?.[x] === letter),
    );
    if (!place) throw new Error(`the ${letter} of ${name} cannot be placed`);
    field = placed(field, place.piece).field;
    const { shape, facing, x, y } = place.piece;
    return { piece: shape.name, facing, x, y };
  });
}
