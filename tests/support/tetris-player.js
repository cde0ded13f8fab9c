// A plain player that keeps its stack low and flat, for tests that need lines cleared in a real game.
import { placed } from "../../src/tetris/geometry/field.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { DROPS, Routes, STEERING } from "../../src/tetris/moves/routes.ts";

function untidiness(field) {
  const heights = [...field[0]].map((_, x) => field.findLastIndex((row) => row[x] !== ".") + 1);
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const holes = sum(heights.map((height, x) => field.slice(0, height).filter((row) => row[x] === ".").length));
  return sum(heights) + 5 * holes + 0.5 * sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x])));
}

/** The buttons for the piece in play, which it drops from above. */
export function tidyKeys({ field, piece }) {
  const routes = new Routes(field, piece, STEERING);
  const [best] = restingPlaces(field, piece.shape, false)
    .map((place) => ({ keys: routes.to(place.piece), cost: untidiness(placed(field, place.piece).field) }))
    .filter(({ keys }) => keys)
    .sort((a, b) => a.cost - b.cost);
  return [...(best?.keys ?? []), "hardDrop"];
}

/** The buttons that take the piece to a training mode's target, by a spin if there is one. */
export function targetKeys({ field, piece, target }) {
  const routes = new Routes(field, piece, [...STEERING, ...DROPS]);
  return [...(routes.to(target, "full") ?? routes.to(target)), "hardDrop"];
}

/** Plays a scene to its end, waiting before each piece, and returns every button. */
export function playOut(game, keysFor, waitMs = 0) {
  const all = [];
  while (game.state.outcome === "unfinished") {
    if (all.length > 5000) throw new Error("the game does not end");
    const keys = keysFor(game.play(`${waitMs}`).state);
    all.push(...keys);
    game.tap(keys);
  }
  return all;
}

const DEFAULT_KEYS = {
  ...{ left: "h", right: "l", wallLeft: ",", wallRight: ".", cw: "x", ccw: "z" },
  ...{ softDrop: "j", floor: "m", hardDrop: " ", hold: "c", flip: "a" },
};

/** Buttons as text to type. An unbound key parts them, so that none is taken for a key that is held. */
export const typed = (buttons) => buttons.map((button) => `~${DEFAULT_KEYS[button]}`).join("");
