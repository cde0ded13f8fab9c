// Fits the weights to rollouts, and prints them. The model: within one position, a cell's chance of winning is
// proportional to exp(weights · features). That is a softmax regression, solved by Newton's method.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { FEATURES } from "../../src/mines/solver/guessing/outlook.ts";

/** Each weight is drawn towards this, or towards 0, with the strength of about a hundred positions. */
const PRIOR = { logSafety: 1, stake: 0.9, progress: 0.03, twoSafe: 0.02, nextRisk: -0.7, secondRisk: -0.2 };
const PRIOR_POSITIONS = 100;
const SIZE = 2 * FEATURES.length;

async function readPositions(files) {
  const positions = [];
  for (const file of files) {
    for await (const line of createInterface({ input: createReadStream(file) })) {
      if (!line.endsWith("}")) continue;
      const { early, tried } = JSON.parse(line);
      positions.push({ early, rows: Float32Array.from(tried.flat()) });
    }
  }
  return positions;
}

function solve(matrix, vector) {
  const rows = matrix.map((row, at) => [...row, vector[at]]);
  for (const [pivot, top] of rows.entries()) {
    for (const row of rows.filter((other) => other !== top)) {
      const factor = row[pivot] / top[pivot];
      for (let column = 0; column <= SIZE; column++) row[column] -= factor * top[column];
    }
  }
  return rows.map((row, at) => row[SIZE] / row[at]);
}

function addPosition({ early, rows }, weights, gradient, curvature) {
  const stride = FEATURES.length + 1;
  const cells = Array.from({ length: rows.length / stride }, (_, cell) => {
    const x = weights.map((_, at) => rows[cell * stride + 1 + (at >> 1)] * (at % 2 ? early : 1 - early));
    return { x, won: rows[cell * stride], odds: Math.exp(x.reduce((sum, value, at) => sum + value * weights[at], 0)) };
  });
  const [allWon, allOdds] = ["won", "odds"].map((key) => cells.reduce((sum, cell) => sum + cell[key], 0));
  const mean = weights.map((_, at) => cells.reduce((sum, { x, odds }) => sum + (x[at] * odds) / allOdds, 0));
  for (const { x, won, odds } of cells) {
    const offset = x.map((value, at) => value - mean[at]);
    for (let i = 0; i < SIZE; i++) {
      const [row, scale] = [curvature[i], (allWon * odds * offset[i]) / allOdds];
      gradient[i] += won * offset[i];
      for (let j = 0; j < SIZE; j++) row[j] += scale * offset[j];
    }
  }
}

const positions = await readPositions(process.argv.slice(2));
const prior = Float64Array.from(FEATURES.flatMap((feature) => Array(2).fill(PRIOR[feature] ?? 0)));
let weights = prior;
for (let round = 0; round < 3; round++) {
  const gradient = new Float64Array(SIZE);
  const curvature = Array.from(gradient, () => new Float64Array(SIZE));
  for (const position of positions) addPosition(position, weights, gradient, curvature);
  for (let at = 0; at < SIZE; at++) {
    const pull = (curvature[at][at] * PRIOR_POSITIONS) / positions.length;
    curvature[at][at] += pull;
    gradient[at] -= pull * (weights[at] - prior[at]);
  }
  const step = solve(curvature, gradient);
  weights = weights.map((weight, at) => weight + step[at]);
}
console.error(`${positions.length} positions`);
for (const [at, feature] of FEATURES.entries()) {
  console.log(`  ${feature}: [${[0, 1].map((stage) => Number(weights[2 * at + stage].toFixed(4))).join(", ")}],`);
}
