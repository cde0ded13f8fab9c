// The rules of an opener. The dealer has listed every right move in the setup, so they need no search and no shapes.
import { InputError } from "../../core/errors.ts";
import { fingerprint } from "../../core/random.ts";
import { fieldFromRows } from "../geometry/field.ts";
import type { Outline } from "../geometry/outline.ts";
import { cellsOf, type Piece } from "../geometry/piece.ts";
import type { Mode, Script } from "../modes/mode.ts";
import { shapeNamed, steady } from "../rulesets/modern.ts";
import type { Play, TetrisState } from "../state.ts";
import { type Building, cellsAfter, clearedRows, type Deal, GUIDES, keyOf, type Move, UNSEEN } from "./opener.ts";

const START: Building = { position: 0, placed: [], misses: 0 };

export const buildingOf = ({ building }: TetrisState): Building => building ?? START;

/** The parts that are left, in the guide's order. */
function pathFrom(deal: Deal, position: number): number[] {
  const [move] = deal.positions[position];
  return move ? [move[0], ...pathFrom(deal, move[1])] : [];
}

/** Those of the piece in play. */
function movesIn(deal: Deal, state: TetrisState): Move[] {
  const moves = deal.positions[buildingOf(state).position];
  return moves.filter(([part]) => deal.parts[part].piece === state.piece?.shape.name);
}

/** What the guide would do with the piece in play. `undefined` if it would hold it. */
export function guidedMove(deal: Deal, state: TetrisState): Move | undefined {
  const path = pathFrom(deal, buildingOf(state).position);
  const moves = movesIn(deal, state);
  const best = moves.find(([part, , detour]) => !detour && path.includes(part));
  return best ?? (state.holdUsed ? moves[0] : undefined);
}

/** A refusal brings back one step of the guide, until a piece is placed. */
export function guideOf(deal: Deal, state: TetrisState): Deal["guide"] {
  return GUIDES[GUIDES.indexOf(deal.guide) - (buildingOf(state).refusal ? 1 : 0)] ?? "shape";
}

function outlines(deal: Deal, state: TetrisState): Outline[] {
  const { position, placed } = buildingOf(state);
  const guide = guideOf(deal, state);
  if (guide === "none") return [];
  const move = guidedMove(deal, state);
  const path = move ? [move[0], ...pathFrom(deal, move[1])] : pathFrom(deal, position);
  const bag = Math.min(...path.map((part) => deal.parts[part].bag));
  const cleared = clearedRows(deal, placed);
  return path
    .filter((part) => part === move?.[0] || (guide === "shape" && deal.parts[part].bag === bag))
    .map((part) => ({ piece: deal.parts[part].piece, cells: cellsAfter(deal.parts[part], cleared), role: "guide" }));
}

/** Hold is given back, so that the player always has a right move. */
function refuse(play: Play, type: NonNullable<Building["refusal"]>["type"], piece: Piece): false {
  const building = buildingOf(play);
  play.tally.faults = building.misses + Number(type !== "unseen");
  play.building = { ...building, misses: play.tally.faults, refusal: { type, piece } };
  play.holdUsed = false;
  return false;
}

function scriptOf(deal: Deal): Script {
  return {
    begin(play) {
      play.field = fieldFromRows(deal.rows, play.rules);
      play.queue = [...deal.queue].map(shapeNamed);
    },
    onEnter(play) {
      const [move] = movesIn(deal, play);
      if (play.holdUsed && (!move || move[1] === UNSEEN)) refuse(play, move ? "unseen" : "hold", play.piece as Piece);
    },
    accepts(play) {
      const piece = play.piece as Piece;
      const { placed, misses } = buildingOf(play);
      const cleared = clearedRows(deal, placed);
      const moves = movesIn(deal, play).filter(
        ([part]) => keyOf(cellsAfter(deal.parts[part], cleared)) === keyOf(cellsOf(piece)),
      );
      const move = moves.find(([part]) => !deal.parts[part].spin || play.spin === "full");
      if (!move) return refuse(play, moves.length > 0 ? "spin" : "place", piece);
      if (move[1] === UNSEEN) return refuse(play, "unseen", piece);
      play.building = { position: move[1], placed: [...placed, move[0]], misses };
      return true;
    },
    afterLock(play) {
      const { position, misses } = buildingOf(play);
      // Finesse is not what is being learned.
      play.tally.faults = misses;
      if (deal.positions[position].length === 0) play.outcome = "won";
    },
    outlines: (state) => outlines(deal, state),
  };
}

/** The history has its modes in ASCII. */
export function recordName(name: string): string {
  return /^[ -~]+$/.test(name) ? name : `own-${fingerprint(name).slice(0, 7)}`;
}

export const opener: Mode = {
  name: "opener",
  about: "Learn an opener on real bags",
  levels: [1, 1],
  options: ["deal"],
  figures: ["pieces", "faults", "time"],
  unit: () => "time",
  rules: () => ({ ...steady, gravity: () => Infinity, waitsForDrop: true }),
  goal: () => ({}),
  script: ({ deal }) => scriptOf(deal as Deal),
  variant: ({ deal }) => [deal && recordName(deal.name)],
  check({ deal }) {
    if (!deal) throw new InputError("this opener has not been dealt, so it cannot be played");
  },
};
