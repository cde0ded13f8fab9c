import type { Feature } from "./outlook.ts";

/**
 * What each feature of a guess adds to the logarithm of the chance of winning: late in a game, and early.
 * `npm run tune` fits them; docs/solver.md has the method.
 */
export const WEIGHTS: Record<Feature, readonly [late: number, early: number]> = {
  logSafety: [0.714, 0.9783],
  stake: [0.8694, 0.6726],
  isInterior: [-0.0149, 0.0104],
  edges: [-0.0037, -0.0043],
  freshNeighbours: [0.0428, 0.0703],
  unknownNeighbours: [-0.0047, -0.024],
  confinement: [-0.1402, -0.2451],
  confinedRisk: [-0.3417, 1.7547],
  progress: [-0.0187, -0.0401],
  twoSafe: [0.016, 0.0401],
  threeSafe: [0.006, 0.0096],
  fiveSafe: [-0.0193, 0.0285],
  nextRisk: [-0.5142, -0.5979],
  secondRisk: [-0.2668, -0.401],
  laterRisk: [0.0104, -0.0611],
  opening: [0.0089, 0.013],
  information: [-0.0089, -0.0045],
  minesFound: [0.0054, -0.0071],
  evenCells: [0.0011, -0.0006],
  doubt: [-0.0155, -0.0404],
};
