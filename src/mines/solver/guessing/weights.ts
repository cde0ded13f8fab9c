import type { Feature } from "./outlook.ts";

/**
 * What each feature of a guess adds to the logarithm of the chance of winning: late in a game, and early.
 * `npm run tune` fits them; docs/solver.md has the method.
 */
export const WEIGHTS: Record<Feature, readonly [late: number, early: number]> = {
  logSafety: [0.6364, 0.9221],
  stake: [0.709, 0.7235],
  isInterior: [-0.0071, 0.004],
  edges: [-0.0051, -0.0015],
  freshNeighbours: [0.045, 0.0947],
  unknownNeighbours: [-0.0186, -0.0144],
  confinement: [-0.0624, -0.1673],
  confinedRisk: [-0.6829, 0.7208],
  progress: [-0.0152, -0.0362],
  twoSafe: [0.0258, 0.0298],
  threeSafe: [0.0092, 0.0132],
  fiveSafe: [-0.017, 0.0211],
  nextRisk: [-0.424, -0.5384],
  secondRisk: [-0.2412, -0.3765],
  laterRisk: [-0.0377, 0.0012],
  opening: [-0.0021, 0.008],
  information: [-0.0018, -0.0153],
  minesFound: [0.0011, -0.0101],
  evenCells: [0.0006, -0.0006],
  doubt: [-0.0212, -0.0522],
};
