import type { Feature } from "./outlook.ts";

/**
 * What each feature of a guess adds to the logarithm of the chance of winning: late in a game, and early.
 * `npm run tune` fits them; docs/solver.md has the method.
 */
export const WEIGHTS: Record<Feature, readonly [late: number, early: number]> = {
  logSafety: [1, 1],
  stake: [0.9, 0.9],
  isInterior: [0, 0],
  edges: [0, 0],
  freshNeighbours: [0, 0],
  unknownNeighbours: [0, 0],
  confinement: [0, 0],
  confinedRisk: [0, 0],
  progress: [0.03, 0.03],
  twoSafe: [0.02, 0.02],
  threeSafe: [0.01, 0.01],
  fiveSafe: [0, 0],
  nextRisk: [-0.7, -0.7],
  secondRisk: [-0.2, -0.2],
  laterRisk: [0, 0],
  opening: [0, 0],
  information: [0, 0],
  minesFound: [0, 0],
  evenCells: [0, 0],
  doubt: [0, 0],
};
