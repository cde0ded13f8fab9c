// The solver in this process, the positions that it meets, and a CPU clock.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { scratch } from "./programs.js";

const outfile = join(scratch(), "solver.mjs");
const source = fileURLToPath(new URL("solver-source.js", import.meta.url));
await build({ entryPoints: [source], outfile, bundle: true, format: "esm", target: "node20.19" });

export const solver = await import(pathToFileURL(outfile));

export const setupOf = (size, firstClick) => ({ ...solver.parseSize(size), firstClick, seed: "bench" });

/** The board of that game in an autoplay run. */
export function boardOf(setup, game) {
  const first = solver.firstMove(setup, setup.firstClick);
  return { first, layout: solver.layoutFor(solver.gameOfRun(setup, game), first) };
}

/** Each position of a game in which one number at a time proves no more. A guess that would lose is replaced. */
export function* stuckPositions(setup, game) {
  const { first, layout } = boardOf(setup, game);
  const sweeper = new solver.Sweeper(setup, layout);
  for (let cells = [first]; ; ) {
    for (const cell of cells) sweeper.open(cell);
    if (sweeper.sweep("easy")) return;
    const { position } = sweeper;
    yield position;
    const found = solver.study(position);
    const unknown = sweeper.knowledge.unknownCells();
    cells = unknown.filter((cell) => found.risks[cell] === 0);
    if (cells.length === 0) cells = [[solver.guessFor(position, found).cell, ...unknown].find((cell) => !layout[cell])];
  }
}

/** The CPU time of every thread, so that collecting garbage and compiling count too. */
export async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
