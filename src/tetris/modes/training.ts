// The modes that show where a piece should go, and offer it again until it gets there.
import { InputError } from "../../core/errors.ts";
import { pick } from "../../core/random.ts";
import { finesseFault, shortestKeys } from "../engine/finesse.ts";
import { withModeRandom } from "../engine/garbage.ts";
import { bag } from "../engine/randomisers.ts";
import { emptyField, fieldFromRows, fits, slid } from "../geometry/field.ts";
import { cellsKey, cellsOf, FACINGS, type Piece, type Shape } from "../geometry/piece.ts";
import { DROPS, Routes, STEERING } from "../moves/routes.ts";
import { steady } from "../rulesets/modern.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Button, Play, Step } from "../state.ts";
import type { Mode } from "./mode.ts";

const FINESSE_PIECES = 50;

const trainingRules: Ruleset = {
  ...steady,
  gravity: () => Infinity,
  buttons: steady.buttons.filter((button) => button !== "hold"),
};

function isOnTarget({ piece, target }: Play): boolean {
  return piece !== undefined && target !== undefined && cellsKey(piece) === cellsKey(target);
}

/** Counts a miss, and leaves the right keys on show until the piece is placed. */
function refuse(play: Play, keys: readonly Button[] = []): false {
  play.tally.faults++;
  play.correction = keys;
  return false;
}

/** Every distinct place for a shape on the empty field. */
function floorPlaces({ width, height, visibleRows }: Ruleset, shape: Shape): Piece[] {
  const field = emptyField(width, height);
  const pieces = FACINGS.flatMap((facing) =>
    Array.from({ length: width }, (_, x) => ({ shape, facing, x, y: visibleRows })),
  );
  const landed = pieces.filter((piece) => fits(field, piece)).map((piece) => slid(field, piece, 0, -1));
  return [...new Map(landed.map((piece) => [cellsKey(piece), piece])).values()];
}

/** A place in a column of the focus is there three times. */
function targetsFor({ rules, setup: { focus } }: Play, shape: Shape): Piece[] {
  const isWeak = (piece: Piece) => focus?.columns.includes(Math.min(...cellsOf(piece).map(([x]) => x)));
  return floorPlaces(rules, shape).flatMap((piece) => (isWeak(piece) ? [piece, piece, piece] : piece));
}

export const finesse: Mode = {
  name: "finesse",
  about: "Place 50 pieces with the fewest keys",
  levels: [1, 1],
  options: ["focus"],
  figures: ["pieces", "presses", "score", "faults", "time", "piecesPerSecond"],
  unit: () => "score",
  rules: ({ focus }) => ({
    ...trainingRules,
    points: undefined,
    randomiser: (shapes, random, last) =>
      bag([...shapes, ...shapes.filter(({ name }) => focus?.pieces.includes(name))], random, last),
  }),
  variant: ({ focus }) => [focus && "focused"],
  goal: () => ({ pieces: FINESSE_PIECES }),
  script: () => ({
    onEnter(play) {
      const shape = play.piece?.shape;
      if (shape) play.target ??= withModeRandom(play, (random) => pick(targetsFor(play, shape), random));
    },
    // The score is the number of pieces that were right the first time.
    accepts(play) {
      if (!isOnTarget(play) || finesseFault(play))
        return refuse(play, play.target && shortestKeys(play.rules, play.target, play.steering.flipped));
      play.tally.score += Number(play.correction === undefined);
      return true;
    },
    afterLock(play) {
      play.field = emptyField(play.rules.width, play.rules.height);
    },
  }),
};

function targetOf({ rules }: Play, { piece, facing, x, y }: Step): Piece | undefined {
  const shape = rules.shapes.find(({ name }) => name === piece);
  return shape && { shape, facing, x, y };
}

function setUpStep(play: Play): void {
  const step = play.setup.steps?.[play.tally.pieces];
  if (step?.rows) play.field = fieldFromRows(step.rows, play.rules);
  play.target = step && targetOf(play, step);
}

export const drill: Mode = {
  name: "drill",
  about: "Build an opener, piece by piece",
  levels: [1, 1],
  options: ["steps", "title"],
  figures: ["pieces", "faults", "time", "piecesPerSecond"],
  unit: () => "time",
  rules: () => trainingRules,
  goal: ({ steps = [] }) => ({ pieces: steps.length }),
  script: ({ steps = [] }) => ({
    begin(play) {
      play.queue = steps.flatMap((step) => targetOf(play, step)?.shape ?? []);
      setUpStep(play);
    },
    accepts(play) {
      if (isOnTarget(play) || !play.target) return true;
      const { field, target } = play;
      const routes = new Routes(field, target.shape, [...STEERING, "flip", ...DROPS]);
      return refuse(play, routes.to(target, "full") ?? routes.to(target) ?? routes.to(target, "mini"));
    },
    afterLock: setUpStep,
  }),
  variant: ({ title }) => [title],
  check({ steps }) {
    if (!steps?.length) throw new InputError({ code: "drillIsEmpty" });
    for (const { rows } of steps) if (rows) fieldFromRows(rows, trainingRules);
  },
};
